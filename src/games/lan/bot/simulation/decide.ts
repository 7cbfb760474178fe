import type { HexCard } from '../../../../cards/hexadec';
import { bidOf, callerAt } from '../../auction';
import { SLAM_LEVEL } from '../../scoring';
import { sideOf } from '../../seats';
import { chooseCall } from '../bidding/choose';
import type { Meaning } from '../bidding/meaning';
import type { Situation } from '../bidding/situation';
import { FIRST_DEALS, isSettled, rivalsOf } from './candidates';
import { findingFrom } from './finding';
import type { Simulation } from './simulate';
import { missOf } from './stretch';
import { type CallValue, valueCalls } from './value';

/** Each round tries the best few rivals that are left on more deals. */
const ROUNDS = [
  { deals: FIRST_DEALS, rivals: 10 },
  { deals: 24, rivals: 5 },
  { deals: 48, rivals: 3 },
  { deals: 96, rivals: 2 },
];

/** What a rival must gain beyond its standard error: so many points, and more the further it misleads partner. */
const MARGIN = 15;
const MARGIN_PER_MISS = 12;
const WORST_MISS = 3;
/** Imagined deals overrate a double: opponents bid on more shape than they show, and from a part score they may run. */
const MARGIN_TO_DOUBLE = { game: 60, partScore: 180 };
/** They overrate a slam too, which is better reached by the Zip ask than by a guess. */
const MARGIN_FOR_SLAM = { asked: 120, guessed: 180 };
/** A rival is dropped when it would not clear its margin even with this many standard errors added. */
const BENEFIT_OF_DOUBT = 1;

/** A call that does better than the system's. */
export interface Improvement extends CallValue {
  readonly meaning: Meaning;
  readonly usual: Meaning;
  readonly deals: number;
}

export function marginFor(meaning: Meaning, hand: readonly HexCard[], situation: Situation): number {
  if (meaning.role === 'penalty') return MARGIN_TO_DOUBLE[situation.atGame ? 'game' : 'partScore'];
  if (meaning.role === 'ask') return MARGIN_FOR_SLAM.asked;
  const isSlam = (bidOf(meaning.call)?.level ?? 0) >= SLAM_LEVEL;
  if (isSlam && situation.partnerSaid?.role !== 'answer') return MARGIN_FOR_SLAM.guessed;
  return MARGIN + MARGIN_PER_MISS * Math.min(WORST_MISS, missOf(meaning, hand, situation));
}

/** Whether a natural bid mostly leads our side to another strain, so that it gains only by how the system answers it. */
export function isRoundabout(meaning: Meaning, deals: number, simulation: Simulation): boolean {
  const bid = bidOf(meaning.call);
  if (!bid || meaning.role === 'ask') return false;
  const { dealer, calls } = simulation.reading.situation.auction;
  const end = findingFrom(simulation.outcomes(meaning.call, deals))?.contract;
  return (
    end !== undefined && sideOf(end.declarer) === sideOf(callerAt(dealer, calls.length)) && end.strain !== bid.strain
  );
}

/** Undefined where the system's call stands. */
export function improvementOn(hand: readonly HexCard[], simulation: Simulation): Improvement | undefined {
  const { situation } = simulation.reading;
  const usual = chooseCall(hand, situation, 'strong').meaning;
  if (isSettled(usual, hand, situation)) return undefined;
  const surplus = ({ meaning, gain }: Improvement, errors: number): number =>
    gain.mean + errors * gain.error - marginFor(meaning, hand, situation);
  const ranked = (tried: readonly Improvement[], errors: number): Improvement[] =>
    tried
      .filter((each) => surplus(each, errors) > 0 && !isRoundabout(each.meaning, each.deals, simulation))
      .sort((a, b) => surplus(b, errors) - surplus(a, errors));

  let rivals = rivalsOf(usual, hand, simulation);
  let tried: Improvement[] = [];
  for (const { deals, rivals: most } of ROUNDS) {
    if (rivals.length === 0) return undefined;
    const meanings = [usual, ...rivals.slice(0, most)];
    const calls = meanings.map(({ call }) => call);
    tried = valueCalls(simulation, calls, deals).map((value, at) => ({
      ...value,
      meaning: meanings[at],
      usual,
      deals,
    }));
    rivals = ranked(tried, BENEFIT_OF_DOUBT).map(({ meaning }) => meaning);
  }
  return ranked(tried, -1).at(0);
}
