import { type HexCard, SUITS } from '../../../../cards/hexadec';
import type { Level } from '../../../../engine/brain';
import { bidOf, legalCalls, STRAINS } from '../../auction';
import { type Count, type Meaning, outside } from './meaning';
import { offSystem } from './off-system';
import { type HandProfile, profileOf, isStopped } from './profile';
import type { Situation } from './situation';
import { meaningsIn } from './system';
import { worthOf } from './valuation';

/** How far a hand is from what a call promises, roughly in tricks; 0 if it keeps every promise. */
export function shortfall(meaning: Meaning, profile: HandProfile, worth: number): number {
  const { points, lengths, anyShapeFrom = Infinity, stoppers = [], zips } = meaning;
  const shape = SUITS.reduce((sum, suit) => sum + outside(profile.lengths[suit], lengths?.[suit]), 0);
  const open = stoppers.filter((suit) => !isStopped(profile, suit)).length;
  return (
    outside(worth, points) / 2 + (worth >= anyShapeFrom ? 0 : shape) + 1.5 * open + 3 * outside(profile.zips, zips)
  );
}

/** The cards that our side is likely to hold in the suit of a bid. */
function trumpsFor({ call, lengths }: Meaning, profile: HandProfile, { partner }: Situation): number {
  const strain = bidOf(call)?.strain;
  if (!strain || strain === 'n' || !lengths?.[strain]) return 0;
  return profile.lengths[strain] + Math.max(3, partner.lengths[strain].min);
}

/** The first of those with the highest score. */
const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((first, second) => (score(second) > score(first) ? second : first));

/** The cheapest bid in each strain, for a forced hand to which the system offers nothing. */
const lastResorts = (situation: Situation): Meaning[] =>
  legalCalls(situation.auction)
    .filter((call) => bidOf(call))
    .slice(0, STRAINS.length)
    .map((call) => offSystem(situation, call));

export interface ChosenCall {
  readonly meaning: Meaning;
  /** Whether the call describes the hand, or only comes nearest. */
  readonly isApt: boolean;
  /** The hand's points, counted as the call counts them. */
  readonly points: number;
}

/**
 * From the first agreement that has a call for the hand, the one in the longest suit. Where no call describes the hand,
 * the one that comes nearest.
 */
export function chooseCall(hand: readonly HexCard[], situation: Situation, level: Level): ChosenCall {
  const profile = profileOf(hand);
  const worth = (count: Count = 'length'): number => worthOf(profile, count, situation, level);
  const missBy = (meaning: Meaning): number => shortfall(meaning, profile, worth(meaning.count));
  const isApt = (meaning: Meaning): boolean => missBy(meaning) === 0 && (meaning.isChosen?.(profile, worth) ?? true);
  const agreements = meaningsIn(situation);
  const apt = agreements.find((meanings) => meanings.some(isApt))?.filter(isApt);
  if (apt) {
    const chosen = best(apt, (meaning) => trumpsFor(meaning, profile, situation));
    return { meaning: chosen, isApt: true, points: worth(chosen.count) };
  }
  const known = agreements.flat().filter(({ role }) => role !== 'ask');
  const nearest = best(
    known.length > 0 ? known : lastResorts(situation),
    (meaning) => -missBy(meaning) - (bidOf(meaning.call)?.level ?? situation.standing?.level ?? 0) / 2,
  );
  return { meaning: nearest, isApt: false, points: worth(nearest.count) };
}
