import { describe, expect, test, vi } from 'vitest';
import type { Pace } from '../../src/client/playback';
import { lesson } from '../../src/games/hexadecimal/screen/lesson';
import { scenes as surgeScenes } from '../../src/games/hexadecimal/screen/surge-scenes';
import type { View } from '../../src/games/hexadecimal/state';
import { scenes as lanScenes } from '../../src/games/lan/screen/play/pace';
import type { GameScreen } from '../../src/games/screen/contract';
import { seededRandom } from '../../src/engine/random';
import { BEAT, bot, hostFor, lineOf, person, sit, table, TWO_PEOPLE } from '../host/support';
import { running, settled, until } from '../host/timers';
import { randomPlay } from '../support/play';

const paced = (scenes: unknown): Partial<Pace<unknown>> => ({
  scenes: (snapshot) =>
    (scenes as NonNullable<GameScreen['scenes']>)(snapshot, { mode: 'play', people: [0] }).map((scene) => ({
      ...scene,
      ms: scene.beats * BEAT,
    })),
});

describe('the bots', () => {
  async function afterPassing() {
    const sitting = await table('lan', 1);
    running(sitting.client);
    await sitting.client.play('pass');
    return sitting;
  }

  test('move one beat apart, and never ahead of the screen', async () => {
    const { host, client } = await afterPassing();
    const times = [Date.now()];
    for (const cursor of [2, 3]) {
      await until(() => client.cursor.value === cursor);
      expect(host.record.cursor).toBe(cursor);
      times.push(Date.now());
    }
    expect([times[1] - times[0], times[2] - times[1]]).toEqual([BEAT, BEAT]);
  });

  test('wait while the page is hidden', async () => {
    const { client, isVisible } = await afterPassing();
    isVisible.value = false;
    await settled();
    expect(client.cursor.value).toBe(1);
    isVisible.value = true;
    await settled();
    expect(client.cursor.value).toBe(4);
  });

  test('are skipped up to the player’s decision, with a recap, and then slow down again', async () => {
    const { client } = await afterPassing();
    const start = Date.now();
    client.playback.skip();
    await until(() => client.cursor.value === 4);
    expect(Date.now() - start).toBeLessThan(BEAT / 10);
    expect(client.playback.recap.value).toEqual(await client.log(1));
    await client.play('pass');
    const { cursor } = client.shown.value;
    await vi.advanceTimersByTimeAsync(BEAT / 2);
    expect(client.cursor.value).toBe(cursor);
  });

  test('leave no recap over a game that they have played among themselves', async () => {
    const { client } = await table('go-access', 3, { options: { seats: 2 }, seats: [bot('Ada'), bot('Bob')] });
    running(client);
    client.playback.skip();
    await settled();
    expect([client.over.value, client.playback.recap.value]).toEqual([true, undefined]);
  });

  test('go on when a phone that has fallen behind skips', async () => {
    const host = hostFor(await lineOf('lan', 1, { seats: [person('Ada'), bot('B'), bot('C'), person('Di')] }));
    const ada = await sit(host, { people: [0] });
    const di = await sit(host, { people: [3], isOwn: false, pace: { scenes: () => [{ ms: BEAT }] } });
    di.isVisible.value = false;
    for (const { client } of [ada, di]) running(client);
    await ada.client.play('pass');
    await until(() => host.record.cursor === 2);
    expect(di.client.cursor.value).toBe(1);
    di.isVisible.value = true;
    di.client.playback.skip();
    await settled();
    expect([host.record.cursor, di.client.cursor.value]).toEqual([3, 3]);
  });

  test('try again when the worker fails, and say so', async () => {
    const think = vi.fn().mockRejectedValueOnce(new Error('Dead.')).mockResolvedValue({ move: 'pass' });
    const { client } = await table('lan', 1, { moves: ['pass'] }, { think });
    running(client);
    await vi.advanceTimersByTimeAsync(BEAT);
    expect([client.cursor.value, client.remark.value?.tone]).toEqual([1, 'warning']);
    await settled();
    expect(client.cursor.value).toBe(4);
  });
});

describe('a power surge', () => {
  const script = [
    ...(lesson.prelude ?? []),
    ...lesson.steps.flatMap(({ moves = [], replies = [] }) => [...moves, ...replies]),
  ];

  async function surging(seats = TWO_PEOPLE) {
    const host = hostFor(await lineOf('hexadecimal', lesson.deal, { options: lesson.options, seats, moves: script }));
    const sitting = await sit(host, { pace: paced(surgeScenes) });
    running(sitting.client);
    return { host, ...sitting };
  }

  test('is in the log only as far as it has been played back', async () => {
    const { client } = await surging();
    const { log, fresh } = client.view.value as View;
    const from = client.cursor.value - 1;
    const logged = async () => log.slice(fresh, fresh + (await client.log(from)).length).map(({ type }) => type);
    const seen = new Set<string>();
    for (; client.playback.scene.value; await vi.advanceTimersToNextTimerAsync()) seen.add((await logged()).join());
    expect([...seen]).toEqual(['bet,show,show', 'bet,show,show,heat']);
    expect((await logged()).join()).toBe('bet,show,show,heat,award');
  });

  test('is resumed where it had got to, and can be skipped and watched again', async () => {
    const { host, client } = await surging();
    await until(() => client.playback.at.value === 3);
    const { playback } = (await sit(hostFor(host.now), { pace: paced(surgeScenes) })).client;
    expect(playback.at.value).toBe(3);
    playback.goTo(Infinity);
    expect(playback.isInSuspense.value).toBe(false);
    playback.goTo(0);
    expect(playback.isInSuspense.value).toBe(true);
  });

  test('is seen to its end on one phone, though another has dealt the next hand', async () => {
    const { host } = await surging();
    const [ada, bob] = await Promise.all(
      [0, 1].map((seat) => sit(host, { people: [seat], isOwn: false, pace: paced(surgeScenes) })),
    );
    running(ada.client);
    await bob.client.play('next');
    expect([ada.client.cursor.value, bob.client.cursor.value]).toEqual([script.length, script.length + 1]);
    await settled();
    expect(ada.client.cursor.value).toBe(script.length + 1);
  });
});

test('a skip to the end of a LAN hand ends in a recap that has the result', async () => {
  const host = hostFor(
    await lineOf('lan', 1, {
      seats: [person('Ada'), bot('B'), bot('C'), bot('D')],
      moves: ['bid:1n', 'pass', 'pass', 'pass'],
    }),
  );
  const { client } = await sit(host, { pace: paced(lanScenes) });
  running(client);
  client.handOver();
  client.playback.skip();
  await until(() => client.turn.value.of === 'table');
  expect(client.playback.isInSuspense.value).toBe(false);
  expect(client.playback.recap.value).toEqual(await client.log(4));
});

test('LAN’s result is not told until the sixteenth trick has been seen', async () => {
  const seats = ['A', 'B', 'C', 'D'].map(person);
  const auction = ['bid:1n', 'pass', 'pass', 'pass'];
  const { rules, states } = await lineOf('lan', 1, { moves: auction });
  const { moves } = randomPlay(rules, states.at(-1), seededRandom(1), 64);
  const host = hostFor(await lineOf('lan', 1, { seats, moves: [...auction, ...moves.slice(0, -1)] }));
  const { client } = await sit(host, { people: [rules.toAct(host.now.state)!], pace: paced(lanScenes) });
  running(client);
  await client.play(moves[63]);
  expect(client.playback.told.value).toHaveLength(2);
  await settled();
  expect(client.playback.told.value).toHaveLength(3);
});

test('a person’s move shows on another phone at once, though the one before is still being acted out', async () => {
  const host = hostFor(await lineOf('lan', 1, { seats: [person('Ada'), person('Bob'), person('Cy'), bot('D')] }));
  const pace = { scenes: () => [{ ms: BEAT }] };
  const [ada, bob, cy] = await Promise.all([0, 1, 2].map((seat) => sit(host, { people: [seat], isOwn: false, pace })));
  await ada.client.play('pass');
  await bob.client.play('pass');
  expect([ada, bob, cy].map(({ client }) => client.cursor.value)).toEqual([2, 2, 2]);
});
