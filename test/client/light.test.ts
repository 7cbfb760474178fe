import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { Help } from '../../src/client/help';
import { rules } from '../../src/games/solohex/rules';
import { searches } from '../../src/games/solohex/solver/searches';
import type { Surroundings } from '../../src/host/surroundings';
import { table, think } from '../host/support';
import { running, settled } from '../host/timers';

const options = { draw: 3 };
const solution = searches.ponder(rules.start({ deal: 1, options }));
/** All but the end of a win. */
const opening = solution.verdict === 'solved' ? solution.moves.slice(0, -70) : [];

/** A worker whose quick search never tells. */
const unsure: Surroundings['think'] = (ask, stale) =>
  think((thinker) => ask({ ...thinker, verdict: async () => 'unknown' }), stale);

async function lit(aside = think, moves: readonly string[] = []) {
  const thinkAside = vi.fn(aside) as typeof think;
  const aids = () => new Set(['safeFoundations']);
  const sitting = await table('solohex', 1, { options, moves }, { aids, think: unsure, thinkAside });
  const [help, isOn] = [new Help(sitting), signal(true)];
  running(sitting.client);
  running({ start: () => help.start(isOn, queueMicrotask) });
  await vi.advanceTimersByTimeAsync(0);
  expect(help.verdict.value).toBe('pondering');
  return { ...sitting, help, isOn, thinkAside };
}

/** A worker whose searches end when the test says so, wanted or not. */
function slowWorker() {
  const answers: ((solution: unknown) => void)[] = [];
  const signals: AbortSignal[] = [];
  const thinkAside = (async (_, stale) => {
    stale.throwIfAborted();
    signals.push(stale);
    return new Promise<unknown>((answer) => answers.push(answer));
  }) as typeof think;
  return { answers, thinkAside, dropped: () => signals.map(({ aborted }) => aborted) };
}

describe('a win that only the deep search finds', () => {
  test('is kept to by the peeking hints and the light, to the end', async () => {
    const { client, ask, help, thinkAside } = await lit(think, opening);
    for (let moves = 0; moves < 200 && client.shown.value.turn.of !== 'nobody'; moves++) {
      await settled();
      expect(help.verdict.value).toBe('solved');
      await client.play((await ask('peek')).move!);
    }
    expect(client.shown.value.winners).toEqual([0]);
    expect(thinkAside).toHaveBeenCalledOnce();
  });

  test('is known to the rewind, and can be shown', async () => {
    const { client, ask, help } = await lit(think, opening);
    await settled();
    expect(await ask('rewind')).toEqual({ to: 'here' });
    await help.demonstrate();
    await settled();
    expect(client.shown.value.winners).toEqual([0]);
  });
});

test('a loss that only the deep search proves holds for all the coach, and for what follows', async () => {
  const { answers, thinkAside } = slowWorker();
  const { client, ask, help } = await lit(thinkAside);
  await settled();
  answers[0]({ verdict: 'impossible' });
  await settled();
  expect(help.verdict.value).toBe('impossible');
  await client.play('draw');
  await settled();
  expect([help.verdict.value, await ask('demonstrate')]).toEqual(['impossible', 'impossible']);
  expect(await ask('rewind')).toEqual({ to: 'nowhere', next: 'impossible' });
  expect(await ask('peek')).toEqual(searches.peek(rules.start({ deal: 1125 })));
  expect(answers).toHaveLength(1);
});

test('hints and moves do not wait for the deep search, and its late answer is not shown', async () => {
  const { answers, thinkAside } = slowWorker();
  const { client, help } = await lit(thinkAside);
  await settled();
  await help.hint();
  expect([client.remark.value?.tone, help.verdict.value]).toEqual(['hint', 'pondering']);
  await client.play('draw');
  await settled();
  answers[0]({ verdict: 'impossible' });
  await settled();
  expect([answers.length, help.verdict.value]).toEqual([2, 'pondering']);
});

test.each(['isVisible', 'isOn'] as const)(
  'the deep search stops while %s is false, and then begins again',
  async (name) => {
    const { answers, thinkAside, dropped } = slowWorker();
    const sitting = await lit(thinkAside);
    await settled();
    sitting[name].value = false;
    await settled();
    expect(dropped()).toEqual([true]);
    sitting[name].value = true;
    await settled();
    expect(dropped()).toEqual([true, false]);
    answers[1]({ verdict: 'solved', moves: [] });
    await settled();
    expect(sitting.help.verdict.value).toBe('solved');
  },
);

test('leaving drops the deep search', async () => {
  const { thinkAside, dropped } = slowWorker();
  const { ask } = await lit(thinkAside);
  await settled();
  await ask('leave');
  expect(dropped()).toEqual([true]);
});

test('a position that does not stand is not searched deeply', async () => {
  const { answers, thinkAside } = slowWorker();
  const { client } = await lit(thinkAside);
  await client.play('draw');
  await settled();
  expect(answers).toHaveLength(1);
});

test('the light says when the deep search gives up, and that search is made only once', async () => {
  const { answers, thinkAside } = slowWorker();
  const { help, isOn } = await lit(thinkAside);
  await settled();
  answers[0]({ verdict: 'unknown' });
  await settled();
  for (const on of [false, true]) isOn.value = on;
  await settled();
  expect([answers.length, help.verdict.value]).toEqual([1, 'unknown']);
});

test('a deep search that breaks down leaves the light not knowing', async () => {
  const { help } = await lit(() => Promise.reject(new Error('Dead.')));
  await settled();
  expect(help.verdict.value).toBe('unknown');
});
