// Moves run in rounds of independent worlds, and each round thins the field, until a number of trials is spent.
import type { Move } from '../../../engine/game';
import type { Weighed } from '../../../engine/judge';

/** A trial is one move played out in one sampled world. */
export interface Effort {
  /** Worlds in a round. Every move runs in the first. */
  readonly round: number;
  readonly trials: number;
  /** Trials in all, for as long as it is in doubt whether a watched move is a mistake. */
  readonly trialsInDoubt: number;
}

export interface Race {
  readonly moves: readonly Move[];
  /** These run to the end. */
  readonly watched: readonly Move[];
  /** The gap that makes a mistake. */
  readonly matters: number;
  readonly effort: Effort;
  /** Samples a world, and returns what a move, by its index, comes to in it. */
  nextWorld(): (index: number) => number;
}

/** In standard errors: how far behind the leader a move drops out, and how far from `matters` a gap is plain. */
const DROPPED = 2;
const PLAIN = 2.5;
/** The most that a round keeps of the field. */
const KEPT = 0.75;

interface Gap {
  readonly gap: number;
  readonly error: number;
}

interface Runner {
  readonly move: Move;
  readonly index: number;
  readonly results: number[];
  total: number;
  /** How far behind the leader it was in its last round. */
  last: Gap;
}

/** Over the worlds that both ran in. */
function behind({ results }: Runner, leader: Runner): Gap {
  let [sum, squares] = [0, 0];
  results.forEach((result, world) => {
    sum += leader.results[world] - result;
    squares += (leader.results[world] - result) ** 2;
  });
  const gap = sum / results.length;
  return { gap, error: Math.sqrt(Math.max(0, squares / results.length - gap ** 2) / (results.length - 1)) };
}

/** Plays every move out in the same sampled worlds, and spends the trials on those that may yet be the best. */
export function raceInRounds({ moves, watched, matters, effort, nextWorld }: Race): Weighed[] {
  const all = moves.map((move, index): Runner => ({ move, index, results: [], total: 0, last: { gap: 0, error: 0 } }));
  let running = all;
  for (let trials = 0; ;) {
    for (let world = 0; world < effort.round; world++) {
      const resultOf = nextWorld();
      for (const runner of running) {
        const result = resultOf(runner.index);
        runner.results.push(result);
        runner.total += result;
      }
    }
    trials += effort.round * running.length;
    const leader = running.reduce((top, runner) => (runner.total > top.total ? runner : top));
    const gaps = running.map((runner) => ({
      runner,
      isWatched: watched.includes(runner.move),
      ...(runner.last = behind(runner, leader)),
    }));
    const isInDoubt = gaps.some(({ isWatched, gap, error }) => isWatched && Math.abs(gap - matters) < PLAIN * error);
    const contenders = gaps
      .filter(({ gap, error }) => gap < DROPPED * error)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, Math.ceil(KEPT * running.length));
    running = gaps
      .filter((one) => one.runner === leader || one.isWatched || contenders.includes(one))
      .map(({ runner }) => runner);
    const isDecided = contenders.length === 0 && trials >= effort.trials / 2;
    if (isInDoubt ? trials < effort.trialsInDoubt : trials < effort.trials && !isDecided) continue;
    return all.map((runner) => {
      // One that dropped out may have been ahead of the winner then, and must not tie with it.
      const direct = behind(runner, leader);
      const { gap, error } = direct.gap > 0 ? direct : runner.last;
      return { move: runner.move, value: leader.total / leader.results.length - gap, error };
    });
  }
}
