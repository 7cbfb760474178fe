import { expose } from 'comlink';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

let workers: StandInWorker[];
let client: typeof import('../../src/worker/client');
let leaveGame: () => void;
/** Whether the workers still to be started will answer at all. */
let startsAlive: boolean;

/** A worker whose searches end when the test says so. Comlink runs on both sides of it, as in a browser. */
class StandInWorker extends EventTarget {
  readonly searches: { state: unknown; answer: (verdict: string) => void; fail: (error: Error) => void }[] = [];
  alive = startsAlive;
  terminated = false;
  onerror?: () => void;
  private readonly inside = Object.assign(new EventTarget(), {
    postMessage: (data: unknown) => this.deliver(this, data),
  });

  constructor() {
    super();
    workers.push(this);
    const verdict = (_: string, state: unknown) =>
      new Promise((answer, fail) => this.searches.push({ state, answer, fail }));
    expose({ ping: () => undefined, verdict }, this.inside);
  }

  postMessage(data: unknown) {
    this.deliver(this.inside, data);
  }

  terminate() {
    this.terminated = true;
    this.alive = false;
  }

  private deliver(to: EventTarget, data: unknown) {
    if (this.alive) queueMicrotask(() => to.dispatchEvent(new MessageEvent('message', { data })));
  }
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
/** By worker, the questions that reached it. */
const asked = () => workers.map(({ searches }) => searches.map(({ state }) => state));
const terminated = () => workers.map((worker) => worker.terminated);

async function ask(state: string, think = client.think) {
  const stale = new AbortController();
  const question = { outcome: 'waiting', goStale: () => stale.abort(new Error('stale')) };
  think((thinker) => thinker.verdict('bisley', state), stale.signal).then(
    (verdict) => (question.outcome = verdict),
    (error) => (question.outcome = `rejected: ${error.message}`),
  );
  await pass();
  return question;
}

const latestSearch = () => workers.at(-1)!.searches.at(-1)!;

async function answer(verdict: string) {
  latestSearch().answer(verdict);
  await pass();
}

beforeEach(async () => {
  [workers, startsAlive] = [[], true];
  vi.resetModules();
  client = await import('../../src/worker/client');
  leaveGame = client.keepWorker();
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('Worker', StandInWorker);
});
afterEach(() => void vi.useRealTimers());

test('one worker is started when first needed, and is asked one question at a time, in order', async () => {
  expect(workers).toEqual([]);
  const questions = [await ask('a'), await ask('b'), await ask('c')];
  expect(asked()).toEqual([['a']]);
  await answer('solved');
  expect(asked()).toEqual([['a', 'b']]);
  await answer('impossible');
  await answer('unknown');
  expect(questions.map(({ outcome }) => outcome)).toEqual(['solved', 'impossible', 'unknown']);
  expect([asked(), terminated(), vi.getTimerCount()]).toEqual([[['a', 'b', 'c']], [false], 0]);
});

describe('when a game is left', () => {
  test('its idle worker ends', async () => {
    await ask('a');
    await answer('solved');
    leaveGame();
    await pass();
    expect(terminated()).toEqual([true]);
  });

  test('questions that are still wanted are answered first, and the next game gets a new worker', async () => {
    const questions = [await ask('a'), await ask('b')];
    leaveGame();
    client.keepWorker();
    questions.push(await ask('c'));
    for (const verdict of ['solved', 'impossible', 'unknown']) await answer(verdict);
    expect(questions.map(({ outcome }) => outcome)).toEqual(['solved', 'impossible', 'unknown']);
    expect(asked()).toEqual([['a', 'b'], ['c']]);
    expect(terminated()).toEqual([true, false]);
  });

  test('a question from home leaves no worker behind', async () => {
    leaveGame();
    const question = await ask('a');
    await answer('solved');
    expect([question.outcome, terminated()]).toEqual(['solved', [true]]);
  });
});

test('a question asked aside holds no other up, and its worker ends with it', async () => {
  const [deep, quick] = [await ask('deep', client.thinkAside), await ask('quick')];
  await answer('solved');
  expect([deep.outcome, quick.outcome]).toEqual(['waiting', 'solved']);
  workers[0].searches[0].answer('impossible');
  await pass();
  expect([deep.outcome, terminated()]).toEqual(['impossible', [true, false]]);
});

describe('a question that goes stale', () => {
  test('while it waits is never put', async () => {
    const [, waiting] = [await ask('a'), await ask('b'), await ask('c')];
    waiting.goStale();
    await answer('solved');
    expect([waiting.outcome, asked()]).toEqual(['rejected: stale', [['a', 'c']]]);
  });

  test('loses its answer, but keeps the worker if the search ends within the grace', async () => {
    const [first] = [await ask('a'), await ask('b')];
    first.goStale();
    await pass(59);
    await answer('solved');
    await pass(1000);
    expect([first.outcome, asked(), terminated()]).toEqual(['rejected: stale', [['a', 'b']], [false]]);
  });

  test('ends the worker after the grace, and is not put to the next', async () => {
    const [first, second] = [await ask('a'), await ask('b')];
    first.goStale();
    await pass(60);
    expect([first.outcome, asked(), terminated()]).toEqual(['rejected: stale', [['a'], ['b']], [true, false]]);
    await answer('solved');
    expect(second.outcome).toBe('solved');
  });

  test('while the worker is being greeted gets only the grace too', async () => {
    const stale = new AbortController();
    client.think((thinker) => thinker.verdict('bisley', 'a'), stale.signal).catch(() => undefined);
    await Promise.resolve();
    expect(asked()).toEqual([[]]);
    stale.abort();
    await pass(60);
    expect(terminated()).toEqual([true]);
  });

  test('after its answer disturbs no later one', async () => {
    const [first, second] = [await ask('a'), await ask('b')];
    await answer('solved');
    first.goStale();
    await pass();
    expect(vi.getTimerCount()).toBe(1);
    await pass(1000);
    await answer('impossible');
    expect([first.outcome, second.outcome, terminated()]).toEqual(['solved', 'impossible', [false]]);
  });
});

describe('a worker is replaced, and the question put again,', () => {
  async function expectSecondWorkerToAnswer(question: { outcome: string }) {
    expect([terminated(), latestSearch().state, question.outcome]).toEqual([[true, false], 'a', 'waiting']);
    await answer('solved');
    expect(question.outcome).toBe('solved');
  }

  test('when it reports an error', async () => {
    const question = await ask('a');
    workers[0].onerror!();
    await pass();
    await expectSecondWorkerToAnswer(question);
  });

  test('within four seconds when it died unseen between questions', async () => {
    await ask('before');
    await answer('unknown');
    workers[0].alive = false;
    const question = await ask('a');
    await pass(3999);
    expect(terminated()).toEqual([false]);
    await pass(1);
    await expectSecondWorkerToAnswer(question);
  });

  test('when a search has been silent for a minute, and no sooner', async () => {
    const question = await ask('a');
    await pass(59_999);
    expect(terminated()).toEqual([false]);
    await pass(1);
    await expectSecondWorkerToAnswer(question);
  });
});

describe('after three attempts', () => {
  test('a search that throws is rejected with its error, and the next question is answered', async () => {
    const [failing, next] = [await ask('a'), await ask('b')];
    for (const message of ['first', 'second', 'third']) {
      latestSearch().fail(new Error(message));
      await pass();
    }
    await answer('solved');
    expect([failing.outcome, next.outcome]).toEqual(['rejected: third', 'solved']);
    expect(asked()).toEqual([['a'], ['a'], ['a'], ['b']]);
  });

  test('workers that never start are given up', async () => {
    startsAlive = false;
    const question = await ask('a');
    await pass(60_000);
    expect([question.outcome, terminated()]).toEqual(['rejected: The worker does not answer.', [true, true, true]]);
  });
});

test('a worker that has ended is let go, so that it keeps no page in memory', async () => {
  const { thinker } = await client.think(async (thinker) => ({ thinker }));
  await thinker.ping();
  leaveGame();
  await pass();
  expect(() => thinker.ping()).toThrow('released');
});
