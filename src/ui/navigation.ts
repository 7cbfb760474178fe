import { signal } from '@preact/signals';
import { startUntouchedBack, watchBack } from './untouched-back';

// The trail of pages from home to the one on screen is the truth. The browser's history is made to follow it, with an
// entry for each page and one more while any sheet is open. So Back always goes up, and from home it leaves.

export interface Visit {
  readonly hash: string;
  /** The id of the saved game on screen. */
  readonly game?: string;
  /** How far down the page was when it was left. */
  readonly scroll?: number;
  /** What the page wants to find again on coming back, by name. */
  readonly kept?: Readonly<Record<string, unknown>>;
}

/** What each entry of the browser's history carries. Entries from outside, or from an older release, have no trail. */
interface Entry {
  readonly trail?: readonly Visit[];
  /** The number of the app's entries under it. */
  readonly depth?: number;
  readonly game?: string;
}

export const HOME = '#/';
/** Only addresses from outside make a trail so long. Browsers forget all but 50 entries. */
const LONGEST_TRAIL = 20;
const CROSSING_MS = 500;

/** A new value for each arrival, even at the same address. */
export const visit = signal<Visit>({ hash: HOME });

let trail: readonly Visit[] = [];
let sheets: (() => void)[] = [];
/** The browser's entry, as it was last written. */
let written = { depth: 0, hash: '' };
let writtenAt: number | undefined;
/** Going back takes a moment, and nothing else may touch the history until it is done. */
let isReturning = false;
let givingUp: ReturnType<typeof setTimeout> | undefined;

const entry = (): Entry => (history.state as Entry | null) ?? {};
/** The entry's index in the history, where the browser tells it. */
const place = (): number | undefined => globalThis.navigation?.currentEntry?.index;
const onScreen = (): Visit => trail[trail.length - 1];
const isHome = (hash: string): boolean => /^#?\/?(\?|$)/.test(hash);

function write(how: 'pushState' | 'replaceState', depth: number): void {
  const { hash, game } = trail[depth] ?? onScreen();
  const state: Entry = { trail: trail.slice(0, depth + 1), depth, game };
  // Browsers ration these calls.
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history[how](state, '', hash);
  written = { depth: entry().depth ?? depth, hash: location.hash };
  writtenAt = place();
}

function followTrail(): void {
  if (isReturning) return;
  const wanted = sheets.length > 0 ? trail.length : trail.length - 1;
  if (written.depth > wanted) {
    // Forward must not take it for a new address.
    if (history.state === null) write('replaceState', written.depth);
    isReturning = true;
    return history.go(wanted - written.depth);
  }
  write('replaceState', written.depth);
  for (let depth = written.depth + 1; depth <= wanted; depth++) write('pushState', depth);
  watchBack(wanted > 0);
}

function amend(change: Partial<Visit>): void {
  trail = [...trail.slice(0, -1), { ...onScreen(), ...change }];
}

function arrive(pages: readonly Visit[]): void {
  trail = pages;
  // They go with their page.
  sheets = [];
  followTrail();
  visit.value = { ...onScreen() };
}

/** Opens a page over this one, or in its place. A replacement that is on the trail already is gone back to. */
export function navigate(
  hash: string,
  { replace, ...page }: { replace?: boolean } & Pick<Visit, 'game' | 'kept'> = {},
): void {
  amend({ scroll: scrollY });
  if (isHome(hash)) return goHome();
  const earlier = trail.findIndex((other) => other.hash === hash);
  const under = !replace ? trail.length : earlier > 0 ? earlier : Math.max(1, trail.length - 1);
  arrive([...trail.slice(0, under < LONGEST_TRAIL ? under : 1), { hash, ...page }]);
}

export const arriveAgain = (): void => arrive(trail);
export const goBack = (): void => arrive(trail.slice(0, Math.max(1, trail.length - 1)));
export const goHome = (): void => arrive(trail.slice(0, 1));

/** Changes the address of what is on screen, with no new arrival. */
export function rename(hash: string, game?: string): void {
  amend({ hash, game });
  followTrail();
}

/** Has a later visit to the page on screen, by Back or a reload, carry this value. */
export function keep(name: string, value: unknown): void {
  amend({ kept: { ...onScreen().kept, [name]: value } });
  followTrail();
}

/** Has the back button call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  followTrail();
  return () => {
    sheets = sheets.filter((other) => other !== close);
    // One sheet may be making way for another.
    setTimeout(followTrail);
  };
}

/** Takes the browser's entry for the first of the app's, with home under whatever it names. */
function beginTrail(): void {
  const { hash } = location;
  written = { depth: 0, hash };
  arrive(isHome(hash) ? [{ hash: HOME }] : [{ hash: HOME }, { hash, game: entry().game }]);
}

/** Ends the wait for the app's own going back. False if there was none. */
function hasReturned(): boolean {
  const wasReturning = isReturning;
  isReturning = false;
  clearTimeout(givingUp);
  return wasReturning;
}

function onPopState(): void {
  const { depth, trail: pages } = entry();
  const { hash } = location;
  if (history.state === null) {
    // An address was typed or followed. It may take the place of an entry that has the same one.
    const replace = hash === written.hash && place() === writtenAt;
    written = { depth: written.depth + (replace ? 0 : 1), hash };
    // It has crossed the app's own going back, which the browser may now drop.
    if (isReturning) givingUp = setTimeout(() => hasReturned() && followTrail(), CROSSING_MS);
    return navigate(hash, { replace });
  }
  const isOwnDoing = hasReturned();
  if (depth === undefined || !pages) return beginTrail();
  written = { depth, hash };
  if (isOwnDoing) return followTrail();
  if (depth < trail.length - 1) return arrive(trail.slice(0, depth + 1));
  if (pages.length > trail.length) return arrive(pages);
  if (depth < trail.length) sheets.pop()?.();
  followTrail();
}

function onClick(event: MouseEvent): void {
  const hash = event.target instanceof Element && event.target.closest('a[href^="#/"]')?.getAttribute('href');
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(hash);
}

export function startNavigation(): void {
  // A page is drawn too late for the browser to find its place.
  history.scrollRestoration = 'manual';
  startUntouchedBack();
  addEventListener('popstate', onPopState);
  addEventListener('click', onClick);
  const { depth, trail: pages } = entry();
  if (depth === undefined || !pages) return beginTrail();
  written = { depth, hash: location.hash };
  arrive(pages);
}
