import { expect, test } from 'vitest';
import { assess } from '../../../src/engine/judge';
import { raceInRounds } from '../../../src/games/go-access/judge/race';
import { seededRandom } from '../../../src/engine/random';

const effort = { round: 100, trials: 2000, trialsInDoubt: 40_000 };

/** Moves that win with these chances, each by its own dice. */
function run(chances: Record<string, number>, seed: number, watched: string[] = []) {
  const random = seededRandom(seed);
  const moves = Object.keys(chances);
  let trials = 0;
  const resultOf = (index: number) => (trials++, Number(random() < chances[moves[index]]));
  const weighed = raceInRounds({ moves, watched, matters: 0.1, effort, nextWorld: () => resultOf });
  return { weighing: { unit: 'chance' as const, moves: weighed }, trials };
}

test('the true gap lies within two stated errors about nineteen times in twenty', () => {
  const misses = Array.from({ length: 200 }, (_, seed) => {
    const { gap, played } = assess(run({ good: 0.7, bad: 0.4 }, seed, ['bad']).weighing, 'bad', 0.1)!;
    return Math.abs(gap - 0.3) > 2 * played.error;
  }).filter(Boolean);
  expect(misses.length).toBeGreaterThan(2);
  expect(misses.length).toBeLessThan(20);
});

test('more trials are spent only where a watched move is near to being a mistake', () => {
  expect(run({ good: 0.7, bad: 0.2 }, 1, ['bad']).trials).toBeLessThanOrEqual(effort.trials);
  expect(run({ good: 0.7, bad: 0.6 }, 1).trials).toBeLessThanOrEqual(effort.trials + 2 * effort.round);
  expect(run({ good: 0.7, bad: 0.6 }, 1, ['bad']).trials).toBeGreaterThan(2 * effort.trials);
});

test('a gap that is small, or within its error, is no mistake', () => {
  const verdict = (value: number, error: number) => {
    const moves = [
      { move: 'best', value: 1, error: 0 },
      { move: 'made', value, error },
    ];
    return assess({ unit: 'chance', moves }, 'made', 0.1)!.isMistake;
  };
  expect([verdict(0.95, 0), verdict(0.7, 0.2), verdict(0.7, 0.1)]).toEqual([false, false, true]);
});

test('a move that dropped out is not called the best, though the winner started badly', () => {
  let worlds = 0;
  const nextWorld = () => {
    const world = worlds++;
    const steady = Number(world % 2 === 0);
    const late = Number(world >= effort.round || world % 5 < 2) * Number(world % 50 !== 1);
    return (index: number) => [steady - 0.05, steady, late, 0][index];
  };
  const moves = raceInRounds({
    moves: ['dropped', 'steady', 'late', 'bad'],
    watched: ['bad'],
    matters: 0.1,
    effort,
    nextWorld,
  });
  expect(assess({ unit: 'chance', moves }, 'bad', 0.1)!.best.move).toBe('late');
});
