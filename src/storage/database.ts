import { promisifyRequest, type UseStore } from 'idb-keyval';

const DATABASE = 'nibble';
const STORE = 'records';
/** Safari has been known never to answer a request to open. */
const OPEN_TIMEOUT_MS = 5000;

let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  const opening = new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const timer = setTimeout(() => reject(new Error('Storage does not answer.')), OPEN_TIMEOUT_MS);
    promisifyRequest(request)
      .then((opened) => {
        opened.onversionchange = () => opened.close();
        resolve(opened);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
  opening.catch(() => (connection = undefined));
  return opening;
}

async function begin(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opened = await (connection ??= connect());
  return opened.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE);
}

/** Writes reach the disk before they count as done, and a connection that the browser has closed is opened again. */
export const database: UseStore = async (mode, use) => {
  const store = await begin(mode).catch(() => {
    connection = undefined;
    return begin(mode);
  });
  return use(store);
};

/** Resolves once all of the work is stored. If any of it fails, none of it is. */
export const transact = <Result>(work: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result> =>
  database('readwrite', async (store) => {
    const working = (async () => work(store))();
    working.catch(() => store.transaction.error ?? store.transaction.abort());
    const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
    return result;
  });

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Every key with the prefix, less the prefix, and its value. */
export const entriesUnder = (prefix: string): Promise<[string, unknown][]> =>
  database('readonly', async (store) => {
    const range = startingWith(prefix);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest<unknown[]>(store.getAll(range)),
    ]);
    return keys.map((key, index) => [String(key).slice(prefix.length), values[index]]);
  });
