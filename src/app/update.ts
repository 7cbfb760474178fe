import { computed, signal } from '@preact/signals';
import { unsaved } from '../device/unsaved';
import { acceptUpdate } from './offline';

export const UPDATE_NEWS = 'A new version of Nibble is ready.';

/** Switches to a waiting release. That reloads the page, so it is not offered while a game is held only in memory. */
export const safeUpdate = computed(() => (unsaved.value.length === 0 ? acceptUpdate.value : undefined));

/** Once the player has said Later, only Settings offers the update. */
export const isUpdatePutOff = signal(false);
