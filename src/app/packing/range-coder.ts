// Links that have been sent depend on every detail of this file.

/** Letters and digits alone, which no messenger takes for punctuation or emphasis. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = DIGITS.length;
/** Digits in play at once. Twice their range is below 2⁵³, so all arithmetic is exact. */
const WINDOW = 8;
const LEAST_RANGE = 3_521_614_606_208; // 62⁷
const FULL_RANGE = LEAST_RANGE * BASE;

/**
 * Settles a choice among alternatives with these whole weights, and returns its index. A writer is told the index, and
 * a reader finds it, so one model serves both. The likelier the choice, the less of a digit it takes.
 */
export type Choose = (weights: readonly number[], index: number) => number;

export const ALTERED = 'The link has been altered: its moves cannot be read.';

const sum = (weights: readonly number[]): number => weights.reduce((total, weight) => total + weight, 0);

export function writeChoices(write: (choose: Choose) => void): string {
  const digits: number[] = [];
  let [low, range] = [0, FULL_RANGE];
  const shift = (): void => {
    digits.push(Math.floor(low / LEAST_RANGE));
    low = (low % LEAST_RANGE) * BASE;
    range *= BASE;
  };
  write((weights, index) => {
    const unit = Math.floor(range / sum(weights));
    low += unit * sum(weights.slice(0, index));
    range = unit * weights[index];
    if (low >= FULL_RANGE) {
      low -= FULL_RANGE;
      for (let place = digits.length - 1; ++digits[place] === BASE; place--) digits[place] = 0;
    }
    while (range < LEAST_RANGE) shift();
    return index;
  });
  for (let left = WINDOW; left > 0; left--) shift();
  return digits.map((digit) => DIGITS[digit]).join('');
}

/** Its choices throw a RangeError where the text is not one that was written. */
export function readChoices(text: string): Choose {
  let [offset, range, read] = [0, 1, 0];
  return (weights) => {
    for (; range < LEAST_RANGE || read < WINDOW; range *= BASE) {
      const digit = DIGITS.indexOf(text[read++] ?? ' ');
      if (digit < 0) throw new RangeError(ALTERED);
      offset = offset * BASE + digit;
    }
    const unit = Math.floor(range / sum(weights));
    for (const [index, weight] of weights.entries()) {
      range = unit * weight;
      if (offset < range) return index;
      offset -= range;
    }
    throw new RangeError(ALTERED);
  };
}
