import { describe, expect, it, vi } from 'vitest';
import { type Ending, isMade } from '../../src/games/lan/puzzle/ending';
import { setter } from '../../src/games/lan/puzzle/setter';
import type { Surroundings } from '../../src/host/surroundings';
import { Attempt } from '../../src/puzzles/attempt';
import { lineOf } from '../../src/puzzles/line';
import { makePuzzle } from '../../src/puzzles/setting';
import type { Turn } from '../../src/puzzles/tries';
import { hostFor, sit } from '../host/support';

async function open(more: Partial<Surroundings> = {}, stay = 0) {
  const puzzle = await makePuzzle('lan', 2);
  const host = hostFor(await lineOf(puzzle), more, 'learn');
  const turns: Turn[] = [];
  const attempt = new Attempt('lan', host, (turn) => turns.push(turn));
  const { client } = await sit(host, { objection: attempt.objection, pace: { stay: () => stay } });
  client.start();
  const ending = () => host.now.state as Ending;
  const right = () => setter.solve(ending()).moves[0];
  const wrong = () => client.moves.value.find((card) => setter.rule(ending(), card).verdict === 'wrong')!;
  const ruled = () => vi.waitUntil(() => attempt.stage.value !== 'asked', { interval: 1, timeout: 20_000 });
  const rest = () => vi.waitUntil(() => host.now.recital.length === 0, { interval: 1, timeout: 20_000 });
  const play = (card: string) => client.play(card).then(ruled).then(rest);
  return { attempt, client, turns, ending, right, wrong, ruled, rest, play };
}

describe('an attempt', () => {
  it('is answered by the defence until it is solved', async () => {
    const { attempt, turns, ending, right, play } = await open();
    while (attempt.stage.value === 'solving') await play(right());
    expect([attempt.stage.value, turns, isMade(ending())]).toEqual(['solved', ['ended'], true]);
  });

  it('stops at a wrong card, shows why, and goes back to just before it', async () => {
    const { attempt, client, turns, ending, right, wrong, rest, play } = await open();
    await play(right());
    while (!wrong()) await play(right());
    const before = ending();
    await play(wrong());
    expect([attempt.stage.value, turns]).toEqual(['wrong', ['spoiled']]);
    attempt.showWhy();
    await rest();
    expect([client.over.value, isMade(ending())]).toEqual([true, false]);
    attempt.retry();
    expect([attempt.stage.value, ending()]).toEqual(['solving', before]);
  });

  it('counts no card that the rules refuse', async () => {
    const { attempt, client, turns, ending } = await open();
    expect(await client.play(ending().hands[1][0])).toBe(false);
    expect([attempt.stage.value, turns, client.cursor.value]).toEqual(['solving', [], 0]);
  });

  it('nudges first and points second, even while the defence has yet to answer', async () => {
    const { attempt, client, turns, right, ruled } = await open({}, 60_000);
    await client.play(right()).then(ruled);
    await attempt.hint();
    expect([attempt.pointed.value, turns, client.cursor.value]).toEqual([undefined, ['spoiled'], 2]);
    await attempt.hint();
    expect(attempt.pointed.value).toBe(right());
  });

  it('plays the solution in place of a wrong card, and takes no move meanwhile', async () => {
    const { attempt, client, turns, ending, right, wrong, rest, play } = await open();
    const key = right();
    await play(wrong());
    await attempt.showSolution();
    expect(await client.play(key)).toBe(false);
    await rest();
    expect([attempt.stage.value, turns.at(-1), isMade(ending())]).toEqual(['shown', 'ended', true]);
  });

  it('takes a move back uncounted if the worker fails', async () => {
    const { attempt, client, turns, wrong, play } = await open({ think: () => Promise.reject(new Error('Gone.')) });
    await play(wrong());
    expect([attempt.stage.value, turns, client.cursor.value]).toEqual(['solving', [], 0]);
  });
});
