import { summarise } from '../host/line';
import { loadEvenSealed } from '../device/stored-line';
import { unsaved, writesDone } from '../device/unsaved';
import { isPatience } from '../engine/spec';
import { specOf } from '../games/catalog';
import { type Entry, replaceSummaries, storedSummaries } from '../storage/games';
import { isFromNewerRelease } from '../storage/record';
import type { Summary } from '../storage/summary';

export interface History {
  /** The latest first. */
  readonly games: readonly Summary[];
  /** How many games only a newer release can open. */
  readonly newer: number;
}

/** So many games are in memory at once, and stored in one transaction. */
const BATCH = 100;

/**
 * The first edition took a draw for a win, and bits in the pot for lost. Neither touches a patience, a game lost at its
 * end, or a match that ended in profit, and those are spared the replay. No earlier release named a game's people.
 */
function isOutdated({ edition, game, status, givenUp, figures, people, company }: Summary): boolean {
  if (people > 1 && !company) return true;
  if (edition !== undefined || isPatience(specOf(game))) return false;
  return status === 'lost' ? givenUp : status === 'playing' || !(figures.bitsWon > 0);
}

/** A summary is only a digest, so a damaged or outdated one is made again from its game. */
export async function rebuilt(ids: readonly string[]): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (let done = 0; done < ids.length; done += BATCH) {
    const reads = await Promise.all(ids.slice(done, done + BATCH).map(entryOf));
    const entries = reads.filter((entry) => entry !== undefined);
    await replaceSummaries(entries).catch(() => undefined);
    summaries.push(...entries.map(({ summary }) => summary));
  }
  return summaries;
}

async function entryOf(id: string): Promise<Entry | undefined> {
  const read = await loadEvenSealed(id);
  return read?.ok ? { record: read.value.record, summary: summarise(read.value) } : undefined;
}

export async function loadHistory(): Promise<History> {
  await writesDone();
  const { sound, others } = await storedSummaries();
  const damaged = others.filter(([, data]) => !isFromNewerRelease(data)).map(([id]) => id);
  const mended = await rebuilt([...damaged, ...sound.filter(isOutdated).map(({ id }) => id)]);
  const held = unsaved.peek().map((host) => host.entry().summary);
  const byId = new Map([...sound, ...mended, ...held].map((summary) => [summary.id, summary]));
  return {
    games: [...byId.values()].sort((a, b) => b.updatedAt - a.updatedAt),
    newer: others.length - damaged.length,
  };
}
