// Moves are tried side by side on imagined deals, for as long as more deals could change a verdict.
import type { Move } from '../../../engine/game';
import type { Weighed } from '../../../engine/judge';
import { sum } from '../../../engine/sum';
import { type Estimate, estimateFrom } from '../bot/simulation/value';

export interface Contest {
  readonly moves: readonly Move[];
  /** Those whose verdict is wanted; all, if there are none. */
  readonly asked: readonly Move[];
  readonly matters: number;
  /** The fewest deals. */
  readonly least: number;
  /** What each of these moves scores on one more deal. Undefined once the budget is spent. */
  sample(moves: readonly Move[]): readonly number[] | undefined;
  /** How much of a move's gain over the first move is not to be believed. */
  flattery?(move: Move): number;
}

interface Runner {
  readonly move: Move;
  readonly points: number[];
}

/** A verdict is plain at so many standard errors. */
const PLAIN = 2.5;
/** The deals before any move is dropped, and from one look at the standings to the next. */
const FIRST_LOOK = 12;
const STRIDE = 4;
/** A deal unlike any seen so far might swing this many times the gap that matters. */
const SURPRISE = 4;

const pairedGain = (one: Runner, other: Runner): Estimate =>
  estimateFrom(one.points.slice(0, other.points.length).map((points, deal) => points - other.points[deal]));

export function race(contest: Contest): Weighed[] {
  const { matters, asked, flattery } = contest;
  const runners = contest.moves.map((move): Runner => ({ move, points: [] }));
  const isAsked = ({ move }: Runner): boolean => asked.length === 0 || asked.includes(move);
  const discount = (runner: Runner): number =>
    flattery ? Math.max(0, Math.min(flattery(runner.move), pairedGain(runner, runners[0]).mean)) : 0;
  const worth = (runner: Runner): number => sum(runner.points) / runner.points.length - discount(runner);
  const leaderOf = (field: readonly Runner[]): Runner =>
    field.reduce((best, runner) => (worth(runner) > worth(best) ? runner : best));

  function gain(one: Runner, other: Runner): Estimate {
    if (one === other) return { mean: 0, error: 0 };
    const { mean, error } = pairedGain(one, other);
    const deals = Math.min(one.points.length, other.points.length);
    return { mean: mean - discount(one) + discount(other), error: Math.hypot(error, (SURPRISE * matters) / deals) };
  }
  const lowest = ({ mean, error }: Estimate): number => mean - PLAIN * error;
  const highest = ({ mean, error }: Estimate): number => mean + PLAIN * error;

  let field = runners;
  for (let deals = 1, points; (points = contest.sample(field.map(({ move }) => move))); deals++) {
    for (const [index, runner] of field.entries()) runner.points.push(points[index]);
    if (deals < FIRST_LOOK || deals % STRIDE !== 0) continue;
    const leader = leaderOf(field);
    const open = field.filter((runner) => isAsked(runner) && lowest(gain(leader, runner)) < matters);
    const threatens = (rival: Runner, runner: Runner): boolean => highest(gain(rival, runner)) >= matters;
    const doubtful = open.filter((runner) => field.some((rival) => threatens(rival, runner)));
    if (deals >= contest.least && doubtful.length === 0) break;
    field = field.filter(
      (runner) =>
        runner === leader ||
        (flattery && runner === runners[0]) ||
        open.includes(runner) ||
        (deals < contest.least
          ? lowest(gain(leader, runner)) < 0
          : doubtful.some((other) => threatens(runner, other) && lowest(gain(leader, runner)) < 0)),
    );
  }

  // A move that was dropped is placed by the deals that it shared with the leader, and never above it.
  const leader = leaderOf(field);
  return runners.map((runner) => {
    const { mean, error } = gain(leader, runner);
    return { move: runner.move, value: worth(leader) - Math.max(0, mean), error };
  });
}
