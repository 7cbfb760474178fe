function countBelow(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The share of these whole numbers, in rising order, that a score beats. A tie counts half. */
export const shareBeaten = (score: number, sorted: ArrayLike<number>): number =>
  (countBelow(sorted, score) + countBelow(sorted, score + 1)) / (2 * sorted.length);
