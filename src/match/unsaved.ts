import { signal } from '@preact/signals';
import { inTime } from '../storage/database';
import type { Match } from './match';

/** The games that storage has refused. They are held here, and tried again, until it takes them. */
export const unsaved = signal<readonly Match[]>([]);

/** Why storage last refused. */
export const savingFault = signal('');

const underWay = new Set<Promise<unknown>>();

export function trackWrite(write: Promise<void>): void {
  const waited = inTime(write)
    .catch(() => undefined)
    .finally(() => underWay.delete(waited));
  underWay.add(waited);
}

/** Resolves when every game is either stored or listed as unsaved. */
export const writesDone = (): Promise<unknown> => Promise.all(underWay);
