import { type HexCard, SUITS, suitOf } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { STRAINS } from '../auction';
import { type Strain, strengthOf } from '../cards';
import { leftOf, sideOf } from '../seats';
import { dueTo, type Trick } from '../tricks';
import { beats, board, FRAME, PLAYED, setFrame } from './board';
import { followOrders } from './follow-order';
import { NO_MARGIN } from './order';
import { withDepth } from './proof';
import { corners, effort, OUT_OF_NODES, searchOn, searchLead } from './search';
import { resetTranspositions } from './transpositions';

/** Four open hands, by seat, and the trick in play, whose cards are in no hand. */
export interface Position {
  readonly hands: readonly (readonly HexCard[])[];
  readonly trick: Trick;
}

/** A position, for the side whose card is due. Counts include the trick in play. It lasts until the next is opened. */
export interface OpenPosition {
  /** Whether the side takes so many tricks, with best play or else after this card. */
  takes(tricks: number, card?: HexCard): boolean;
  /** How many it takes. The nearer the guess, the sooner the answer. */
  tricks(guess: number, card?: HexCard): number;
}

export interface Solver {
  open(position: Position): OpenPosition;
  /** The cards tried so far. */
  nodes(): number;
  /** What `work` returns, or undefined if the count of nodes passes `limit` first. */
  within<T>(limit: number, work: () => T): T | undefined;
}

/** How far a solver trusts its move order, and how many top cards of a suit it tells apart. See `corners`. */
export interface Haste {
  readonly lead: number;
  readonly follow: number;
  readonly discard: number;
  readonly depth: number;
}

const EXACT: Haste = { lead: NO_MARGIN, follow: NO_MARGIN, discard: NO_MARGIN, depth: 16 };

const indexOf = (card: HexCard): number => SUITS.indexOf(suitOf(card)) * 16 + 16 - strengthOf(card);

function open({ hands, trick }: Position, trump: number): OpenPosition {
  const seat: Seat = dueTo(trick);
  const left = hands[seat].length;
  const frame = left * FRAME;
  const holders = new Int8Array(64).fill(-1);
  hands.forEach((hand, holder) => hand.forEach((card) => (holders[indexOf(card)] = holder)));
  trick.cards.forEach((card, turn) => (holders[indexOf(card)] = leftOf(trick.leader, turn)));
  setFrame(frame, holders, trump);

  function onBoard(card: HexCard): number {
    const index = indexOf(card);
    let placed = index & ~15;
    for (let above = placed; above < index; above++) if (holders[above] >= 0) placed++;
    return placed;
  }

  function search(cards: readonly number[], need: number): number {
    if (cards.length === 0) return searchLead(frame, seat, need);
    cards.forEach((card, turn) => (board[frame + PLAYED + leftOf(trick.leader, turn)] = card));
    const winning = cards.reduce((best, card) => (beats(card, best, trump) ? card : best));
    const [turn, winner] = [cards.length - 1, leftOf(trick.leader, cards.indexOf(winning))];
    return searchOn(frame, leftOf(trick.leader, turn), turn, cards[0] >> 4, winning, winner, need);
  }

  function takes(tricks: number, card?: HexCard): boolean {
    if (tricks <= 0 || tricks > left) return tricks <= 0;
    const cards = (card ? [...trick.cards, card] : trick.cards).map(onBoard);
    return (search(cards, sideOf(seat) === 0 ? tricks : left + 1 - tricks) & 1) !== sideOf(seat);
  }

  function tricks(guess: number, card?: HexCard): number {
    let count = Math.max(0, Math.min(left, guess));
    if (takes(count, card)) while (takes(count + 1, card)) count++;
    else while (!takes(--count, card));
    return count;
  }

  return { takes, tricks };
}

/**
 * A double-dummy solver for positions of up to so many tricks in one strain. What it learns from one position speeds
 * the next. There is one table, so starting a solver ends the one before. In haste it is many times faster, and may be
 * a trick out.
 */
export function startSolver(strain: Strain, tricks: number, { depth, ...margins }: Haste = EXACT): Solver {
  Object.assign(corners, margins, { depths: SUITS.reduce((all, _, suit) => all + withDepth(suit, depth), 0) });
  resetTranspositions(tricks);
  followOrders.fill(0);
  effort.nodes = 0;
  effort.limit = Infinity;
  return {
    open: (position) => open(position, STRAINS.indexOf(strain)),
    nodes: () => effort.nodes,
    within(limit, work) {
      effort.limit = limit;
      try {
        return work();
      } catch (error) {
        if (error === OUT_OF_NODES) return undefined;
        throw error;
      } finally {
        effort.limit = Infinity;
      }
    },
  };
}
