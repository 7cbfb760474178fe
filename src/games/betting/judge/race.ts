// Samples moves side by side, for as long as it is in doubt whether those asked about are mistakes. The deals of a
// batch are alike, so an error is taken from how the batches differ.
import type { Move } from '../../../engine/game';
import type { Weighed } from '../../../engine/judge';
import { mean } from '../../../engine/sum';
import type { Trials } from './trials';

/** In batches: before any move is dropped, and before the race may end. */
const [FIRST_CUT, FEWEST] = [6, 12];
const MOST_WORK = 280_000;
/** A difference of this many standard errors is plain. */
const PLAIN = 3;

interface Runner {
  readonly move: Move;
  /** The mean of each batch that it took part in. */
  readonly gains: number[];
}

/** How far the first is ahead, on the batches that both took part in. */
function lead(first: Runner, second: Runner): { gap: number; error: number } {
  const gaps = first.gains.slice(0, second.gains.length).map((gain, batch) => gain - second.gains[batch]);
  const gap = mean(gaps);
  return { gap, error: Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1)) };
}

function leadsPlainly(first: Runner, second: Runner, by: number): boolean {
  const { gap, error } = lead(first, second);
  return gap - PLAIN * error > by;
}

const leaderOf = (runners: readonly Runner[]): Runner =>
  runners.reduce((best, runner) => (mean(runner.gains) > mean(best.gains) ? runner : best));

export function raceInBatches(
  trials: Trials,
  moves: readonly Move[],
  asked: readonly Move[],
  matters: number,
): Weighed[] {
  const runners = moves.map((move): Runner => ({ move, gains: [] }));
  const watched = runners.filter(({ move }) => asked.includes(move));
  let running = runners;
  for (let batches = 1; ; batches++) {
    const endings = trials.batch(running.map(({ move }) => move));
    running.forEach(({ gains }, index) => gains.push(mean(endings[index].map(({ gain }) => gain))));
    if (batches < FIRST_CUT) continue;
    const leader = leaderOf(running);
    const mayFault = (rival: Runner, runner: Runner): boolean => !leadsPlainly(runner, rival, -matters);
    const isInDoubt = (runner: Runner): boolean =>
      !leadsPlainly(leader, runner, matters) && running.some((rival) => mayFault(rival, runner));
    if (trials.work() > MOST_WORK || (batches >= FEWEST && !watched.some(isInDoubt))) break;
    // A fold costs nothing to sample, and its value must stay exact.
    running = running.filter(
      (rival) =>
        [leader, ...watched].includes(rival) ||
        rival.move === 'fold' ||
        (!leadsPlainly(leader, rival, 0) && (batches < FEWEST || watched.some((runner) => mayFault(rival, runner)))),
    );
  }
  const leader = leaderOf(running);
  /** One that was dropped is valued beside the finisher that it is most like, and cannot pass the leader. */
  function valueOf(runner: Runner): number {
    if (running.includes(runner)) return mean(runner.gains);
    const [like] = running.toSorted((a, b) => lead(a, runner).error - lead(b, runner).error);
    return Math.min(mean(like.gains) - lead(like, runner).gap, mean(leader.gains));
  }
  return [leader, ...runners.filter((runner) => runner !== leader)].map((runner) => ({
    move: runner.move,
    value: valueOf(runner),
    error: lead(leader, runner).error,
  }));
}
