import { wrap } from 'comlink';
import type { Thinker } from './thinker';

/** A search that is no longer wanted gets this long to finish, since a fresh worker starts cold. */
const GRACE_MS = 60;
/** A worker can die without a word, so silence for this long counts as death. */
const PING_MS = 4000;
const SEARCH_MS = 60_000;
const ATTEMPTS = 3;

interface Connection {
  readonly worker: Worker;
  readonly thinker: Thinker;
}

let connection: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, thinker: wrap<Thinker>(worker) };
}

function attempt<Answer>(ask: (thinker: Thinker) => Promise<Answer>, stale?: AbortSignal): Promise<Answer> {
  const { worker, thinker } = (connection ??= connect());
  let timer: number | undefined;
  let abandon = (): void => undefined;
  return new Promise<Answer>((resolve, reject) => {
    const allow = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => reject(new Error('The worker does not answer.')), ms);
    };
    abandon = () => allow(GRACE_MS);
    stale?.addEventListener('abort', abandon);
    worker.onerror = () => reject(new Error('The worker failed.'));
    allow(PING_MS);
    thinker
      .ping()
      .then(() => {
        if (!stale?.aborted) allow(SEARCH_MS);
        return ask(thinker);
      })
      .then(resolve, reject);
  })
    .catch((error: unknown) => {
      worker.terminate();
      connection = undefined;
      throw error;
    })
    .finally(() => {
      clearTimeout(timer);
      stale?.removeEventListener('abort', abandon);
    });
}

/**
 * Puts one question at a time to the worker, and replaces a worker that has died. Once `stale` is aborted the search
 * is dropped and the promise rejects, so an answer is never used for a position that has passed.
 */
export function think<Answer>(ask: (thinker: Thinker) => Promise<Answer>, stale?: AbortSignal): Promise<Answer> {
  const answer = queue.then(async () => {
    for (let attempts = 1; ; attempts++) {
      stale?.throwIfAborted();
      try {
        const result = await attempt(ask, stale);
        stale?.throwIfAborted();
        return result;
      } catch (error) {
        if (attempts === ATTEMPTS) throw error;
      }
    }
  });
  queue = answer.catch(() => undefined);
  return answer;
}
