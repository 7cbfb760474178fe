// What a guest lets a host put into its history.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { SavedGame } from '../../src/storage/record';
import { FROM_GUEST, type FromHost } from '../../src/together/messages';
import { Wire } from '../../src/together/wire';
import { lineOf, TWO_PEOPLE } from '../host/support';
import { Cable, passing, Visitor } from './support';

const passedOut = ['pass', 'pass', 'pass', 'pass'];
const lan = await lineOf('lan', 7, { seats: TWO_PEOPLE, moves: [...passedOut, 'quit'] });
const finished: SavedGame = { ...lan.record, seat: 1 };
const patience: SavedGame = { ...(await lineOf('bisley', 7)).record, seat: 0, givenUp: true };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function sent(...records: unknown[]) {
  const { ends } = new Cable();
  const visitor = new Visitor('Bob');
  const host = new Wire<FromHost, unknown>(ends[0], FROM_GUEST, vi.fn());
  visitor.guest.attach(ends[1]);
  for (const record of records) host.send({ type: 'record', record });
  await passing(100);
  return { history: visitor.history, fault: visitor.guest.kept.value.fault };
}

test('a finished game is kept as it is', async () => {
  expect(await sent(finished)).toEqual({ history: [finished], fault: undefined });
});

test.each([
  ['no game', { id: 'x' }],
  ['an illegal move', { ...finished, moves: ['pass', 'pass', 'pass', 'quit', 'quit'] }],
  ['a game that goes on', { ...finished, moves: passedOut, cursor: 4 }],
  ['a game of one phone', lan.record],
  ['a patience', patience],
  // Either would take the place of the same game as it really ended.
  ['a game given up after its end', { ...finished, givenUp: true }],
  ['a game given up with moves to redo', { ...finished, givenUp: true, cursor: 2 }],
])('%s is refused', async (_, record) => {
  expect(await sent(record)).toEqual({ history: [], fault: expect.any(String) });
});

test('it cannot count for the streak, answer a challenge, or stay at the top of the history', async () => {
  const occasion = { daily: '2026-01-01', inTime: true, challenge: 'x', screen: { studied: true } };
  const now = Date.now();
  const { history } = await sent({ ...finished, ...occasion, createdAt: 8e15, updatedAt: 8e15 });
  const time = expect.closeTo(now, -3);
  expect(history).toEqual([{ ...finished, createdAt: time, updatedAt: time }]);
});

test('a host cannot fill the history with games that the guest was never at', async () => {
  const { history } = await sent(...Array.from({ length: 100 }, (_, at) => ({ ...finished, id: `game-${at}` })));
  expect(history).toHaveLength(20);
});
