// How the heads-up table spells the mixes of one decision, for every bucket.
import { digitAt, TOP_DIGIT } from '../../betting/bot/digits';
import { FIRST_BUCKETS } from './buckets';

/** Before the second round: the weight of the first choice in every bucket, then that of the second, and so on. */
export const earlyWeights = (row: string, bucket: number): number[] =>
  Array.from({ length: row.length / FIRST_BUCKETS }, (_, choice) => digitAt(row, choice * FIRST_BUCKETS + bucket));

/** In the second round, where most rows are, a bucket has one digit: the eighths in which it folds and raises. */
export const LATE_PARTS = 8;
export const NEVER_REACHED = TOP_DIGIT;

export const lateDigit = (folds: number, raises: number): number => folds * (LATE_PARTS + 1) + raises;

export function lateWeights(row: string, bucket: number): number[] {
  const digit = digitAt(row, bucket);
  const [folds, raises] = [Math.floor(digit / (LATE_PARTS + 1)), digit % (LATE_PARTS + 1)];
  return digit === NEVER_REACHED ? [] : [folds, LATE_PARTS - folds - raises, raises];
}
