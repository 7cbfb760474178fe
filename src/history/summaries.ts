import { summarise } from '../match/line';
import { entryOf, writesDone } from '../match/saving';
import { loadLine } from '../match/stored-line';
import { unsaved } from '../match/unsaved';
import { transact } from '../storage/database';
import { putEntry, storedSummaries } from '../storage/games';
import { isFromNewerRelease, isSummary, type Summary } from '../storage/record';

export interface History {
  /** The latest first. */
  readonly games: readonly Summary[];
  /** How many games only a newer release can open. */
  readonly newer: number;
}

/** A summary is only a digest, so a damaged one is made again from its game. */
async function rebuilt(id: string): Promise<Summary | undefined> {
  const read = await loadLine(id);
  if (!read?.ok) return undefined;
  const summary = summarise(read.value);
  await transact((store) => putEntry(store, { record: read.value.record, summary })).catch(() => undefined);
  return summary;
}

export async function loadHistory(): Promise<History> {
  await writesDone();
  const games = new Map<string, Summary>();
  let newer = 0;
  for (const [id, data] of await storedSummaries()) {
    const summary = isSummary(data) ? data : isFromNewerRelease(data) ? undefined : await rebuilt(id);
    if (summary) games.set(id, summary);
    else if (isFromNewerRelease(data)) newer++;
  }
  for (const { summary } of unsaved.peek().map(entryOf)) games.set(summary.id, summary);
  return { games: [...games.values()].sort((a, b) => b.updatedAt - a.updatedAt), newer };
}
