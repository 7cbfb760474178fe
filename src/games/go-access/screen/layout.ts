import { hiddenHand } from '../../screen/hidden-hand';
import type { Seat } from '../../../engine/game';
import { counted, whose, type Names } from '../../../engine/words';
import { fanAcross, SMALL_CARD } from '../../../table/fan';
import {
  CARD_RATIO,
  cardRect,
  type CardSpot,
  clamp,
  cornerOn,
  type Layout,
  type PlaceSpot,
  type Rect,
  type Viewport,
} from '../../../table/layout';
import { seatId } from '../../screen/seat-id';
import { groupedByBook } from '../books';
import type { View } from '../state';
import { handRows, leastHeight } from './hand-rows';
import { type Regions, regionsOf } from './regions';
import { type Seating, seatingsOf } from './seating';
import { arrivals, cardsOnShow, destinations, drawKey, drawnUnseen, inTransit, keysOf, latestAsk } from './traffic';
import { seatNote, WAY_TO_WIN } from './words';

interface Setting {
  readonly home: Seat;
  readonly names: Names;
  /** Whether the latest ask's cards are still on the stage, on their way to the asker. */
  readonly showing: boolean;
}

export interface TableLayout extends Layout {
  readonly regions: Regions;
  /** By seat. */
  readonly seatings: readonly Seating[];
}

export const DRAW = 'draw';
export const STAGE = 'stage';
const DRAW_LAYERS = 4;
const NEAR_FAN = 96;
/** Cards wait so long for the question to be read. */
const ANSWER_MS = 160;

function drawPile({ drawSize }: View, { drawCard: { x, y, width } }: Regions): CardSpot[] {
  const layers = Math.min(DRAW_LAYERS, drawSize);
  return Array.from({ length: layers }, (_, layer) => {
    const corner = { x: x + (layers - 1 - layer), y: y + (layers - 1 - layer) };
    const key = drawKey(drawSize - layers + 1 + layer);
    return { key, card: null, ...corner, from: corner, width, place: DRAW, inert: true };
  });
}

function handCards(view: View, regions: Regions, holders: readonly Rect[]): CardSpot[] {
  const groups = groupedByBook(view.hand);
  const cards = groups.flatMap((group) => group.cards);
  const keys = keysOf(cards);
  const sizes = groups.map((group) => group.cards.length);
  const { width, corners } = handRows(sizes, regions.hand, regions.widestCard);
  const fresh = arrivals(view, view.seat);
  return cards.map((card, index) => {
    const spot: CardSpot = {
      key: keys[index],
      card,
      ...corners[index],
      width,
      place: seatId(view.seat),
      index: 'side',
    };
    // Of twins, the later in the hand is the newer.
    const later = cards.slice(index + 1).filter((other) => other === card).length;
    const source = fresh.filter((arrival) => arrival.card === card).at(later)?.from;
    if (source === undefined) return spot;
    const from = cornerOn(source === 'draw' ? regions.drawCard : holders[source], width);
    return { ...spot, from, delay: ANSWER_MS, tone: 'marked', note: 'new' };
  });
}

const stageCardWidth = ({ stage, scale }: Regions): number =>
  clamp(Math.min((stage.height - 4) / CARD_RATIO, stage.width / 3), SMALL_CARD, Math.max(SMALL_CARD, 56 * scale));

function stageCards(view: View, regions: Regions, holders: readonly Rect[]): CardSpot[] {
  const ask = latestAsk(view);
  if (!ask) return [];
  const width = stageCardWidth(regions);
  const common = { ...cornerOn(regions.stage, width), width, place: STAGE, inert: true };
  const cards = cardsOnShow(view, ask);
  const drawn = drawnUnseen(view);
  if (cards.length === 0) return drawn ? [{ ...common, key: drawn, card: null, delay: ANSWER_MS }] : [];
  const keys = keysOf([...view.hand, ...cards]).slice(view.hand.length);
  const lefts = fanAcross(cards.length, width, regions.stage.x, regions.stage.width, width * 0.62);
  const fresh = arrivals(view, ask.seat);
  return cards.map((card, index) => {
    const source = fresh.find((arrival) => arrival.card === card)?.from ?? ask.seat;
    const from = cornerOn(source === 'draw' ? regions.drawCard : holders[source], width);
    return { ...common, key: keys[index], card, x: lefts[index], index: 'side', from, delay: ANSWER_MS };
  });
}

export function arrange(view: View, viewport: Viewport, { home, names, showing }: Setting): TableLayout {
  const seats = view.handSizes.length;
  const sizes = groupedByBook(view.hand).map(({ cards }) => cards.length);
  const regions = regionsOf(seats, viewport, (width) => leastHeight(sizes, width));
  const fromHome = seatingsOf(regions);
  const seatings = view.handSizes.map((_, seat) => fromHome[(seat - home + seats) % seats]);
  // Where each seat's cards come from and go to.
  const holders = seatings.map(({ fan }) => fan ?? regions.hand);
  const seatSpot = (seat: Seat): PlaceSpot => ({
    ...seatings[seat].area,
    id: seatId(seat),
    captioned: true,
    note: seatNote(view, seat, names),
    ...(seat === view.seat ? { name: `${whose(names[seat])} hand`, holds: 'hand' } : { name: names[seat].text }),
  });
  const others = Array.from({ length: seats - 1 }, (_, index) => seatSpot((home + 1 + index) % seats));
  const drawNote = `${counted(view.drawSize, 'card')}. ${WAY_TO_WIN[view.win]}`;
  const fans = view.handSizes.flatMap((size, seat) => {
    if (seat === view.seat) return [];
    // To an onlooker, the nearest seat's cards are face down too.
    const room = seatings[seat].fan ?? cardRect({ ...cornerOn(regions.hand, NEAR_FAN), width: NEAR_FAN });
    const held = size - (showing ? inTransit(view, seat) : 0);
    const backs = hiddenHand(seat, held, room, latestAsk(view) === undefined);
    return backs.map((back) => (back === backs.at(-1) ? { ...back, badge: String(held) } : back));
  });
  // A card shrinks as it leaves.
  const exitWidth = 0.7 * stageCardWidth(regions);
  const exits = [...destinations(view)].map(([key, { seat, isLaid }]) => {
    return [key, cornerOn(isLaid ? seatings[seat].books : holders[seat], exitWidth)] as const;
  });
  return {
    deck: 'hexadec',
    regions,
    seatings,
    places: [...others, { ...regions.draw, id: DRAW, name: 'the Draw', note: drawNote }, seatSpot(home)],
    cards: [
      ...fans,
      ...drawPile(view, regions),
      ...handCards(view, regions, holders),
      ...(showing ? stageCards(view, regions, holders) : []),
    ],
    origin: regions.drawCard,
    exits: Object.fromEntries(exits),
  };
}
