import { expect, test } from 'vitest';
import { formOf, type Reviewed, reviewedOf, runsOf } from '../../src/history/accuracy';
import type { Summary } from '../../src/storage/summary';

/** The earliest first; a negative one is assisted. */
const reviewed = (...accuracies: number[]): Reviewed[] =>
  accuracies
    .map((value, updatedAt) => ({ game: 'lan' as const, updatedAt, accuracy: Math.abs(value), assisted: value < 0 }))
    .reverse();

test('only games with an accuracy are charted, even one of 0', () => {
  const games = ['a', 'b', 'c'].map((id) => ({ id }) as Summary);
  expect(reviewedOf(games, new Map(Object.entries({ c: 0, a: 70, gone: 9 })))).toMatchObject([
    { accuracy: 70 },
    { accuracy: 0 },
  ]);
});

test('a few games have a point each, and assisted ones are kept apart', () => {
  expect(runsOf([])).toEqual([]);
  expect(runsOf(reviewed(60, -100))).toEqual([
    { games: 1, until: 0, unassisted: 60 },
    { games: 1, until: 1, assisted: 100 },
  ]);
});

test('many are averaged in at most twenty runs, of which the latest is whole', () => {
  const runs = runsOf(reviewed(...Array(38).keys(), 50, -100, 70));
  expect(runs.map(({ games }) => games)).toEqual([2, ...Array(13).fill(3)]);
  expect(runs.at(-1)).toEqual({ games: 3, until: 40, unassisted: 60, assisted: 100 });
  expect(runsOf(reviewed(...Array(10_000).fill(80)))).toHaveLength(20);
});

test.each([
  [[-90], undefined],
  [[70], { games: 1, accuracy: 70 }],
  [[10, 50, 60, -100, 70, 90], { games: 2, accuracy: 80, before: 55 }],
  [[...Array(30).fill(50), ...Array(10).fill(75)], { games: 10, accuracy: 75, before: 50 }],
])('the latest unassisted games are held against as many before', (accuracies, form) => {
  expect(formOf(reviewed(...accuracies))).toEqual(form);
});
