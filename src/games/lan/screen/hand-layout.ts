import { sum } from '../../../engine/sum';
import { type HexCard, SUITS, suitOf } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { SIDE_STRIP, SMALL_CARD, TOUCH } from '../../../table/fan';
import { CARD_RATIO, type CardSpot, clamp, type Rect, type Size, isWide } from '../../../table/layout';
import { seatId } from '../../screen/seat-id';
import { cardsOfSuit, HAND_SIZE, sortedHand, suitOrder } from '../cards';
import type { LanView } from '../state';
import { playableCards } from '../tricks';
import { GAP } from './geometry';
import { dealtTo, heldBy } from './bearings';

/** The least of a playable card that shows, and the width that a finger would like. */
const LEAST_TOUCH = { width: TOUCH.width, height: TOUCH.height + 1 };
const EASY_TOUCH = 44;
const LONGEST_ROW = 11;
/** On a table so high, a hand's two rows need not overlap. */
const ROOM_FOR_WHOLE_CARDS = 520;

/** Shares of a card's width: the most that shows of a covered card, the felt between two suits, and a playable card's lift. */
const WIDEST_STEP = 0.56;
const SUIT_GAP = 0.14;
const LIFT = 0.2;
/** The share of a card's width that must show from the top, for its side index to be whole. */
export const INDEX_DEPTH = 0.72;
/** The same for a row of a hand, where a decimal value under the index must show too. */
const ROW_DEPTH = 0.93;
/** In cards' widths: a whole hand in one row, with every index showing and its suits apart. */
export const WHOLE_ROW = SUITS.length + (SUITS.length - 1) * SUIT_GAP + (HAND_SIZE - SUITS.length) * SIDE_STRIP;

export interface HandShape {
  readonly cardWidth: number;
  readonly rows: 1 | 2;
  readonly rowStep: number;
  /** With room above the cards for their lift. */
  readonly height: number;
}

export function handShape(size: Size): HandShape {
  const { width, height } = size;
  const widestInOneRow = width - 2 * GAP - (HAND_SIZE - 1) * LEAST_TOUCH.width;
  const rows = isWide(size) && widestInOneRow >= SMALL_CARD ? 1 : 2;
  const areWhole = height >= ROOM_FOR_WHOLE_CARDS;
  const fitting =
    rows === 1
      ? Math.min(widestInOneRow, width / 11, height / 6.4)
      : Math.min(width / 6.2, height / (areWhole ? 11 : 10));
  const cardWidth = clamp(fitting, SMALL_CARD, 104);
  const rowStep = Math.max(LEAST_TOUCH.height, (LIFT + (areWhole ? CARD_RATIO : ROW_DEPTH)) * cardWidth);
  return { cardWidth, rows, rowStep, height: cardWidth * (LIFT + CARD_RATIO) + (rows - 1) * rowStep };
}

const startsSuit = (cards: readonly HexCard[], index: number): boolean =>
  index > 0 && suitOf(cards[index]) !== suitOf(cards[index - 1]);

/** Two rows as even as whole suits allow. A suit is split only where a row would be too long to touch. */
function inTwoRows(cards: readonly HexCard[]): HexCard[][] {
  const longer = (cut: number): number => Math.max(cut, HAND_SIZE - cut);
  const [cut = HAND_SIZE / 2] = [...cards.keys()]
    .filter((index) => startsSuit(cards, index) && longer(index) <= LONGEST_ROW)
    .sort((a, b) => longer(a) - longer(b));
  return [cards.slice(0, cut), cards.slice(cut)];
}

/** Each step grows towards what is wanted of it, all by the same share, as far as `span` allows. */
function widened(steps: readonly number[], span: number, wanted: (index: number) => number): number[] {
  const lacks = steps.map((step, index) => Math.max(0, wanted(index) - step));
  const share = clamp((span - sum(steps)) / (sum(lacks) || 1), 0, 1);
  return steps.map((step, index) => step + share * lacks[index]);
}

/**
 * A row of cards, centred in `room`, in which the `playable` ones stand higher. Its width goes first to the indices, then
 * to the least that a finger needs, to parting the suits, to an easy touch, and last to showing more of every card.
 */
export function fanned(
  cards: readonly HexCard[],
  seat: Seat,
  room: Omit<Rect, 'height'>,
  width: number,
  playable?: readonly HexCard[],
): CardSpot[] {
  const isPlayable = (index: number): boolean => !!playable?.includes(cards[index]);
  const span = room.width - width;
  const claims: ((index: number) => number)[] = [
    () => SIDE_STRIP * width,
    (index) => (isPlayable(index) ? LEAST_TOUCH.width : 0),
    (index) => (startsSuit(cards, index + 1) ? (1 + SUIT_GAP) * width : 0),
    (index) => (isPlayable(index) ? Math.min(EASY_TOUCH, 0.9 * width) : 0),
    () => WIDEST_STEP * width,
  ];
  const closed = cards.slice(1).map(() => 0);
  const steps = claims.reduce((sofar, wanted) => widened(sofar, span, wanted), closed);
  const left = room.x + (span - sum(steps)) / 2;
  return cards.map((card, index) => ({
    ...{ key: card, card, width, place: seatId(seat), index: 'side' },
    x: left + sum(steps.slice(0, index)),
    y: room.y - (isPlayable(index) ? LIFT * width : 0),
    tone: isPlayable(index) ? 'lit' : undefined,
    note: playable && !isPlayable(index) ? 'cannot be played now' : undefined,
  }));
}

/** Undefined unless the player is to choose from this hand. */
const playableIn = (view: LanView, seat: Seat, held: readonly HexCard[]): readonly HexCard[] | undefined =>
  view.trick && view.due === seat && view.toAct === view.seat ? playableCards(held, view.trick) : undefined;

/** A hand across the table, trumps first. Each card keeps the row that it was dealt to. */
export function handAcross(view: LanView, seat: Seat, room: Rect, shape: HandShape): CardSpot[] {
  const held = heldBy(view, seat) ?? [];
  const dealt = sortedHand(dealtTo(view, seat) ?? [], view.contract?.strain);
  const playable = playableIn(view, seat, held);
  const top = room.y + LIFT * shape.cardWidth;
  return (shape.rows === 1 ? [dealt] : inTwoRows(dealt)).flatMap((row, index) => {
    const cards = row.filter((card) => held.includes(card));
    return fanned(cards, seat, { ...room, y: top + index * shape.rowStep }, shape.cardWidth, playable);
  });
}

/** An opponent's dummy: a row to each suit, against the table's edge. A very long suit takes two. */
export function handAtSide(view: LanView, seat: Seat, room: Rect, widest: number, onRight: boolean): CardSpot[] {
  const held = heldBy(view, seat) ?? [];
  const mostInRow = Math.floor((room.width / SMALL_CARD - 1) / SIDE_STRIP) + 1;
  const rows = suitOrder(view.contract?.strain).flatMap((suit) => {
    const cards = cardsOfSuit(dealtTo(view, seat) ?? [], suit);
    const length = Math.ceil(cards.length / Math.ceil(cards.length / mostInRow));
    return cards.flatMap((_, index) => (index % length === 0 ? [cards.slice(index, index + length)] : []));
  });
  const longest = Math.max(...rows.map((row) => row.length));
  const fitting = Math.min(
    room.width / (1 + (longest - 1) * SIDE_STRIP),
    room.height / (CARD_RATIO + (rows.length - 1) * INDEX_DEPTH),
  );
  const width = clamp(fitting, SMALL_CARD, widest);
  const height = width * CARD_RATIO;
  const down = Math.min(height + GAP, (room.height - height) / (rows.length - 1 || 1));
  const across = Math.min(WIDEST_STEP * width, (room.width - width) / (longest - 1 || 1));
  return rows.flatMap((row, line) => {
    const cards = row.filter((card) => held.includes(card));
    const left = room.x + (onRight ? room.width - width - (cards.length - 1) * across : 0);
    return cards.map((card, index): CardSpot => {
      const at = { x: left + index * across, y: room.y + line * down };
      return { ...at, key: card, card, width, place: seatId(seat), index: 'side' };
    });
  });
}
