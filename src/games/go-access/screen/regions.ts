import { sum } from '../../../engine/sum';
import { CARD_RATIO, clamp, isWide, type Rect, type Viewport } from '../../../table/layout';

/** The parts of the table. They stay put, unless a large hand on a small screen needs some of their room. */
export interface Regions {
  /** How much larger than on the smallest phone things are drawn. */
  readonly scale: number;
  readonly desk: Rect;
  /** By how far to the left of the player a seat is: the player's own comes first. */
  readonly seats: readonly Rect[];
  /** The Draw with its caption. */
  readonly draw: Rect;
  readonly drawCard: Rect;
  /** Where cards are shown as they change hands. */
  readonly stage: Rect;
  readonly hand: Rect;
  readonly widestCard: number;
}

/** The height that the player's hand needs, in a room of this width. */
export type HandNeed = (width: number) => number;

/** A row's heights, from the least that works up to the most that it can use. All rows grow in step. */
type Heights = readonly [number, number, number, number, number];

/** A seat this wide has its books and its note beside it. A narrower one has them in front. */
export const WIDE_SEAT = 280;
const WIDEST_SEAT = 400;
const GAP = 4;
/** A narrow seat gains its note at the second height, and a row for its books at the third. */
const NARROW_ROW: Heights = [62, 82, 112, 142, 146];
const WIDE_ROW: Heights = [62, 62, 62, 72, 76];
const OWN_ROW: Heights = [44, 48, 50, 62, 66];
/** The largest hand closes up to fit the `most`. */
const HAND = { upright: { least: 134, most: 214 }, onItsSide: { least: 82, most: 176 } };
/** The room for the Draw's caption, beside it or beneath it. */
const CAPTION = { width: 108, height: 32 };

/** Shares a height out among rows. */
function share(total: number, rows: readonly Heights[], scale: number): number[] {
  const at = (step: number): number[] => rows.map((heights) => heights[step] * scale);
  const next = rows[0].findIndex((_, step) => sum(at(step)) > total);
  if (next <= 0) {
    const nearest = at(next === 0 ? 0 : rows[0].length - 1);
    return nearest.map((height) => (height * total) / sum(nearest));
  }
  const [low, high] = [at(next - 1), at(next)];
  const part = (total - sum(low)) / (sum(high) - sum(low));
  return low.map((height, row) => height + part * (high[row] - height));
}

const handRow = (need: number, ample: number, most: number): Heights => [
  need,
  need,
  Math.max(need, 96),
  Math.max(need, ample),
  most,
];

/** `count` seats side by side, each in the middle of its share of the row. */
function across(count: number, row: Rect, scale: number): Rect[] {
  const pitch = (row.width + GAP) / count;
  const width = Math.min(pitch - GAP, (count === 1 ? WIDEST_SEAT : 170) * scale);
  return Array.from({ length: count }, (_, index) => ({
    ...row,
    x: row.x + index * pitch + (pitch - GAP - width) / 2,
    width,
  }));
}

/** A seat at each end of the row, and the room between them. */
function flanks(row: Rect, width: number): { left: Rect; right: Rect; between: Rect } {
  return {
    left: { ...row, width },
    right: { ...row, x: row.x + row.width - width, width },
    between: { ...row, x: row.x + width + GAP, width: row.width - 2 * (width + GAP) },
  };
}

type Middle = Pick<Regions, 'draw' | 'drawCard' | 'stage'>;

/** The Draw in the middle of its room, with the caption beneath. */
function drawIn(room: Rect, scale: number): Omit<Middle, 'stage'> {
  const caption = CAPTION.height * scale;
  const width = Math.min(56 * scale, (room.height - caption - GAP) / CARD_RATIO);
  const height = width * CARD_RATIO + caption;
  const draw = { ...room, y: room.y + (room.height - height) / 2, height };
  return { draw, drawCard: { x: draw.x + (draw.width - width) / 2, y: draw.y, width, height: height - caption } };
}

/** The Draw above the stage where there is the height, and else to its left. */
function middleOf(room: Rect, scale: number): Middle {
  if (room.height >= 160 * scale) {
    const height = 0.55 * room.height;
    const stage = { ...room, y: room.y + height, height: room.height - height };
    return { ...drawIn({ ...room, height }, scale), stage };
  }
  const rest = (taken: number): Rect => ({ ...room, x: room.x + taken, width: room.width - taken });
  if (room.height >= 92 * scale) return { ...drawIn({ ...room, width: 104 * scale }, scale), stage: rest(104 * scale) };
  const width = Math.min(44 * scale, (room.height - 2 * GAP) / CARD_RATIO);
  const drawCard = { x: room.x, y: room.y + (room.height - width * CARD_RATIO) / 2, width, height: width * CARD_RATIO };
  const draw = { ...drawCard, width: Math.min(width + CAPTION.width * scale, room.width / 2) };
  return { draw, drawCard, stage: rest(draw.width) };
}

const inset = (rect: Rect, by: number): Rect => ({ ...rect, x: rect.x + by, width: rect.width - 2 * by });

/** The desk's rim runs behind the portraits. */
function deskIn(room: Rect, bottom: number, scale: number): Rect {
  const y = room.y + 15 * scale;
  return { ...inset(room, 3 * scale * scale), y, height: bottom - y };
}

/** Seats along the far edge, and from three on one at each side. The hand is held below the desk. */
function upright(others: number, room: Rect, scale: number, need: HandNeed): Regions {
  const hasSides = others >= 3;
  const far = hasSides ? others - 2 : others;
  const least = clamp(need(room.width), HAND.upright.least, HAND.upright.most) / scale;
  const heights = share(
    room.height,
    [
      far === 1 ? WIDE_ROW : NARROW_ROW,
      far === 1 ? [0, 2, 8, 24, 50] : [0, 0, 0, 4, 16],
      hasSides ? NARROW_ROW : [0, 0, 0, 0, 0],
      hasSides ? [54, 54, 58, 84, 140] : [56, 60, 70, 190, 260],
      OWN_ROW,
      handRow(least, hasSides ? 200 : 250, 320),
    ],
    scale,
  );
  const [top, , sides, middle, near, hand] = heights.map((height, row) => ({
    ...room,
    y: room.y + sum(heights.slice(0, row)),
    height,
  }));
  const { left, right, between } = flanks(sides, (room.width - 2 * GAP) / 3);
  const farSeats = across(far, far === 2 ? inset(top, 0.07 * room.width) : top, scale);
  const open = inset(middle, 16 * scale);
  return {
    scale,
    desk: deskIn(room, hand.y - 9 * scale, scale),
    seats: [...across(1, near, scale), ...(hasSides ? [left, ...farSeats, right] : farSeats)],
    ...(hasSides ? { ...drawIn(between, scale), stage: open } : middleOf(open, scale)),
    hand,
    widestCard: 72 * scale,
  };
}

/** The same seats round a desk that fills the screen. The hand lies on it, beside the player's own seat. */
function onItsSide(others: number, room: Rect, scale: number, need: HandNeed): Regions {
  const hasSides = others >= 3;
  const far = hasSides ? others - 2 : others;
  const side = Math.min(Math.max(100 * scale, 0.17 * room.width), room.width / Math.max(3, others) - GAP / 2);
  const handWidth = room.width - side - GAP;
  const least = clamp(need(handWidth), HAND.onItsSide.least, HAND.onItsSide.most) / scale;
  const [top, middle, bottom] = share(
    room.height,
    [far === 1 ? WIDE_ROW : NARROW_ROW, [54, 54, 62, 96, 150], handRow(least, 130, 220)],
    scale,
  );
  const sideHeight = Math.min(top + middle, NARROW_ROW[3] * scale);
  const sides = { ...room, y: room.y + (top + middle - sideHeight) * 0.7, height: sideHeight };
  const { left, right, between } = flanks(sides, side);
  const inner = hasSides ? between : inset(room, 0.1 * room.width);
  const farSeats = across(far, { ...inner, y: room.y, height: top }, scale);
  const ownHeight = Math.min(bottom, NARROW_ROW[3] * scale);
  const floor = room.y + room.height;
  return {
    scale,
    desk: deskIn(room, floor - 14 * scale, scale),
    seats: [
      { x: room.x, y: floor - ownHeight, width: side, height: ownHeight },
      ...(hasSides ? [left, ...farSeats, right] : farSeats),
    ],
    ...middleOf(
      { ...inset(inner, Math.max(0, inner.width - 380 * scale) / 2), y: room.y + top, height: middle },
      scale,
    ),
    hand: { x: room.x + side + GAP, y: floor - bottom, width: handWidth, height: bottom },
    widestCard: 76 * scale,
  };
}

export function regionsOf(seats: number, { width, height, leftHanded }: Viewport, need: HandNeed): Regions {
  const wide = isWide({ width, height });
  const scale = clamp(wide ? Math.min(width / 640, height / 400) : Math.min(width / 345, height / 620), 1, 1.7);
  const margin = GAP * scale * scale;
  const room = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const regions = (wide ? onItsSide : upright)(seats - 1, room, scale, need);
  if (!leftHanded || !wide) return regions;
  // The hand goes under the left thumb. The other seats keep their order, since play goes clockwise.
  const flip = (rect: Rect): Rect => ({ ...rect, x: width - rect.x - rect.width });
  return { ...regions, seats: regions.seats.with(0, flip(regions.seats[0])), hand: flip(regions.hand) };
}
