import 'fake-indexeddb/auto';
import { clear, set } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { openChallenge } from '../../src/app/compare/accept';
import { makeChallenge } from '../../src/app/compare/challenge';
import { bestLine } from '../../src/app/compare/lines';
import { characterPlayer } from '../../src/app/players';
import { personalBest } from '../../src/compare/personal-best';
import { wholeHands, firstHands } from '../../src/compare/result';
import { deleteGames } from '../../src/history/deleting';
import { type Line, summarise } from '../../src/host/line';
import { database, transact } from '../../src/storage/database';
import { putEntry } from '../../src/storage/games';
import type { SavedGame } from '../../src/storage/record';
import type { Summary } from '../../src/storage/summary';
import { think } from '../../src/worker/client';
import { person } from '../host/support';
import { playedGame, wonPatience } from './support';

vi.mock('../../src/worker/client', async () => {
  const { thinker } = await import('../../src/worker/thinker');
  return { think: vi.fn(async (ask) => ask(thinker)), thinkAside: vi.fn() };
});

vi.mock('../../src/device/hosting', async () => ({ hostOf: (await import('../host/support')).hostFor }));

const { signal } = new AbortController();
const changed = (line: Line, change: Partial<SavedGame>): Line => ({ ...line, record: { ...line.record, ...change } });
const store = (line: Line, change: Partial<Summary> = {}) =>
  transact((records) => putEntry(records, { record: line.record, summary: { ...summarise(line), ...change } }));
const match = await playedGame('input-output', 7, {
  options: { hands: 4 },
  seats: [characterPlayer('B'), person('Ada')],
});

beforeEach(() => clear(database));

test('your best is of games with the same options, played alone, unassisted and to the end', async () => {
  const own = summarise(match);
  const other = (id: string, score: number, change = {}) => store(changed(match, { id }), { score, ...change });
  await store(match);
  expect(await personalBest(own, signal)).toEqual({ value: own.score, isNew: false });
  const others = [{ assisted: true }, { givenUp: true }, { people: 2 }, { status: 'playing' }, { game: 'hexadecimal' }];
  for (const [index, change] of [...others, { options: { ...own.options, hands: 8 } }].entries())
    await other(`unlike-${index}`, 500, change);
  for (let index = 0; index < 300; index++) await other(`worse-${index}`, 1);
  expect(await personalBest(own, signal)).toEqual({ value: own.score, isNew: true });
  expect(await personalBest({ ...own, assisted: true }, signal)).toEqual({ value: 1, isNew: false });
  await other('zz-better', 400, { deal: 9 });
  expect(await personalBest(own, signal)).toEqual({ value: 400, isNew: false });
  await deleteGames(['zz-better']);
  expect((await personalBest(own, signal)).isNew).toBe(true);
});

test('a win that an earlier release stored is counted as a new one is', async () => {
  const old = await wonPatience('bisley', 1);
  const summary = summarise(old);
  await store(old, { counted: undefined });
  const best = await personalBest({ ...summary, id: 'new', counted: 999 }, signal);
  expect(best).toEqual({ value: summary.counted, isNew: false });
});

test('the best plays only the hands that are finished, and goes on from what is kept', async () => {
  const last = async (own: Line) => {
    let line = own;
    vi.mocked(think).mockClear();
    for await (line of bestLine(own, 1, signal))
      expect(wholeHands(line).length).toBeLessThanOrEqual(wholeHands(own).length);
    return { line, asked: vi.mocked(think).mock.calls.length };
  };
  await set('best-lines', 'damaged', database);
  const inThirdHand = changed(match, { cursor: wholeHands(match)[2].end - 1 });
  const early = await last(inThirdHand);
  expect(early.line.record.moves.filter((move) => move === 'next')).toHaveLength(1);
  const whole = await last(match);
  expect(whole.asked).toBe(whole.line.record.cursor - early.line.record.cursor - 2);
  const again = await last(inThirdHand);
  expect([again.line.record.moves, again.asked]).toEqual([firstHands(whole.line, 2).record.moves, 0]);
});

test('a challenge seats you as its sender sat, and its link finds that game again', async () => {
  const link = { ...match.record, challenge: makeChallenge(match.record) };
  const { now } = await openChallenge(link);
  expect(now.record).toMatchObject({ moves: [], assisted: false, challenge: link.challenge });
  expect(now.record.seats).toEqual(match.record.seats.with(1, person('You')));
  for (const line of [now, { ...match, record: { ...match.record, id: now.record.id, challenge: link.challenge } }]) {
    await store(line);
    expect((await openChallenge(link)).record.id).toBe(now.record.id);
  }
  const second = await openChallenge({ ...link, challenge: makeChallenge({ ...match.record, cursor: 3 }) });
  expect(second.record).toMatchObject({ moves: [], assisted: true });
});
