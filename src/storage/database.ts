import { signal } from '@preact/signals';
import { promisifyRequest, type UseStore } from 'idb-keyval';

const DATABASE = 'nibble';
const STORE = 'records';
const PATIENCE_MS = 6000;
const PAGE_LENGTH = 250;

/** iOS may drop a page's connection, and then refuse it another until it is reloaded. */
export const isConnectionLost = signal(false);
/** Set by whoever reloads the page for that. */
export const isReloading = signal(false);

let connection: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  // Safari has been known never to answer a request to open.
  const opened = await inTime(promisifyRequest(request));
  opened.onversionchange = () => opened.close();
  isConnectionLost.value = false;
  return opened;
}

async function begin(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opened = await (connection ??= connect());
  return opened.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE);
}

/** WebKit's name for any failure after its storage process has gone. */
const isLoss = (error: unknown): boolean => error instanceof DOMException && error.name === 'UnknownError';

async function reconnect(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  connection = undefined;
  try {
    return await begin(mode);
  } catch (error) {
    if (!isLoss(error)) throw error;
    isConnectionLost.value = true;
    // A page that is going must not carry on as if there were no saved games.
    return isReloading.peek() ? inTime(new Promise(() => undefined)) : Promise.reject(error);
  }
}

/** Writes reach the disk before they count as done, and a connection that the browser has closed is opened again. */
export const database: UseStore = async (mode, use) => {
  const store = await begin(mode).catch(() => reconnect(mode));
  // idb-keyval rejects with the transaction's error, which is still null when a request fails, as over Safari's quota.
  let cause: DOMException | null = null;
  store.transaction.addEventListener('error', ({ target }) => (cause ??= (target as IDBRequest).error));
  try {
    return await use(store);
  } catch (thrown) {
    const error = thrown ?? cause ?? new DOMException('Storage gave up the transaction.', 'AbortError');
    if (isLoss(error)) connection = undefined;
    throw error;
  }
};

/** Rejects if storage takes too long, as it does behind a frozen window's transaction. */
export function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('Storage does not answer.', 'TimeoutError')), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A read that the player is waiting for. If it fails outright, it is tried once more. */
export const retryingOnce = <Result>(read: () => Promise<Result>): Promise<Result> => inTime(read().catch(read));

/** Resolves once all of the work is stored. If any of it fails, none of it is. */
export const transact = <Result>(work: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result> =>
  database('readwrite', async (store) => {
    const working = (async () => work(store))();
    working.catch(() => store.transaction.error ?? store.transaction.abort());
    const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
    return result;
  });

const startingWith = (prefix: string, first = ''): IDBKeyRange => IDBKeyRange.bound(prefix + first, `${prefix}\uffff`);

/** With `first`, only those whose keys go on with that, or with something that sorts after it. */
export const valuesUnder = (prefix: string, first?: string): Promise<unknown[]> =>
  database('readonly', (store) => promisifyRequest<unknown[]>(store.getAll(startingWith(prefix, first))));

const entriesIn = (range: IDBKeyRange, prefix: string, most?: number): Promise<[string, unknown][]> =>
  database('readonly', async (store) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range, most)),
      promisifyRequest<unknown[]>(store.getAll(range, most)),
    ]);
    return keys.map((key, index) => [String(key).slice(prefix.length), values[index]]);
  });

/** Every key with the prefix, less the prefix, and its value. */
export const entriesUnder = (prefix: string): Promise<[string, unknown][]> => entriesIn(startingWith(prefix), prefix);

/** The next few of those entries after the one named. */
export const pageUnder = (prefix: string, after = ''): Promise<[string, unknown][]> =>
  entriesIn(IDBKeyRange.bound(prefix + after, `${prefix}\uffff`, true), prefix, PAGE_LENGTH);

/** Every page in turn, from a reader such as `pageUnder`. */
export async function* pagesOf(
  read: (after?: string) => Promise<[string, unknown][]>,
): AsyncGenerator<[string, unknown][]> {
  for (let page = await read(); page.length > 0; page = await read(page[page.length - 1][0])) yield page;
}

/** For each prefix, whether any key has it. */
export const anyUnder = (prefixes: readonly string[]): Promise<boolean[]> =>
  database('readonly', (store) =>
    Promise.all(
      prefixes.map(async (prefix) => (await promisifyRequest(store.getKey(startingWith(prefix)))) !== undefined),
    ),
  );

export const countUnder = (prefix: string): Promise<number> =>
  database('readonly', (store) => promisifyRequest(store.count(startingWith(prefix))));
