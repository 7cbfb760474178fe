import { type HexCard, SUITS } from '../../../../cards/hexadec';
import type { Level } from '../../../../engine/brain';
import { bidOf, type Call } from '../../auction';
import { betterFits, playability, retreats } from './escapes';
import { type Count, isArtificial, type Meaning, outside } from './meaning';
import { type HandProfile, isStopped, profileOf } from './profile';
import { meaningOf } from './reading';
import { statedPoints } from './shown';
import { bid, cheapest, type Situation } from './situation';
import { sureTricks } from './sure-tricks';
import { meaningsIn } from './system';
import { FIT } from './thresholds';
import { worthOf } from './valuation';

const beatsItAlone = ({ orSureTricks }: Meaning, profile: HandProfile, situation: Situation): boolean =>
  orSureTricks !== undefined && sureTricks(profile, situation) >= orSureTricks;

/** How far a hand of this worth is from what a call promises, roughly in tricks; 0 if it keeps every promise. */
export function shortfall(meaning: Meaning, profile: HandProfile, worth: number): number {
  const { points, lengths, anyShapeFrom = Infinity, stoppers, zips } = meaning;
  let miss = outside(worth, points) / 2 + 3 * outside(profile.zips, zips);
  if (lengths && worth < anyShapeFrom) for (const suit of SUITS) miss += outside(profile.lengths[suit], lengths[suit]);
  if (stoppers) for (const suit of stoppers) if (!isStopped(profile, suit)) miss += 1.5;
  return miss;
}

/** Whether the hand is all that the call's explanation says. */
export function isAsStated(meaning: Meaning, profile: HandProfile, situation: Situation): boolean {
  const worth = worthOf(profile, meaning.count ?? 'length', situation);
  const miss = shortfall(meaning, profile, worth) + outside(worth, statedPoints(meaning, situation.me));
  return miss === 0 || beatsItAlone(meaning, profile, situation);
}

/** Unless the agreement says otherwise, the cards that our side is likely to hold in the suit of a bid. */
function meritOf({ call, lengths, merit }: Meaning, profile: HandProfile, { partner }: Situation): number {
  if (merit) return merit(profile);
  const strain = bidOf(call)?.strain;
  if (!strain || strain === 'n' || !lengths?.[strain]) return 0;
  return profile.lengths[strain] + Math.max(3, partner.lengths[strain].min);
}

/** The first of those with the highest score. */
const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((first, second) => (score(second) > score(first) ? second : first));

/** For a hand that no call describes: the least of the lies, low and in a strain that can be played. */
function nearestCall(profile: HandProfile, situation: Situation): Meaning {
  const fits = betterFits(situation, profile).map((suit) => bid(cheapest(situation, suit), suit));
  const others = (): Call[] => [...meaningsIn(situation).flat(), ...retreats(situation)].map(({ call }) => call);
  const candidates = (fits.length > 0 ? fits : others())
    .map((call) => meaningOf(situation, call))
    .filter((meaning) => !isArtificial(meaning) && meaning.call !== 'double' && meaning.call !== 'redouble');
  if (candidates.length === 0) return meaningOf(situation, 'pass');
  return best(candidates, (meaning) => {
    const contract = bidOf(meaning.call) ?? situation.standing;
    const miss = shortfall(meaning, profile, worthOf(profile, meaning.count ?? 'length', situation));
    const misfit = contract ? Math.max(0, FIT - playability(situation, contract.strain, profile)) : 0;
    return -miss - 2 * misfit - (contract?.level ?? 0);
  });
}

/** The points that the boldest of bots adds to its hand. */
const BOLDEST = 4;

export interface ChosenCall {
  readonly meaning: Meaning;
  /** Whether the call describes the hand, or only comes nearest. */
  readonly isApt: boolean;
  /** The hand's points, counted as the call counts them. */
  readonly points: number;
}

/**
 * From the first agreement that has a call for the hand, the one of most merit. Where no call describes the hand, the
 * one that comes nearest. Easy makes no daring call. `boldness` is a style's.
 */
export function chooseCall(hand: readonly HexCard[], situation: Situation, level: Level, boldness = 0): ChosenCall {
  const profile = profileOf(hand);
  const worth = (count: Count = 'length'): number =>
    worthOf(profile, count, situation) + Math.round(BOLDEST * boldness);
  const suits = (meaning: Meaning): boolean =>
    (shortfall(meaning, profile, worth(meaning.count)) === 0 &&
      !(meaning.daring && level === 'easy') &&
      (meaning.isChosen?.(profile, worth) ?? true)) ||
    beatsItAlone(meaning, profile, situation);
  const apt = meaningsIn(situation)
    .find((meanings) => meanings.some(suits))
    ?.filter(suits);
  const meaning = apt ? best(apt, (each) => meritOf(each, profile, situation)) : nearestCall(profile, situation);
  return {
    meaning,
    isApt: isAsStated(meaning, profile, situation),
    points: worthOf(profile, meaning.count ?? 'length', situation),
  };
}
