import { type HexCard, type Suit, SUITS, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { type Contract, tricksNeeded, tricksToBeat } from '../../auction';
import { cardsOfSuit, strengthOf } from '../../cards';
import { leftOf, partnerOf, SEATS, sideOf } from '../../seats';
import type { LanView } from '../../state';
import { dueTo, playableCards, type Trick, winnerOf } from '../../tricks';
import { unseenCards } from '../../unseen';

export interface CardAdvice {
  readonly card: HexCard;
  readonly why: string;
}

/** From the highest card down. */
export type Holding = readonly HexCard[];

/** A card that has been played, and the trick as it stood before it. */
export interface Witnessed {
  readonly seat: Seat;
  readonly card: HexCard;
  readonly trick: Trick;
}

/** What the player whose card is due knows for certain. */
export interface Knowledge {
  readonly view: LanView;
  readonly contract: Contract;
  readonly trump: Suit | undefined;
  /** The seat whose card is due, which may be dummy. */
  readonly seat: Seat;
  readonly dummy: Seat;
  readonly declaring: boolean;
  readonly trick: Trick;
  readonly legal: readonly HexCard[];
  /** The tricks that this side still needs, to make the contract or to beat it. */
  readonly needed: number;
  readonly history: readonly Witnessed[];
  readonly unseen: readonly HexCard[];
  /** By seat; undefined for a hidden hand. */
  readonly hands: readonly (readonly HexCard[] | undefined)[];
  /** What an open hand holds in the suit, or all that a hidden one may. Nothing when there is no such suit. */
  holding(seat: Seat, suit: Suit | undefined): Holding;
  /** All that the opponents may hold in the suit. */
  enemy(suit: Suit | undefined): Holding;
}

export const ledIn = ({ card, trick }: Witnessed): Suit => suitOf(trick.cards[0] ?? card);

export function knowledgeOf(view: LanView, contract: Contract, trick: Trick): Knowledge {
  const seat = dueTo(trick);
  const dummy = partnerOf(contract.declarer);
  const declaring = sideOf(seat) === sideOf(dummy);
  const unseen = unseenCards(view);
  const history = [...view.tricks, trick].flatMap(({ leader, cards }) =>
    cards.map((card, turn) => ({ seat: leftOf(leader, turn), card, trick: { leader, cards: cards.slice(0, turn) } })),
  );
  const showedOut = history.filter((play) => ledIn(play) !== suitOf(play.card));
  const hands = SEATS.map((at) =>
    at === view.seat ? view.hand : at === dummy ? (view.dummy ?? undefined) : undefined,
  );
  const unshown = SEATS.map((at) =>
    SUITS.map((suit) => {
      const isVoid = showedOut.some((play) => play.seat === at && ledIn(play) === suit);
      return isVoid ? [] : cardsOfSuit(hands[at] ?? unseen, suit);
    }),
  );
  // A hidden hand that has room for all that it may hold does hold it, so the other does not.
  const counted = SEATS.find((at) => !hands[at] && unshown[at].flat().length === view.handSizes[at]);
  const holdings = unshown.map((suits, at) =>
    hands[at] || counted === undefined || at === counted
      ? suits
      : suits.map((cards, index) => (unshown[counted][index].length > 0 ? [] : cards)),
  );
  const enemies = SUITS.map((suit, index) =>
    cardsOfSuit([...new Set([...holdings[leftOf(seat)][index], ...holdings[leftOf(seat, 3)][index]])], suit),
  );
  const goal = declaring ? tricksNeeded(contract) : tricksToBeat(contract);
  return {
    ...{ view, contract, seat, dummy, declaring, trick, history, unseen, hands },
    trump: contract.strain === 'n' ? undefined : contract.strain,
    legal: playableCards(hands[seat] ?? [], trick),
    needed: goal - view.tricksWon[sideOf(seat)],
    holding: (at, suit) => (suit ? holdings[at][SUITS.indexOf(suit)] : []),
    enemy: (suit) => (suit ? enemies[SUITS.indexOf(suit)] : []),
  };
}

export const lowest = (holding: Holding): HexCard => holding[holding.length - 1];
export const outranks = (card: HexCard, other: HexCard): boolean => strengthOf(card) > strengthOf(other);
/** How many of the rivals outrank the card. */
export const above = (card: HexCard, rivals: Holding): number => rivals.filter((rival) => outranks(rival, card)).length;
/** The cards that no rival outranks. */
export const masters = (holding: Holding, rivals: Holding): Holding =>
  holding.filter((card) => above(card, rivals) === 0);
/** The cards of the holding that are as good as this one against the rivals. */
export const equals = (card: HexCard, holding: Holding, rivals: Holding): Holding =>
  holding.filter((held) => above(held, rivals) === above(card, rivals));

/** Whether the seat is known to be out of a side suit, and may hold a trump. */
export const canRuff = (known: Knowledge, seat: Seat, suit: Suit): boolean =>
  suit !== known.trump && known.holding(seat, suit).length === 0 && known.holding(seat, known.trump).length > 0;

/** The fewest cards that the seat can hold in the suit. */
export function fewest(known: Knowledge, seat: Seat, suit: Suit): number {
  const { length } = known.holding(seat, suit);
  const sharing = SEATS.some((other) => other !== seat && !known.hands[other] && known.holding(other, suit).length > 0);
  if (known.hands[seat] || !sharing) return length;
  const elsewhere = SUITS.reduce((sum, other) => sum + known.holding(seat, other).length, -length);
  return Math.max(0, known.view.handSizes[seat] - elsewhere);
}

export const enemyCanRuff = (known: Knowledge, suit: Suit): boolean =>
  canRuff(known, leftOf(known.seat), suit) || canRuff(known, leftOf(known.seat, 3), suit);

/** The suits that the seat to play still holds. */
export const suitsHeld = (known: Knowledge): Suit[] =>
  SUITS.filter((suit) => known.holding(known.seat, suit).length > 0);

/** Who is winning a trick that has been led to, and with what. */
export function trickSoFar({ trick, contract, seat }: Knowledge): { led: Suit; winning: HexCard; ours: boolean } {
  const winner = winnerOf(trick, contract.strain);
  const winning = trick.cards[(winner - trick.leader + SEATS.length) % SEATS.length];
  return { led: suitOf(trick.cards[0]), winning, ours: winner === partnerOf(seat) };
}

/** A play, with how much there is to be said for it. */
export interface Rated extends CardAdvice {
  readonly merit: number;
}

export const bestFirst = (plays: readonly Rated[]): Rated[] => plays.toSorted((a, b) => b.merit - a.merit);
