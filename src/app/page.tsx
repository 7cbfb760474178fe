import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../ui/icon';
import { goBack, goHome } from '../ui/navigation';
import './page.css';

export function useTitle(title: string): void {
  useLayoutEffect(() => void (document.title = title ? `${title} · Nibble` : 'Nibble'), [title]);
}

/** A page of text, which scrolls and zooms. */
export function Page({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <header class="page-head on-felt">
        <button class="icon-button" aria-label="Back" onClick={goBack}>
          <Icon name="back" />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="page stack">{children}</main>
    </>
  );
}

/** Says what went wrong, and leads on. */
export function Trouble({ title, reason, retry }: { title: string; reason: string; retry?: () => void }): JSX.Element {
  return (
    <Page title={title}>
      <div class="panel stack">
        <p role="alert">{reason}</p>
        <p class="soft">Your saved games are untouched.</p>
        <div class="row">
          {retry && (
            <button class="button primary" onClick={retry}>
              Try again
            </button>
          )}
          <button class="button" onClick={goHome}>
            Go home
          </button>
        </div>
      </div>
    </Page>
  );
}

/** A module that failed to load is not fetched again until the page is. */
export const NotLoaded = ({ error }: { error: Error }): JSX.Element => (
  <Trouble title="This did not load" reason={error.message} retry={() => location.reload()} />
);

export const Waiting = (): JSX.Element => (
  <main class="waiting on-felt">
    <h1>Loading…</h1>
    <a href="#/">Go home</a>
  </main>
);
