/** The ways to take so many of a rank's cards, by how many there are. */
const WAYS = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];
const RANK_COUNT = 16;

/** By rank, how many of these ranks there are. */
function countRanks(ranks: readonly number[]): number[] {
  const counts = Array<number>(RANK_COUNT).fill(0);
  for (const rank of ranks) counts[rank]++;
  return counts;
}

/**
 * Visits every hand that `kept` can become with `count` cards from `pool`, suits apart, with the number of draws that
 * give it. Cards are ranks from 0 to 15. The array that `visit` is handed is used again.
 */
export function eachDraw(
  kept: readonly number[],
  pool: readonly number[],
  count: number,
  visit: (hand: readonly number[], ways: number) => void,
): void {
  const left = countRanks(pool);
  const hand = [...kept, ...Array<number>(count).fill(0)];
  function fill(place: number, lowest: number, ways: number): void {
    if (place === hand.length) return visit(hand, ways);
    for (let rank = lowest; rank < RANK_COUNT; rank++) {
      for (let taken = 1; taken <= left[rank] && place + taken <= hand.length; taken++) {
        hand[place + taken - 1] = rank;
        fill(place + taken, rank + 1, ways * WAYS[left[rank]][taken]);
      }
    }
  }
  fill(kept.length, 0, 1);
}
