import type { HexCard } from '../../../../cards/hexadec';
import { chooseCall } from '../bidding/choose';
import type { Meaning } from '../bidding/meaning';
import { FIRST_DEALS, isSettled, missOf, rivalsOf } from './candidates';
import type { Simulation } from './simulate';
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
/** A rival is dropped when it would not clear its margin even with this many standard errors added. */
const BENEFIT_OF_DOUBT = 1;

/** A call that does better than the system's. */
export interface Improvement extends CallValue {
  readonly meaning: Meaning;
  readonly usual: Meaning;
  readonly deals: number;
}

/** Undefined where the system's call stands. */
export function improvementOn(hand: readonly HexCard[], simulation: Simulation): Improvement | undefined {
  const { situation } = simulation.reading;
  const usual = chooseCall(hand, situation, 'strong').meaning;
  if (isSettled(usual, hand, situation)) return undefined;
  const surplus = ({ meaning, gain }: Improvement, errors: number): number => {
    const misleadsNobody = meaning.role === 'penalty' && (situation.atGame || situation.lastChance);
    const miss = misleadsNobody ? 0 : Math.min(WORST_MISS, missOf(meaning, hand, situation));
    return gain.mean + errors * gain.error - MARGIN - MARGIN_PER_MISS * miss;
  };
  const ranked = (tried: readonly Improvement[], errors: number): Improvement[] =>
    tried.filter((each) => surplus(each, errors) > 0).sort((a, b) => surplus(b, errors) - surplus(a, errors));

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
