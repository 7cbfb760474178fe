import { mean } from '../engine/sum';
import type { Summary } from '../storage/summary';

/** The most points on a chart. */
const MOST_RUNS = 20;
/** The latest so many games are held against as many before them. */
const FORM = 10;

export interface Reviewed extends Pick<Summary, 'game' | 'updatedAt' | 'assisted'> {
  /** From 0 to 100. */
  readonly accuracy: number;
}

/** Games that follow one another, and the mean accuracy of those of each kind. */
export interface Run {
  readonly games: number;
  /** When the last of them was played. */
  readonly until: number;
  readonly unassisted?: number;
  readonly assisted?: number;
}

/** Those of the games that have an accuracy, in the same order. */
export const reviewedOf = (games: readonly Summary[], accuracies: ReadonlyMap<string, number>): Reviewed[] =>
  games.flatMap(({ id, game, updatedAt, assisted }) => {
    const accuracy = accuracies.get(id);
    return accuracy === undefined ? [] : { game, updatedAt, assisted, accuracy };
  });

const meanOf = (games: readonly Reviewed[]): number | undefined =>
  games.length > 0 ? mean(games.map(({ accuracy }) => accuracy)) : undefined;

/** `games` has the latest first. The runs have the earliest first, and only that one may be shorter than the rest. */
export function runsOf(games: readonly Reviewed[]): Run[] {
  const size = Math.ceil(games.length / MOST_RUNS);
  const runs: Run[] = [];
  for (let from = 0; from < games.length; from += size) {
    const run = games.slice(from, from + size);
    const [unassisted, assisted] = [false, true].map((kind) => meanOf(run.filter((one) => one.assisted === kind)));
    runs.unshift({ games: run.length, until: run[0].updatedAt, unassisted, assisted });
  }
  return runs;
}

export interface Form {
  readonly games: number;
  readonly accuracy: number;
  /** Of as many games before those, if there is more than one game. */
  readonly before?: number;
}

/** Of the latest unassisted games. `games` has the latest first. */
export function formOf(games: readonly Reviewed[]): Form | undefined {
  const own = games.filter(({ assisted }) => !assisted);
  const count = Math.min(FORM, Math.max(1, own.length >> 1));
  const accuracy = meanOf(own.slice(0, count));
  return accuracy === undefined ? undefined : { games: count, accuracy, before: meanOf(own.slice(count, 2 * count)) };
}
