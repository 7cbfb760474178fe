import { type ProxyMethods, releaseProxy, wrap } from 'comlink';
import type { Thinker } from './thinker';
import workerUrl from './worker?worker&url';

/** A search that is no longer wanted gets this long to finish, since a fresh worker starts cold. */
const GRACE_MS = 60;
/** A worker can die without a word, so silence for this long counts as death. */
const PING_MS = 4000;
const SEARCH_MS = 60_000;
const ATTEMPTS = 3;

interface Connection {
  readonly worker: Worker;
  readonly thinker: Thinker & ProxyMethods;
}

type Question<Answer> = (thinker: Thinker) => Promise<Answer>;

function connect(): Connection {
  const worker = new Worker(workerUrl, { type: 'module' });
  return { worker, thinker: wrap<Thinker>(worker) };
}

/** A worker and the questions that wait for it. Unless it is kept, it ends after each, which gives its memory back. */
class Desk {
  private connection?: Connection;
  private queue: Promise<unknown> = Promise.resolve();
  private keepers = 0;

  /**
   * Puts one question at a time to the worker, and replaces a worker that has died. Once `stale` is aborted the search
   * is dropped and the promise rejects, so an answer is never used for a position that has passed.
   */
  readonly think = <Answer>(ask: Question<Answer>, stale?: AbortSignal): Promise<Answer> => {
    const answer = this.queue.then(async () => {
      for (let attempts = 1; ; attempts++) {
        stale?.throwIfAborted();
        try {
          const result = await this.attempt(ask, stale);
          stale?.throwIfAborted();
          return result;
        } catch (error) {
          if (attempts === ATTEMPTS) throw error;
        }
      }
    });
    this.queue = answer.catch(() => undefined).then(() => this.keepers === 0 && this.end());
    return answer;
  };

  /**
   * Keeps the worker warm, until the returned function is called. It then ends after the questions asked so far, even if
   * it has a new keeper by then: one game's tables are of no use to the next.
   */
  readonly keep = (): (() => void) => {
    this.keepers++;
    return () => {
      this.keepers--;
      this.queue = this.queue.then(() => this.end());
    };
  };

  private end(): void {
    this.connection?.worker.terminate();
    // Comlink holds a worker until then, and with it the last question and the page that asked it.
    this.connection?.thinker[releaseProxy]();
    this.connection = undefined;
  }

  private attempt<Answer>(ask: Question<Answer>, stale?: AbortSignal): Promise<Answer> {
    const { worker, thinker } = (this.connection ??= connect());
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
        this.end();
        throw error;
      })
      .finally(() => {
        clearTimeout(timer);
        stale?.removeEventListener('abort', abandon);
      });
  }
}

export const { think, keep: keepWorker } = new Desk();
/** For a search that may take seconds, and must hold nothing up. */
export const thinkAside = new Desk().think;
