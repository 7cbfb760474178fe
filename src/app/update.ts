import { computed, signal } from '@preact/signals';
import { unsaved } from '../device/unsaved';
import { acceptUpdate } from './offline';

export const UPDATE_NEWS = 'A new version of Nibble is ready.';

/** Set while this phone is at a table with others. */
export const isUpdateHeld = signal(false);

/** A reload would lose a game that is held only in memory, and cut every connection to another phone. */
export const mayReload = computed(() => unsaved.value.length === 0 && !isUpdateHeld.value);

/** Switches to a waiting release, which reloads the page. */
export const safeUpdate = computed(() => (mayReload.value ? acceptUpdate.value : undefined));

/** Once the player has said Later, only Settings offers the update. */
export const isUpdatePutOff = signal(false);
