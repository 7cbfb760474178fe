import { SUIT_NAMES } from '../../../cards/hexadec';
import { counted } from '../../../engine/words';
import { suitMark } from '../../../table/art';
import { STRIP } from '../../../table/fan';
import {
  CARD_RATIO,
  cardRect,
  type CardSpot,
  clamp,
  type Layout,
  type PlaceSpot,
  type Point,
  type Rect,
  type Viewport,
} from '../../../table/layout';
import { FOUNDATIONS, type Placed, type View } from '../state';
import { FACE_DOWN_STRIP, heightOf, leastStrip, rowsOf } from './column';
import { copyKeyOf, seenCards } from './seen';
import { type Ground, spreadSeen } from './seen-layout';

export const COLUMNS = 6;
export const GRIP = 'grip-';
const GRIP_HEIGHT = 16;
const WASTE_SHOWN = 3;
/** Between the seen cards and a pile above them. */
const CLEARANCE = 6;
/** The most that the top of a full stock lies to the left of its place, in pixels. */
const STOCK_LEAN = 1.5;
const WASTE_STRIP = 0.44;
/** In card widths: two cards face down, then the three dealt face up with a run from E to 0 on them. */
const LONGEST_COLUMN = 2 * FACE_DOWN_STRIP + 17 * STRIP.tight + CARD_RATIO;
/** In card widths, that which the larger copies leave to every column: eight cards on two that lie face down. */
const USUAL_COLUMN = 2 * FACE_DOWN_STRIP + 7 * STRIP.top + CARD_RATIO;

export const keyOf = ({ key }: Placed): string => `card-${key}`;

/** Where everything goes, by top left corners. */
interface Frame {
  readonly width: number;
  readonly pitch: number;
  /** The five foundations and the sixth place. */
  readonly homes: readonly Point[];
  readonly columns: Point;
  readonly columnsEnd: number;
  /** The foot of the stock, and of the seen cards. */
  readonly bottom: number;
  readonly stock: Point;
  /** The waste's top card, which is always in the same place for the thumb. */
  readonly waste: Point;
  /** From one card of the waste to the next. */
  readonly fan: Point;
}

/** Foundations above the columns, and the stock under the thumb. */
function portrait({ width: across, height: down, leftHanded }: Viewport): Frame {
  const fit = Math.min((across - 20) / COLUMNS, (down - GRIP_HEIGHT - 14) / (2 * CARD_RATIO + LONGEST_COLUMN));
  const width = Math.floor(fit > 54 ? fit * 0.96 : fit);
  const height = width * CARD_RATIO;
  const pitch = Math.min(width * 1.2, (across - 2) / COLUMNS);
  const left = (across - pitch * COLUMNS + pitch - width) / 2;
  const margin = clamp((down - 9.4 * width) / 10, 3, 16);
  const y = down - margin - height;
  const fanned = (WASTE_SHOWN - 1) * WASTE_STRIP * width;
  return {
    width,
    pitch,
    homes: Array.from({ length: COLUMNS }, (_, index) => ({ x: left + index * pitch, y: margin })),
    columns: { x: left, y: margin + height + GRIP_HEIGHT + margin / 2 },
    columnsEnd: y - Math.max(margin, width / 8),
    bottom: y + height,
    stock: { x: leftHanded ? left : left + 5 * pitch, y },
    waste: { x: leftHanded ? left + 1.1 * pitch + fanned : left + 3.9 * pitch, y },
    fan: { x: WASTE_STRIP * width, y: 0 },
  };
}

/** Foundations to one side of the columns, and the stock to the other. */
function landscape({ width: across, height: down, leftHanded }: Viewport): Frame {
  const width = Math.floor(Math.min(across / 10.2, (down - GRIP_HEIGHT - 8) / LONGEST_COLUMN));
  const height = width * CARD_RATIO;
  const pitch = Math.min(width * 1.3, across / 9.7);
  const left = (across - 8.5 * pitch - width) / 2;
  const [homes, columns, stock] = (leftHanded ? [7.5, 1.25, 0] : [0, 2.25, 8.5]).map((slot) => left + slot * pitch);
  const top = GRIP_HEIGHT + 4;
  return {
    width,
    pitch,
    homes: Array.from({ length: COLUMNS }, (_, index) => ({
      x: homes + (index % 2) * pitch,
      y: top + Math.floor(index / 2) * (height + 8),
    })),
    columns: { x: columns, y: top },
    columnsEnd: down - 4,
    bottom: down - 6,
    stock: { x: stock, y: down - height - 6 },
    waste: { x: stock, y: down - 2 * height - 18 },
    fan: { x: 0, y: WASTE_STRIP * width },
  };
}

/** What is left of the table for the seen cards. `piles` are the columns from left to right. */
function groundOf(
  frame: Frame,
  piles: View['columns'],
  { width: across, leftHanded }: Viewport,
  isDeadEnd: boolean,
): Ground {
  const { width, pitch, columns, columnsEnd, waste, fan, bottom } = frame;
  const height = width * CARD_RATIO;
  const fanned = (WASTE_SHOWN - 1) * fan.x;
  // A waste that fans upwards keeps the whole of its side.
  const wasteTop = fan.y > 0 ? 0 : waste.y;
  const fixed: Rect[] = [
    // The foundations, and the waste with the stock, each keep all the table beyond them.
    ...frame.homes.map(({ x, y }) => ({
      x: leftHanded ? x : x + width - across,
      y,
      width: across,
      height: height + CLEARANCE,
    })),
    {
      x: leftHanded ? waste.x + width - across : waste.x - fanned - STOCK_LEAN,
      y: wasteTop,
      width: across,
      height: bottom - wasteTop,
    },
  ];
  const withColumns = (heightFor: (pile: readonly Placed[]) => number): Rect[] => [
    ...fixed,
    ...piles.map((pile, position) => ({
      x: columns.x + position * pitch,
      y: 0,
      width,
      height: Math.min(columnsEnd, columns.y + heightFor(pile)) + CLEARANCE,
    })),
  ];
  const margin = (pitch - width) / 2;
  const edges = [...frame.homes, frame.stock].map(({ x }) => x);
  return {
    from: Math.min(...edges) - margin,
    to: Math.max(...edges) + width + margin,
    bottom,
    left: columns.x - margin,
    pitch,
    across,
    obstacles: {
      usual: withColumns(() => USUAL_COLUMN * width),
      // On its side the table is so low that columns close up, or each move would send the copies round them anew.
      roomy: withColumns((pile) => heightOf(pile, width, fan.y > 0 ? leastStrip(width) : STRIP.top)),
      tight: withColumns((pile) => heightOf(pile, width, leastStrip(width))),
    },
    isDeadEnd,
  };
}

/** `order` lists the columns, from 0, as they stand from left to right. */
export function arrange(view: View, viewport: Viewport, order: readonly number[], isDeadEnd = false): Layout {
  const frame = [portrait(viewport), landscape(viewport)].reduce((a, b) => (b.width > a.width ? b : a));
  const { width, pitch, fan } = frame;
  const height = width * CARD_RATIO;
  const cards: CardSpot[] = [];
  const places: PlaceSpot[] = [];
  const lay = (placed: Placed, place: string, at: Point, more: Partial<CardSpot> = {}): void => {
    cards.push({ key: keyOf(placed), card: placed.card, place, ...at, width, ...more });
  };
  const slot = (id: string, name: string, at: Point, more: Partial<PlaceSpot>): void => {
    places.push({ id, name, slot: true, ...cardRect({ ...at, width }), ...more });
  };

  const sizeOf = (pile: readonly Placed[]): string => (pile.length === 0 ? 'empty' : counted(pile.length, 'card'));
  slot('stock', 'the stock', frame.stock, { note: sizeOf(view.stock), mark: suitMark('recycle') });
  view.stock.forEach((placed, index) => {
    const rise = Math.floor(index / 15);
    lay(placed, 'stock', { x: frame.stock.x - rise / 2, y: frame.stock.y - rise }, { card: null, inert: true });
  });
  slot('w', 'the waste', frame.waste, { note: sizeOf(view.waste) });
  view.waste.forEach((placed, index, { length }) => {
    const back = Math.min(length - 1 - index, WASTE_SHOWN - 1);
    const at = { x: frame.waste.x - back * fan.x, y: frame.waste.y - back * fan.y };
    lay(placed, 'w', at, { index: fan.x > 0 ? 'side' : 'top', inert: index < length - WASTE_SHOWN });
  });

  [...view.foundations, view.sets.flat()].forEach((pile, home) => {
    const id = FOUNDATIONS.at(home) ?? 'sets';
    const name = id === 'sets' ? 'the retired sets' : `the ${SUIT_NAMES[id]} foundation`;
    slot(id, name, frame.homes[home], {
      note: sizeOf(pile),
      mark: suitMark(id),
      holds: id === 'sets' ? undefined : 'hand',
    });
    pile.forEach((placed, index) => lay(placed, id, frame.homes[home], { inert: index < pile.length - 1 }));
  });

  const piles = order.map((column) => view.columns[column]);
  const ground = groundOf(frame, piles, viewport, isDeadEnd);
  const copies = spreadSeen(seenCards(view), view.stock.length + view.waste.length, ground);
  piles.forEach((pile, position) => {
    const [id, x, y] = [String(order[position] + 1), frame.columns.x + position * pitch, frame.columns.y];
    const below = copies.filter((copy) => copy.x < x + width && copy.x + copy.width > x);
    const room = Math.min(frame.columnsEnd, ...below.map((copy) => copy.y - CLEARANCE)) - y;
    const rows = rowsOf(pile, width, room);
    const hidden = pile.filter(({ card }) => card === null).length;
    const grip = { x, y: y - GRIP_HEIGHT, width, height: GRIP_HEIGHT };
    places.push({ id: GRIP + id, name: `rearrange column ${id}`, handleOf: id, ...grip });
    const note = sizeOf(pile) + (hidden > 0 ? `, ${hidden} face down` : '');
    const reach = { x, y, width, height: room };
    slot(id, `column ${id}`, { x, y }, { note, holds: 'pile', reach, height: height + (rows.at(-1)?.y ?? 0) });
    rows.forEach((row, index) =>
      lay(pile[index], id, { x, y }, { ...row, x: x + row.x, y: y + row.y, inert: index < hidden }),
    );
  });

  // A copy follows its card out of the waste.
  const spots = new Map(cards.map((spot) => [spot.key, spot]));
  const played = [...view.columns.flat(), ...view.foundations.flatMap((pile) => pile.slice(-1))];
  const exits = Object.fromEntries(played.map((placed) => [copyKeyOf(placed), spots.get(keyOf(placed))]));
  return { deck: 'hexadec', cards: [...cards, ...copies], places, origin: frame.stock, exits };
}
