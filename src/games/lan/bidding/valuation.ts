import { type HexCard, type Suit, SUITS } from '../../../cards/hexadec';
import type { Level } from '../../../engine/brain';
import { STRAINS } from '../auction';
import { cardsOfSuit, pointCount, strengthOf } from '../hand';
import type { Situation } from './situation';
import { FIT, PRESUMED_SUPPORT } from './thresholds';

/**
 * High cards alone; with a fraction for no trump; with length; with the shape that counts when a suit is trumps; or in
 * whichever strain gives the most.
 */
export type Count = 'high' | 'n' | 'length' | Suit | 'best';

export type BySuit<T> = Readonly<Record<Suit, T>>;
export const bySuit = <T>(valueFor: (suit: Suit) => T): BySuit<T> => ({
  c: valueFor('c'),
  m: valueFor('m'),
  t: valueFor('t'),
  r: valueFor('r'),
});

export interface Holding {
  readonly points: number;
  readonly zips: number;
  readonly lengths: BySuit<number>;
  readonly suitPoints: BySuit<number>;
  /** The strengths of the cards, from the highest down. */
  readonly ranks: BySuit<readonly number[]>;
}

const ZIP = 16;

export function holdingOf(hand: readonly HexCard[]): Holding {
  const suits = bySuit((suit) => cardsOfSuit(hand, suit));
  return {
    points: pointCount(hand),
    zips: hand.filter((card) => strengthOf(card) === ZIP).length,
    lengths: bySuit((suit) => suits[suit].length),
    suitPoints: bySuit((suit) => pointCount(suits[suit])),
    ranks: bySuit((suit) => suits[suit].map(strengthOf)),
  };
}

/** Whether a high card has enough cards beside it to outlast those above it. */
export const isStopped = ({ ranks }: Holding, suit: Suit): boolean =>
  ranks[suit].some((rank, index) => ranks[suit].length - index > ZIP - rank - index);

export const isFlat = ({ lengths }: Holding): boolean =>
  SUITS.every((suit) => lengths[suit] >= 2 && lengths[suit] <= 6);

/** By the length of a side suit. */
export const SHORTNESS = [4, 2.5, 1];
export const EXTRA_TRUMP = 1.5;

export const LONG_SUIT = 5;

/** The most that each count adds to the high cards. None takes anything away. */
export const mostAdded = (count: Count): number =>
  count === 'high' ? 0 : count === 'n' ? 1 : count === 'length' ? 2 : 7;

const total = (valueFor: (suit: Suit) => number): number => SUITS.reduce((sum, suit) => sum + valueFor(suit), 0);

const lengthPoints = ({ lengths }: Holding): number => total((suit) => Math.max(0, lengths[suit] - LONG_SUIT));

/** The As and 9s in long suits. */
const fillers = ({ ranks }: Holding): number =>
  total((suit) =>
    ranks[suit].length < LONG_SUIT ? 0 : ranks[suit].filter((rank) => rank === 9 || rank === 10).length,
  );

function trumpPoints({ lengths }: Holding, trumps: Suit, { partner }: Situation): number {
  const fit = lengths[trumps] + Math.max(partner.lengths[trumps].min, PRESUMED_SUPPORT);
  const shortness = total((suit) => (suit === trumps ? 0 : (SHORTNESS[lengths[suit]] ?? 0)));
  return shortness + EXTRA_TRUMP * Math.max(0, fit - FIT);
}

/** Zips and high trumps pull more than their count, as does a second fit; small honours in short suits pull less. */
function placement(holding: Holding, trumps: Suit, { partner, theirSuits }: Situation): number {
  const { lengths, suitPoints, ranks, zips, points } = holding;
  const sideSuits = total((suit) => {
    if (suit === trumps) return 0;
    const slow = pointCountOfSmallHonours(ranks[suit], suitPoints[suit]);
    const secondFit = lengths[suit] + partner.lengths[suit].min >= FIT ? 0.5 : 0;
    return secondFit - (theirSuits.includes(suit) || lengths[suit] <= 2 ? slow / 3 : 0);
  });
  return sideSuits + (zips - points / 14) * 0.75 + (suitPoints[trumps] - points / 3) / 6;
}

const pointCountOfSmallHonours = (ranks: readonly number[], points: number): number =>
  points - (ranks.includes(ZIP) ? 4 : 0) - (ranks.includes(ZIP - 1) ? 3 : 0);

function added(holding: Holding, count: Count, situation: Situation, level: Level): number {
  if (count === 'high') return 0;
  if (count === 'best') return Math.max(...STRAINS.map((strain) => added(holding, strain, situation, level)));
  if (count === 'length') return level === 'easy' ? 0 : lengthPoints(holding);
  if (count === 'n')
    return level === 'easy' ? 0 : lengthPoints(holding) / 2 + (level === 'strong' ? fillers(holding) / 4 : 0);
  if (level === 'easy') return 0;
  return trumpPoints(holding, count, situation) + (level === 'strong' ? placement(holding, count, situation) : 0);
}

/** What a bot of this level takes its hand to be worth, to the nearest half point. */
export function worthOf(holding: Holding, count: Count, situation: Situation, level: Level): number {
  const extra = Math.round(2 * added(holding, count, situation, level)) / 2;
  return holding.points + Math.max(0, Math.min(extra, mostAdded(count)));
}
