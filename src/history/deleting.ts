import { promisifyRequest } from 'idb-keyval';
import { transact } from '../storage/database';
import { keysOf, putSummary } from '../storage/games';
import { reviewedIds, reviewKeys } from '../storage/reviews';
import { isSummary } from '../storage/summary';

const BATCH = 250;

/** A game's keys and their values, with its record first and its summary next. */
type Taken = [key: string, value?: unknown][];

/** What it takes to undo a deletion. It is in blobs, which a browser moves to disk when they are large. */
export interface Deleted {
  readonly count: number;
  readonly batches: readonly Blob[];
}

async function read(store: IDBObjectStore, id: string, isReviewed: boolean): Promise<Taken> {
  const keys = [...(await keysOf(store, id)), ...(isReviewed ? reviewKeys(id) : [])];
  const values = await Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))));
  return keys.map((key, index) => (values[index] === undefined ? [key] : [key, values[index]]));
}

/** Deletes all of the games, or none. Whatever names one as a current play is left, and finds it again if it returns. */
export const deleteGames = (ids: readonly string[]): Promise<Deleted> =>
  transact(async (store) => {
    const batches: Blob[] = [];
    const keys: string[] = [];
    const reviewed = await reviewedIds(store);
    for (let done = 0; done < ids.length; done += BATCH) {
      const games = await Promise.all(ids.slice(done, done + BATCH).map((id) => read(store, id, reviewed.has(id))));
      batches.push(new Blob([JSON.stringify(games)]));
      keys.push(...games.flat().map(([key]) => key));
    }
    for (const key of keys) store.delete(key);
    return { count: ids.length, batches };
  });

/** A game of the first release may have been away while the others were listed, so it is listed now. */
async function putBack(store: IDBObjectStore, game: Taken): Promise<void> {
  const [[recordKey], [, summary]] = game;
  if ((await promisifyRequest(store.count(recordKey))) > 0) return;
  for (const [key, value] of game) if (value !== undefined) store.put(value, key);
  if (isSummary(summary)) putSummary(store, summary);
}

/** A game that has been stored again meanwhile is left as it is, so a restoring that fails can be tried again. */
export async function restoreGames({ batches }: Deleted): Promise<void> {
  for (const batch of batches) {
    const games = JSON.parse(await batch.text()) as Taken[];
    await transact((store) => Promise.all(games.map((game) => putBack(store, game))));
  }
}
