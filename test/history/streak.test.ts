import 'fake-indexeddb/auto';
import { clear, setMany } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { daysAfter } from '../../src/history/days';
import { deleteGames, restoreGames } from '../../src/history/deleting';
import { importBackup } from '../../src/history/import';
import { daysKept, loadRecentDailies, loadStreak, streakOf } from '../../src/history/streak';
import { summarise } from '../../src/host/line';
import { afterTurn } from '../../src/puzzles/tries';
import { database } from '../../src/storage/database';
import { keepTry } from '../../src/storage/puzzles';
import { hostFor, pause } from '../host/support';
import { backupText } from '../support/backups';
import { playedLine } from '../support/games';

const TODAY = '2027-03-01';
const line = await playedLine('solohex', 1, 3);
const ago = (days: number) => daysAfter(TODAY, -days);
const at = (date: string, time = '12:00') => new Date(`${date}T${time}`).getTime();
const daily = (date: string, more = {}) => ({
  ...line.record,
  ...{ id: date, daily: date, updatedAt: at(date), givenUp: true, ...more },
});
const summaryOf = (record) => summarise({ ...line, record });
const importGames = (games: unknown[]) => importBackup([new File([backupText({ games })], 'backup.json')]);
const run = (length: number) => Array.from({ length }, (_, days) => daily(ago(days)));

beforeEach(() => clear(database));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test.each([
  [[], 0, 0, false],
  [[0], 1, 1, true],
  [[1, 2], 2, 2, false],
  [[2, 3], 0, 2, false],
  [[0, 1, 3, 4, 5], 2, 3, true],
  [[-1, 0], 1, 2, true],
])('with the days %j ago kept, the streak is %i and the best %i', (kept, days, best, isTodayKept) => {
  expect(streakOf(new Set(kept.map(ago)), TODAY)).toEqual({ days, best, isTodayKept });
});

describe.each(['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles'])('in %s', (zone) => {
  beforeEach(() => void vi.stubEnv('TZ', zone));
  // The clocks of Los Angeles go forward on the next day.
  const date = '2027-03-13';
  const isKept = (more: object) => daysKept({ tries: [summaryOf(daily(date, more))], puzzles: new Map() }).has(date);

  test('a deal keeps its day if it is played, and ended by the next midnight but one', () => {
    const ends = [at(date, '00:00'), at('2027-03-14', '23:59'), at('2027-03-15', '00:00')];
    expect(ends.map((updatedAt) => isKept({ updatedAt }))).toEqual([true, true, false]);
    expect([isKept({ givenUp: false }), isKept({ cursor: 0 })]).toEqual([false, false]);
  });
});

test('a patience that was stuck on its day keeps it, though it is taken up again next week', async () => {
  const { rules, record, states } = await playedLine('bisley', 1, 300);
  const stuck = states.findIndex((state) => rules.deadEnd!(state) || rules.toAct(state) === undefined);
  let now = at(ago(7));
  const clock = { now: () => now, ticks: () => 0, pause, lull: async () => undefined };
  const host = hostFor({ rules, states, record: { ...record, daily: ago(7), cursor: 0 } }, { clock });
  const goTo = (cursor: number) => (host.change('jump', { cursor }, {}), host.record);
  const keptBy = async (game) => (await importGames([game]), (await loadStreak(ago(7))).days);
  expect(await keptBy(goTo(stuck - 1))).toBe(0);
  const ended = goTo(stuck);
  now = at(TODAY);
  const resumed = goTo(1);
  expect(await keptBy({ ...resumed, id: 'alone' })).toBe(1);
  await clear(database);
  await importGames([ended]);
  expect(await keptBy({ ...ended, inTime: undefined, givenUp: true, updatedAt: now })).toBe(1);
});

test('puzzles count too, solved or not, but not long before or after their day', async () => {
  await importGames([daily(ago(1))]);
  const finish = (date: string, on: string) =>
    keepTry({ puzzle: `lan/${date}`, daily: date, solved: false, at: at(on), endedAt: at(on) });
  await Promise.all([finish(TODAY, TODAY), finish(ago(2), ago(1)), finish(ago(3), TODAY), finish(ago(-5), TODAY)]);
  expect(await loadStreak(TODAY)).toEqual({ days: 3, best: 3, isTodayKept: true });
  expect((await loadStreak(ago(-5))).days).toBe(0);
});

test('an import, a deletion and its undoing keep it true', async () => {
  await importGames(run(5));
  expect((await loadStreak(TODAY)).days).toBe(5);
  const deleted = await deleteGames([ago(2)]);
  expect(await loadStreak(TODAY)).toMatchObject({ days: 2, best: 2 });
  await restoreGames(deleted);
  expect((await loadStreak(TODAY)).days).toBe(5);
});

test('a backup that finishes a deal does not take its date away', async () => {
  await importGames([daily(TODAY, { givenUp: false })]);
  await importGames([daily(TODAY, { daily: undefined })]);
  expect((await loadStreak(TODAY)).days).toBe(1);
});

test('the first release’s dailies are listed once, and after that no summary is read', async () => {
  const others = Array.from({ length: 300 }, (_, index) => ({ ...line.record, id: `0-${index}` }));
  await setMany(
    [...others, ...run(3)].map((record) => [`summary:${record.id}`, summaryOf(record)]),
    database,
  );
  expect((await loadStreak(TODAY)).days).toBe(3);
  const scans = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await loadStreak(TODAY)).days).toBe(3);
  expect(scans.mock.calls.map(([range]) => (range as IDBKeyRange).lower).sort()).toEqual(['daily:', 'puzzled:']);
});

test('one of them that was deleted meanwhile is listed when it comes back', async () => {
  await setMany(
    run(3).map((record) => [`summary:${record.id}`, summaryOf(record)]),
    database,
  );
  const deleted = await deleteGames([ago(1)]);
  expect((await loadStreak(TODAY)).days).toBe(1);
  await restoreGames(deleted);
  expect((await loadStreak(TODAY)).days).toBe(3);
});

test('a puzzle that made up a day in the evening still does so after a flight to the east', async () => {
  vi.stubEnv('TZ', 'Europe/London');
  const subject = { puzzle: 'lan/1', daily: ago(1) };
  const missed = afterTurn(undefined, 'spoiled', subject, at(TODAY, '20:00'));
  await keepTry(missed);
  await keepTry(afterTurn(missed, 'ended', subject, at(TODAY, '20:01')));
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect((await loadStreak(TODAY)).days).toBe(1);
});

test.each([27, 28, 29, 40])('home finds a streak of %i days, and reads old deals only for a long one', async (days) => {
  await importGames([...run(days + 1).slice(1), daily(ago(100))]);
  const recent = await loadRecentDailies(TODAY);
  expect(streakOf(daysKept(recent), TODAY).days).toBe(days);
  expect(recent.tries).toHaveLength(days < 28 ? days : days + 1);
});
