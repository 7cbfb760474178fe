// Moves are tried side by side on imagined deals, for as long as more deals could change a verdict. The deals
// come from chains, and the errors allow for that: see chains.ts.
import type { Move } from '../../../engine/game';
import type { Weighed } from '../../../engine/judge';
import { mean } from '../../../engine/sum';
import type { Estimate } from '../bot/simulation/value';
import { CHAINS, estimateOf } from './chains';

export interface Contest {
  readonly moves: readonly Move[];
  /** Those whose verdict is wanted; all, if there are none. */
  readonly asked: readonly Move[];
  readonly matters: number;
  /** The fewest deals. */
  readonly least: number;
  /** What each of these moves scores on one more deal. Undefined once the budget is spent. */
  sample(moves: readonly Move[]): readonly number[] | undefined;
  /** A move's scores as far as they are to be believed, beside those of the first move, which is then never dropped. */
  believed?(move: Move, points: readonly number[], first: readonly number[]): readonly number[];
}

interface Runner {
  readonly move: Move;
  readonly points: number[];
}

/** A verdict is plain at so many standard errors. */
const PLAIN = 3;
/** A deal unlike any seen so far might swing this many times the gap that matters. */
const SURPRISE = 4;

/** Deal by deal, on those that both were tried on. */
export const gains = (one: readonly number[], other: readonly number[]): number[] =>
  one.slice(0, other.length).map((points, deal) => points - other[deal]);

export function raceOnChains({ moves, asked, matters, least, sample, believed }: Contest): Weighed[] {
  const runners = moves.map((move): Runner => ({ move, points: [] }));
  const isAsked = ({ move }: Runner): boolean => asked.length === 0 || asked.includes(move);
  const scoresOf = ({ move, points }: Runner): readonly number[] =>
    believed?.(move, points, runners[0].points) ?? points;
  const worth = (runner: Runner): number => mean(scoresOf(runner));
  const leaderOf = (field: readonly Runner[]): Runner =>
    field.reduce((best, runner) => (worth(runner) > worth(best) ? runner : best));

  function lead(one: Runner, other: Runner): Estimate {
    if (one === other) return { mean: 0, error: 0 };
    const shared = gains(scoresOf(one), scoresOf(other));
    const { mean, error } = estimateOf(shared);
    const surprise = (SURPRISE * matters) / shared.length;
    return { mean, error: Math.hypot(error, surprise) };
  }

  function plainlyLeads(one: Runner, other: Runner, by: number): boolean {
    const { mean, error } = lead(one, other);
    return mean - PLAIN * error > by;
  }

  let field = runners;
  for (let deals = 1, points; (points = sample(field.map(({ move }) => move))); deals++) {
    for (const [index, runner] of field.entries()) runner.points.push(points[index]);
    if (deals % CHAINS !== 0) continue;
    const leader = leaderOf(field);
    const isEarly = deals < least;
    const open = field.filter((runner) => isAsked(runner) && (isEarly || !plainlyLeads(leader, runner, matters)));
    // Those that may yet prove one of them a mistake.
    const threats = field.filter((rival) => open.some((runner) => !plainlyLeads(runner, rival, -matters)));
    if (!isEarly && threats.length === 0) break;
    const contenders = (isEarly ? field : threats).filter((runner) => !plainlyLeads(leader, runner, 0));
    const kept = [leader, ...open, ...contenders, ...(believed ? [runners[0]] : [])];
    field = field.filter((runner) => kept.includes(runner));
  }

  // A move that was dropped is placed by the deals that it shared with the leader, and never above it.
  const leader = leaderOf(field);
  return runners.map((runner) => {
    const { mean, error } = lead(leader, runner);
    return { move: runner.move, value: worth(leader) - Math.max(0, mean), error };
  });
}
