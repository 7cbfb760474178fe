import { turnPage } from './page';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Coach } from '../../src/match/coach';
import { Dealer } from '../../src/match/dealer';
import type { Match } from '../../src/match/match';
import { thinker, type Thinker } from '../../src/worker/thinker';
import { matchOf, TWO_PEOPLE } from './support';

vi.mock('../../src/worker/client', () => ({
  async think(ask: (thinker: Thinker) => Promise<unknown>, stale?: AbortSignal) {
    const answer = await ask(thinker);
    stale?.throwIfAborted();
    return answer;
  },
}));

/** Attaches a coach and a dealer for the length of the test. */
function attach(match: Match) {
  const coach = new Coach(match);
  for (const stop of [coach.start(), new Dealer(match).start()]) onTestFinished(stop);
  return coach;
}

beforeEach(() => {
  turnPage('visible');
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

describe('when the page is hidden', () => {
  async function heldByAda() {
    const match = await matchOf('go-access', 3, { seats: 2 }, TWO_PEOPLE);
    match.holder.value = 0;
    return { match, coach: attach(match) };
  }

  test('the curtain falls on several people, and is still down when the page is back', async () => {
    const { match } = await heldByAda();
    await vi.runAllTimersAsync();
    expect(match.holder.value).toBe(0);
    turnPage('hidden');
    expect(match.holder.value).toBeUndefined();
    turnPage('visible');
    await vi.runAllTimersAsync();
    expect([match.holder.value, match.moves.value]).toEqual([undefined, []]);
  });

  test('one person keeps the phone', async () => {
    const match = await matchOf('go-access', 3);
    attach(match);
    turnPage('hidden');
    expect(match.holder.value).toBe(0);
  });

  test('a hint, which tells of the hand, goes with the cards', async () => {
    const { match, coach } = await heldByAda();
    await coach.hint();
    expect(match.remark.value?.tone).toBe('hint');
    turnPage('hidden');
    expect(match.remark.value).toBeUndefined();
  });

  test('a hint that was on its way is not given', async () => {
    const { match, coach } = await heldByAda();
    const hinting = coach.hint();
    turnPage('hidden');
    await hinting;
    expect(match.remark.value).toBeUndefined();
  });
});

describe('a solution on show', () => {
  async function showing() {
    const match = await matchOf('bisley', 230);
    const coach = attach(match);
    void coach.demonstrate();
    await vi.waitUntil(() => match.cursor.value > 0, { timeout: 60_000 });
    return { match, coach };
  }

  test('is played to the win', async () => {
    const { match, coach } = await showing();
    await vi.runAllTimersAsync();
    expect([match.rules.winners(match.state.value), coach.activity.value]).toEqual([[0], undefined]);
  });

  test('stops when the game is given up', async () => {
    const { match } = await showing();
    match.giveUp();
    await vi.runAllTimersAsync();
    expect(match.remark.value).toBeUndefined();
  });
});
