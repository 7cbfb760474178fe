import { type HexCard, type Suit, SUITS } from '../../../../cards/hexadec';
import { remembered } from '../../../../engine/remembered';
import { cardsOfSuit, pointCount, strengthOf, ZIP } from '../../cards';

export type BySuit<T> = Readonly<Record<Suit, T>>;
export const bySuit = <T>(valueFor: (suit: Suit) => T): BySuit<T> => ({
  c: valueFor('c'),
  m: valueFor('m'),
  t: valueFor('t'),
  r: valueFor('r'),
});

/** A hand, as a bidder sums it up. */
export interface HandProfile {
  readonly points: number;
  readonly zips: number;
  readonly lengths: BySuit<number>;
  readonly suitPoints: BySuit<number>;
  /** The strengths of the cards, from the highest down. */
  readonly ranks: BySuit<readonly number[]>;
}

export const profileOf = remembered((hand: readonly HexCard[]): HandProfile => {
  const suits = bySuit((suit) => cardsOfSuit(hand, suit));
  return {
    points: pointCount(hand),
    zips: hand.filter((card) => strengthOf(card) === ZIP).length,
    lengths: bySuit((suit) => suits[suit].length),
    suitPoints: bySuit((suit) => pointCount(suits[suit])),
    ranks: bySuit((suit) => suits[suit].map(strengthOf)),
  };
});

/** Whether a high card has enough cards beside it to outlast those above it. */
export const isStopped = ({ ranks }: HandProfile, suit: Suit): boolean =>
  ranks[suit].some((rank) => ranks[suit].length > ZIP - rank);

export const isFlat = ({ lengths }: HandProfile): boolean =>
  SUITS.every((suit) => lengths[suit] >= 2 && lengths[suit] <= 7);
