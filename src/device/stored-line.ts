import { retryingOnce } from '../storage/database';
import { setAside, storedRecord } from '../storage/games';
import type { Read, Refusal } from '../storage/record';
import type { Host } from '../host/host';
import { type Line, readLine } from '../host/line';
import { isSealed } from '../host/turns';
import { unsaved, writesDone } from './unsaved';

export const UNREACHABLE: Refusal = {
  ok: false,
  reason: 'Storage cannot be read just now. Any saved game is untouched, and stays in the history.',
};

export const heldHost = (id: string): Host | undefined => unsaved.peek().find(({ record }) => record.id === id);

/** The game, unless it is one between phones that is not yet over: nobody may look into that. */
function unsealed(line: Line): Read<Line> {
  const { rules, record, states } = line;
  return isSealed(rules, record, states[record.cursor])
    ? { ok: false, reason: 'A game between phones shows its cards only once it is over.' }
    : { ok: true, value: line };
}

/** A game of the history, or one that storage has refused, to be looked into; undefined if there is none. */
export async function loadLine(id: string): Promise<Read<Line> | undefined> {
  await writesDone();
  const held = heldHost(id);
  if (held) return unsealed(held.now);
  const read = await loadEvenSealed(id);
  return read?.ok ? unsealed(read.value) : read;
}

/** The same for a page that cannot do without it. Throws a RangeError that says why the game cannot be had. */
export async function requireLine(id: string): Promise<Line> {
  const read = await loadLine(id);
  if (!read?.ok) throw new RangeError(read?.reason ?? 'That game is not in the history.');
  return read.value;
}

/** A damaged one is set aside, and a newer one left as it is. */
export async function loadEvenSealed(id: string): Promise<Read<Line> | undefined> {
  await writesDone();
  const stored = await retryingOnce(() => storedRecord(id)).catch(() => UNREACHABLE);
  if (stored === UNREACHABLE) return UNREACHABLE;
  if (stored === undefined) return undefined;
  const read = await readLine(stored);
  if (read.ok && read.value.record.id === id) return read;
  if (!read.ok && read.newer) return { ...read, reason: `A saved game has been left as it is. ${read.reason}` };
  await setAside(id).catch(() => undefined);
  const cause = read.ok ? 'Its “id” is wrong.' : read.reason;
  return { ok: false, reason: `A damaged game has been set aside, and backups still hold it. ${cause}` };
}
