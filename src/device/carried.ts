import type { Host } from '../host/host';
import { newId } from '../storage/format';

// While IndexedDB refuses a game, localStorage holds a copy, for the next page that loads to save.

const PREFIX = 'nibble-carried:';

/** A game's own id may change while it is carried. */
const keys = new WeakMap<Host, string>();

/** False if localStorage refuses it too. */
export function carry(host: Host): boolean {
  const key = keys.get(host) ?? PREFIX + newId();
  try {
    localStorage.setItem(key, JSON.stringify({ record: host.record, base: host.saver?.base }));
  } catch {
    return false;
  }
  keys.set(host, key);
  return true;
}

export function stopCarrying(host: Host): void {
  const key = keys.get(host);
  if (key) localStorage.removeItem(key);
  keys.delete(host);
}

/** The oldest first. Throws where localStorage is forbidden. */
export const carriedKeys = (): string[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort();

/** Has this page carry a game that another did, under a new key, since that window may still write to its own. */
export function carryOn(host: Host, key: string): void {
  if (carry(host)) localStorage.removeItem(key);
  else keys.set(host, key);
}
