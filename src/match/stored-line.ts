import { setAside, storedRecord } from '../storage/games';
import type { Read } from '../storage/record';
import { type Line, readLine } from './line';
import { writesDone } from './saving';

/** A stored game; undefined if storage has none to give. A damaged one is set aside, and a newer one left as it is. */
export async function loadLine(id: string): Promise<Read<Line> | undefined> {
  await writesDone();
  const stored = await storedRecord(id).catch(() => undefined);
  if (stored === undefined) return undefined;
  const read = await readLine(stored);
  if (read.ok && read.value.record.id === id) return read;
  if (!read.ok && read.newer) return { ...read, reason: `A saved game has been left as it is. ${read.reason}` };
  await setAside(id).catch(() => undefined);
  const cause = read.ok ? 'Its “id” is wrong.' : read.reason;
  return { ok: false, reason: `A damaged game has been set aside, and backups still hold it. ${cause}` };
}
