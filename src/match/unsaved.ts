import { signal } from '@preact/signals';
import type { Match } from './match';

/** The games that storage has refused. They are held here, and tried again, until it takes them. */
export const unsaved = signal<readonly Match[]>([]);

/** Why storage last refused. */
export const savingFault = signal('');
