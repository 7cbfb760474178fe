import { effect, type Signal, signal } from '@preact/signals';
import { settings } from '../storage/settings';
import { look } from '../table/look';

function watched(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** Keeps the document and the table in step with the settings, and with the system's. */
export function startAppearance(): void {
  const prefersDark = watched('(prefers-color-scheme: dark)');
  const prefersCalm = watched('(prefers-reduced-motion: reduce)');
  effect(() => {
    const { theme, fourColour, decimals, bridge, leftHanded, reducedMotion, reactions } = settings.value;
    const calm = reducedMotion || prefersCalm.value;
    const root = document.documentElement;
    root.dataset.theme = theme === 'auto' ? (prefersDark.value ? 'dark' : 'light') : theme;
    root.toggleAttribute('data-four-colour', fourColour);
    root.toggleAttribute('data-left-handed', leftHanded);
    root.toggleAttribute('data-calm', calm);
    look.value = { decimals, bridge, leftHanded, calm, reactions };
  });
}
