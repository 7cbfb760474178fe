import { get, set } from 'idb-keyval';
import { database, pagesOf, transact } from '../storage/database';
import { getSummary, pageOfSummaries } from '../storage/games';
import { isSummary, type Summary } from '../storage/summary';

/** Keys that the first release did not write. */
export interface Listing {
  /** The key that is set once its games have them too. */
  readonly mark: string;
  readonly isFor: (summary: Summary) => boolean;
  readonly list: (store: IDBObjectStore, summary: Summary) => void;
}

const underWay = new Map<Listing, Promise<void>>();

/** A page at a time, so that no move waits long to be saved. A game may have changed or gone since its page was read. */
async function listAll({ mark, isFor, list }: Listing): Promise<void> {
  if (await get<unknown>(mark, database)) return;
  for await (const page of pagesOf(pageOfSummaries)) {
    const wanted = page.filter(([, data]) => isSummary(data) && isFor(data));
    if (wanted.length === 0) continue;
    await transact(async (store) => {
      for (const summary of await Promise.all(wanted.map(([id]) => getSummary(store, id))))
        if (summary) list(store, summary);
    });
  }
  await set(mark, true, database);
}

/** Resolves when every game is listed, or storage has refused. */
export function completeListing(listing: Listing): Promise<void> {
  const work =
    underWay.get(listing) ??
    listAll(listing)
      .catch(() => undefined)
      .finally(() => underWay.delete(listing));
  underWay.set(listing, work);
  return work;
}
