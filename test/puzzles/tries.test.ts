import 'fake-indexeddb/auto';
import { clear, set } from 'idb-keyval';
import { beforeEach, describe, expect, it } from 'vitest';
import { parseLink } from '../../src/app/links';
import { seededRandom, shuffled } from '../../src/engine/random';
import { dailyPuzzleLink } from '../../src/history/daily-puzzle';
import { nameOfMistake, returning } from '../../src/puzzles/due';
import { FIRST_RATING, ratingCourse, ratingOf } from '../../src/puzzles/rating';
import { afterTurn, dateOfPuzzle, subjectOf } from '../../src/puzzles/tries';
import { database } from '../../src/storage/database';
import { puzzleDays } from '../../src/storage/puzzle-days';
import { keepTry, mergeTries, storedTries, type Try } from '../../src/storage/puzzles';
import { LATEST_TIME } from '../../src/storage/record';
import { dayInWords } from '../../src/ui/dates';

const tried = (number: number, solved: boolean, rating = FIRST_RATING): Try => ({
  puzzle: `lan/${number}`,
  at: number,
  solved,
  rating,
});

describe('the rating', () => {
  it('gains more by a hard puzzle, and loses more by an easy one', () => {
    const after = (solved: boolean) => [800, 1600].map((rating) => ratingOf([tried(1, solved, rating)]));
    const course = [...after(false), FIRST_RATING, ...after(true)];
    expect(course).toEqual([...new Set(course)].sort((a, b) => a - b));
  });

  it('finds a player’s strength, whatever order the tries are stored in', () => {
    const random = seededRandom(1);
    const tries = Array.from({ length: 200 }, (_, number) => {
      const rating = 900 + 5 * ((number * 37) % 200);
      return tried(number, random() < 1 / (1 + 10 ** ((rating - 1600) / 400)), rating);
    });
    expect(Math.abs(ratingOf(tries) - 1600)).toBeLessThan(120);
    expect(ratingCourse(shuffled(tries, random))).toEqual(ratingCourse(tries));
  });

  it('counts the first try alone, though another phone took its own for the first', () => {
    const failed = tried(1, false);
    expect(ratingCourse([{ ...failed, at: 9, solved: true }, failed])).toEqual(ratingCourse([failed]));
  });

  it('keeps a failure when the puzzle is then finished, here or after a reload', () => {
    const puzzle = { game: 'lan', number: 20270101, start: null, rating: 1300 } as const;
    const subject = subjectOf(puzzle, [], '2027-01-01');
    const failed = afterTurn(undefined, 'spoiled', subject, 1);
    expect(afterTurn(failed, 'ended', subject, 2)).toEqual({ ...failed, solved: false, endedAt: 2 });
    const again = afterTurn(undefined, 'ended', subjectOf(puzzle, [failed], '2027-01-01'), 3);
    expect(again).toEqual({ puzzle: 'lan/20270101', at: 3, endedAt: 3, solved: false, daily: '2027-01-01' });
  });
});

describe('stored tries', () => {
  beforeEach(() => clear(database));
  const begun = { ...tried(1, false), daily: '2027-01-01' };

  it('make a date done only once its puzzle is ended, by the earliest end', async () => {
    await keepTry(begun);
    expect([...(await puzzleDays())]).toEqual([]);
    await mergeTries([
      { ...begun, at: 7, endedAt: 8, solved: true },
      { ...begun, endedAt: 5 },
    ]);
    expect([...(await puzzleDays())]).toEqual([[begun.daily, { solved: false, endedAt: 5 }]]);
  });

  it('are merged once, never lose their end, and leave out what is damaged', async () => {
    await keepTry({ ...begun, endedAt: 5 });
    await set('try:lan/3@3', 'damaged', database);
    const { added, refused } = await mergeTries([begun, tried(2, true), tried(2, true), { ...begun, at: -1 }, null]);
    expect([added, refused.length]).toEqual([1, 2]);
    expect(await storedTries()).toEqual([{ ...begun, endedAt: 5 }, tried(2, true)]);
  });
});

it('brings a mistake back after three days, two days after a failure, and never once it is solved', () => {
  const day = (date: number, hour = 0) => new Date(2027, 0, date, hour).getTime();
  const mistake = { id: 'a-b', game: 'lan', at: 9, line: 5, judgedAt: day(1, 20) } as const;
  const failed = { puzzle: nameOfMistake(mistake), at: day(6, 9), solved: false };
  const dues = (...tries: Try[]) => returning([mistake], tries).map(({ due }) => due);
  expect([dues(), dues(failed), dues({ ...failed, at: day(8), solved: true }, failed)]).toEqual([
    ['2027-01-04'],
    ['2027-01-08'],
    [],
  ]);
  expect(dues({ ...failed, at: LATEST_TIME }).map(dayInWords)).toHaveLength(1);
});

describe('a puzzle’s link', () => {
  it('keeps to its date in every release', () => {
    expect(['2026-12-31', '2027-01-01'].map(dailyPuzzleLink)).toEqual([
      '#/puzzle/bisley/20261231',
      '#/puzzle/lan/20270101',
    ]);
    const dateOf = (game: 'lan' | 'bisley', number: number) => dateOfPuzzle({ game, number }, '2027-03-05');
    expect(dateOf('lan', 20270101)).toBe('2027-01-01');
    for (const game of ['lan', 'bisley'] as const)
      for (const number of [2027, 20270230, 20271301, 20270306, 120270101])
        expect(dateOf(game, number)).toBeUndefined();
    expect(dateOf('bisley', 20270101)).toBeUndefined();
  });

  it.each([
    '#/puzzle/lan/1234',
    'Try https://x.test/#/Puzzle/LAN/1234.',
    '#/puzzle/lan/1,234/',
    '%23%2Fpuzzle%2Flan%2F1234',
    '#/puzzle/lan/1234?from=chat',
  ])('is read from %s', (link) =>
    expect(parseLink(link)).toEqual({ to: 'puzzles', at: 'puzzle', game: 'lan', number: 1234 }),
  );

  it.each(['lan/0', 'lan/-5', 'lan/1.5', 'lan/1e3', 'lan/abc', 'lan/1000000000', 'lan/1/2', 'solohex'])(
    'refuses %s by name',
    (path) =>
      expect(parseLink(`#/puzzle/${path}`)).toEqual({
        to: 'nowhere',
        reason: expect.stringContaining(`“${path.replace('lan/', '')}”`),
      }),
  );
});
