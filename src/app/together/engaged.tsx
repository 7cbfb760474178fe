// While this phone is at a table its screen stays awake, an update waits, and every other page leads back.
import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { specOf } from '../../games/catalog';
import { navigate } from '../../ui/navigation';
import { visible } from '../../ui/visible';
import { standingBanner } from '../notices';
import { isUpdateHeld } from '../update';
import { type TableLink, tableLink } from './session';

/** Long enough for one of its pages to give way to the next. */
const CHANGEOVER_MS = 800;

const pagesOpen = signal(0);
const isEngaged = computed(() => pagesOpen.value > 0 || tableLink.value !== undefined);

export function useEngaged(): void {
  useLayoutEffect(() => {
    pagesOpen.value++;
    return () => void setTimeout(() => pagesOpen.value--, CHANGEOVER_MS);
  }, []);
}

const WayBack = ({ hash, game, playing }: TableLink): JSX.Element => (
  <div class={`banner way-back ${playing ? 'urgent' : ''}`}>
    <p aria-live="polite">
      {playing ? `${specOf(playing).name} is on, and your seat is empty.` : 'The others are at the table.'}
    </p>
    <button class="button primary" onClick={() => navigate(hash, { game, replace: true })}>
      Go back
    </button>
  </div>
);

effect(() => {
  const link = tableLink.value;
  standingBanner.value = link && pagesOpen.value === 0 ? <WayBack {...link} /> : undefined;
  isUpdateHeld.value = isEngaged.value;
});

// A browser lets go of the lock whenever the page is hidden, and may refuse it to save the battery.
effect(() => {
  if (!isEngaged.value || !visible.value) return undefined;
  const asked = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void asked?.then((lock) => lock?.release());
});
