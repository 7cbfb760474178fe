import { signal } from '@preact/signals';

/** What each entry of the browser's history carries. */
interface Entry {
  /** The hash of the entry before it, if that is in the app. */
  readonly from?: string;
  /** The id of the saved game on screen. */
  readonly game?: string;
  /** Set on the extra entry that an open sheet has, so that the back button closes the sheet. */
  readonly sheet?: boolean;
}

export interface Visit {
  readonly hash: string;
  readonly game?: string;
}

export const HOME = '#/';

const entry = (): Entry => (history.state as Entry | null) ?? {};
const here = (): Visit => ({ hash: location.hash, game: entry().game });

/** A new value for each arrival, even at the same address. */
export const visit = signal(here());

const sheets: (() => void)[] = [];
/** Going back takes a moment, and nothing else may touch the history until it is done. */
let returning: Promise<void> = Promise.resolve();
let returned: (() => void) | undefined;

function whenSettled(action: () => void): void {
  if (returned) void returning.then(action);
  else action();
}

export function navigate(hash: string, { replace = false, game }: { replace?: boolean; game?: string } = {}): void {
  const arrive = (): void => {
    if (replace) history.replaceState({ from: entry().from, game }, '', hash);
    else history.pushState({ from: location.hash, game }, '', hash);
    arriveAgain();
  };
  leaveSheetEntry();
  whenSettled(arrive);
}

export function arriveAgain(): void {
  visit.value = here();
}

/** Changes the address of what is on screen, with no new arrival. */
export function rename(hash: string, game: string): void {
  whenSettled(() => history.replaceState({ ...entry(), game }, '', hash));
}

export function goBack(): void {
  if (entry().from === undefined) navigate(HOME, { replace: true });
  else history.back();
}

export function goHome(): void {
  if (entry().from === HOME && !entry().sheet) history.back();
  else navigate(HOME, { replace: true });
}

function leaveSheetEntry(): void {
  if (returned || !entry().sheet) return;
  returning = new Promise((resolve) => (returned = resolve));
  history.back();
}

function enterSheetEntry(): void {
  if (sheets.length > 0 && !entry().sheet) history.pushState({ ...entry(), sheet: true }, '');
}

/** Has the back button call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  whenSettled(enterSheetEntry);
  return () => {
    sheets.splice(sheets.indexOf(close), 1);
    // One sheet may be making way for another.
    setTimeout(() => (sheets.length > 0 ? whenSettled(enterSheetEntry) : leaveSheetEntry()));
  };
}

export function startNavigation(): void {
  leaveSheetEntry();
  addEventListener('popstate', () => {
    const done = returned;
    returned = undefined;
    if (done) done();
    else if (sheets.length > 0 && history.state !== null) sheets.at(-1)?.();
    else {
      leaveSheetEntry();
      whenSettled(arriveAgain);
    }
    // An entry with no state is one that came from outside, such as a typed address.
    if (history.state === null) history.replaceState({}, '');
  });
  if (history.state === null) history.replaceState({}, '');
  addEventListener('click', (event) => {
    const hash = event.target instanceof Element && event.target.closest('a[href^="#/"]')?.getAttribute('href');
    if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(hash);
  });
}
