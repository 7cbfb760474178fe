import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { Help } from '../../src/client/help';
import { Tutor } from '../../src/client/tutor';
import { GAMES } from '../../src/games/catalog';
import type { Lesson } from '../../src/games/screen/contract';
import { decisionsIn } from '../../src/review/decisions';
import { hostFor, lineOf, sit, table } from '../host/support';
import { running, settled, until } from '../host/timers';

describe('a solution on show', () => {
  async function showing() {
    const sitting = await table('bisley', 230, {}, { aids: () => new Set(['safeFoundations']) });
    const help = new Help(sitting);
    running(sitting.client);
    await help.demonstrate();
    await until(() => sitting.client.cursor.value === 2);
    return { ...sitting, help };
  }

  test('is played to the win, with no aid in its way', async () => {
    const { host, client } = await showing();
    await settled();
    expect(client.shown.value).toMatchObject({ winners: [0], recital: null });
    expect(host.record).toMatchObject({ assisted: true, automatic: [] });
  });

  test('is not the player’s to be judged on, but what they play in its place is', async () => {
    const { host, client, help } = await showing();
    const judged = () => decisionsIn(host.now, { number: 1, from: 0, to: host.record.cursor, isBrokenOff: true }, 0);
    await help.stop();
    expect(judged()).toEqual([]);
    await client.undo();
    await client.play(host.record.moves[1]);
    await help.demonstrate();
    await settled();
    expect([client.shown.value.winners, judged()]).toEqual([[0], [{ from: 1, to: 2 }]]);
  });

  test('goes on when another phone leaves', async () => {
    const { host, client } = await showing();
    await (await sit(host, { people: [], isOwn: false })).ask('leave');
    await settled();
    expect(client.shown.value.winners).toEqual([0]);
  });

  test.each(['giveUp', 'undo', 'stop', 'hint'] as const)('ends at %s', async (action) => {
    const { client, help } = await showing();
    await (action === 'stop' || action === 'hint' ? help[action]() : client[action]());
    const { cursor } = client.shown.value;
    await settled();
    expect(client.shown.value).toMatchObject({ cursor, recital: null });
  });
});

test('the light follows the position while it is on, and marks the game as assisted', async () => {
  const sitting = await table('bisley', 9);
  const [help, isOn] = [new Help(sitting), signal(false)];
  running({ start: () => help.start(isOn, queueMicrotask) });
  expect([help.verdict.value, sitting.host.record.assisted]).toEqual([undefined, false]);
  isOn.value = true;
  expect(help.verdict.value).toBe('thinking');
  await until(() => help.verdict.value === 'impossible');
  expect(sitting.host.record.assisted).toBe(true);
  void sitting.client.play(sitting.client.moves.value[0]);
  expect(help.verdict.value).toBe('thinking');
  isOn.value = false;
  await settled();
  expect(help.verdict.value).toBeUndefined();
});

test('a search that breaks down is reported, and the game stays unassisted', async () => {
  const sitting = await table('bisley', 230, {}, { think: vi.fn().mockRejectedValue(new Error('Dead.')) });
  const help = new Help(sitting);
  await help.hint();
  expect([sitting.client.remark.value?.tone, sitting.host.record.assisted, help.isThinking.value]).toEqual([
    'warning',
    false,
    false,
  ]);
});

test.each(GAMES)('the lesson of $name lets only its own moves through, and comes to its end', async ({ id }) => {
  const { lesson }: { lesson: Lesson } = await import(`../../src/games/${id}/screen/lesson.ts`);
  const host = hostFor(await lineOf(id, lesson.deal, { options: lesson.options, moves: lesson.prelude }), {}, 'learn');
  const tutor = new Tutor(lesson.steps);
  const sitting = await sit(host, { objection: tutor.objection });
  const { client } = sitting;
  running(client);
  running({ start: () => tutor.start(sitting) });
  for (const [index, { moves }] of lesson.steps.entries()) {
    expect([tutor.index.value, client.remark.value?.move]).toEqual([index, moves?.join(' ')]);
    const other = client.moves.value.find((move) => move !== moves?.[0]);
    if (other) expect(await client.play(other)).toBe(false);
    if (moves) await client.play(...moves);
    else tutor.readOn(sitting);
    await settled();
  }
  const script = lesson.steps.flatMap(({ moves = [], replies = [] }) => [...moves, ...replies]);
  expect([tutor.stage.value, host.record.moves]).toEqual(['ended', [...(lesson.prelude ?? []), ...script]]);
});
