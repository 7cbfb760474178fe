import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';

/** Whether this copy works with no network: `ready` once a service worker holds all of it. */
export const offline = signal<'preparing' | 'ready' | 'insecure' | 'unavailable'>('preparing');

/** Set while a new release waits. Calling it switches to that release. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** A browser may empty the cache and keep the worker, so the cache is asked too. */
async function isCached(): Promise<boolean> {
  const files = [new URL('index.html', location.href).href, import.meta.url];
  const found = await Promise.all(files.map((file) => caches.match(file, { ignoreSearch: true })));
  return found.every(Boolean);
}

async function register(beforeReload: () => Promise<unknown>): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let replaced = navigator.serviceWorker.controller !== null;
  workbox.addEventListener('waiting', async ({ sw }) => {
    // A first install can be seen waiting too, but it has no release to replace.
    const active = (await navigator.serviceWorker.getRegistration())?.active;
    if (!active || active === sw) return;
    replaced = true;
    acceptUpdate.value = () => workbox.messageSkipWaiting();
  });
  // The old release's files go with its worker, so every window moves on once any has agreed.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (replaced) void beforeReload().then(() => location.reload());
    replaced = true;
  });
  workbox.addEventListener('redundant', () => offline.value === 'preparing' && (offline.value = 'unavailable'));
  const registration = await workbox.register({ immediate: true });

  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    workbox.update().catch(() => undefined);
  });

  await navigator.serviceWorker.ready;
  offline.value = (await isCached()) ? 'ready' : 'unavailable';
  // The next visit then installs afresh.
  if (offline.value === 'unavailable' && !registration?.waiting && !registration?.installing)
    await registration?.unregister();
}

export function startOffline(beforeReload: () => Promise<unknown>): void {
  if (!isSecureContext) offline.value = 'insecure';
  else if (!('serviceWorker' in navigator) || import.meta.env.DEV) offline.value = 'unavailable';
  else register(beforeReload).catch(() => (offline.value = 'unavailable'));
}
