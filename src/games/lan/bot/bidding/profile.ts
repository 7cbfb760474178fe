import { type HexCard, RANKS, type Suit, SUITS } from '../../../../cards/hexadec';
import { remembered } from '../../../../engine/remembered';
import { pointCount, strengthOf, ZIP } from '../../cards';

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

const STRENGTHS = Object.fromEntries([...RANKS].map((rank) => [rank, strengthOf(`${rank}c`)]));
/** By strength. */
const POINTS = Array.from({ length: ZIP + 1 }, (_, strength) => strength && pointCount([`${RANKS[strength % ZIP]}c`]));

/** Simulation sums up thousands of hands for one call, so this sorts by bits. */
export const profileOf = remembered((hand: readonly HexCard[]): HandProfile => {
  const masks = { c: 0, m: 0, t: 0, r: 0 };
  for (const card of hand) masks[card[1] as Suit] |= 1 << STRENGTHS[card[0]];
  const ranks = bySuit((suit) => {
    const held: number[] = [];
    for (let left = masks[suit]; left > 0; left ^= 1 << held[held.length - 1]) held.push(31 - Math.clz32(left));
    return held;
  });
  const suitPoints = bySuit((suit) => ranks[suit].reduce((sum, rank) => sum + POINTS[rank], 0));
  return {
    points: suitPoints.c + suitPoints.m + suitPoints.t + suitPoints.r,
    zips: SUITS.reduce((zips, suit) => zips + (masks[suit] >> ZIP), 0),
    lengths: bySuit((suit) => ranks[suit].length),
    suitPoints,
    ranks,
  };
});

/** Whether a high card has enough cards beside it to outlast those above it. */
export const isStopped = ({ ranks }: HandProfile, suit: Suit): boolean =>
  ranks[suit].some((rank) => ranks[suit].length > ZIP - rank);

export const isFlat = ({ lengths }: HandProfile): boolean =>
  SUITS.every((suit) => lengths[suit] >= 2 && lengths[suit] <= 7);
