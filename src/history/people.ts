// The people whom the app remembers are those of the history and of the last set-ups. Nothing else keeps a name.
import { get, set } from 'idb-keyval';
import { writesDone } from '../device/unsaved';
import { type Gathering, listedGatherings } from '../storage/company';
import { database } from '../storage/database';
import { isOwnName, reading, tidied } from '../storage/names';
import { readSetups } from '../storage/setups';
import { loadHistory } from './summaries';

/** Set once the games of earlier releases, which made no such listing, are listed too. */
const ALL_LISTED = 'company-listed';

async function gatherings(): Promise<Gathering[]> {
  await writesDone();
  if (!(await get<unknown>(ALL_LISTED, database))) {
    // It makes their summaries again, which lists them.
    await loadHistory();
    await set(ALL_LISTED, true, database);
  }
  return listedGatherings();
}

/** Those last played with come first, each as their name was last written. Without storage, only the set-ups' people. */
export async function knownPeople(): Promise<string[]> {
  const games = (await gatherings().catch(() => [])).sort((a, b) => b.updatedAt - a.updatedAt);
  const seated = Object.values(readSetups()).flatMap(({ seats }) => seats.filter(({ kind }) => kind === 'person'));
  const names = new Set([...games.flatMap(({ company = [] }) => company), ...seated].map(({ name }) => name));
  const people = new Map<string, string>();
  for (const name of names) if (isOwnName(name) && !people.has(reading(name))) people.set(reading(name), tidied(name));
  return [...people.values()];
}
