// What home and the streak need of the puzzles. It is apart from puzzles.ts, which home does not load.
import { entriesUnder } from './database';

export const PUZZLE_DAY = 'puzzled:';

/** How a date's puzzle was first brought to its end. */
export interface PuzzleDay {
  /** At the first try, with no wrong move and no help. */
  readonly solved: boolean;
  /** Milliseconds since 1970. It may be on a later day. */
  readonly endedAt: number;
  readonly inTime?: true;
}

export const isPuzzleDay = (data: unknown): data is PuzzleDay =>
  Number.isFinite((data as Partial<PuzzleDay> | null | undefined)?.endedAt);

/** By date, every daily puzzle that is done. */
export const puzzleDays = async (): Promise<Map<string, PuzzleDay>> =>
  new Map((await entriesUnder(PUZZLE_DAY)).filter((entry): entry is [string, PuzzleDay] => isPuzzleDay(entry[1])));
