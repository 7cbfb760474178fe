import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isGameId } from '../games/catalog';
import { arriveAgain, type Visit, visit } from '../ui/navigation';
import { useLoaded } from '../ui/use-loaded';
import { Banners } from './banners';
import { Home } from './home';
import { NotLoaded, Trouble, Waiting } from './page';
import { preloadScreen } from './screens';

const REPEAT_MS = 5000;

/** Whatever is not home is loaded when it is asked for, and so is the reading of links. */
async function pageFor(at: Visit): Promise<JSX.Element> {
  if (/^#?\/?$/.test(at.hash)) return <Home />;
  // Asked for now, a game's files come side by side with the page's.
  const [first] = at.hash.slice('#/'.length).split(/[/?]/, 1);
  if (isGameId(first)) preloadScreen(first);
  return (await import('./routes')).pageAt(at);
}

function Arrival({ at }: { at: Visit }): JSX.Element {
  const { value, error } = useLoaded(() => pageFor(at), [at]);
  useLayoutEffect(() => scrollTo(0, at.scroll ?? 0), [value]);
  if (error instanceof RangeError) return <Trouble title="This link does not work" reason={error.message} />;
  if (error) return <NotLoaded error={error} />;
  return value ?? <Waiting />;
}

/** A page that throws is opened afresh, from storage; if it throws again soon after, the player is told. */
function Recovering({ children }: { children: ComponentChildren }): JSX.Element {
  const failedAt = useRef(-Infinity);
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  const isRepeat = useMemo(() => performance.now() - failedAt.current < REPEAT_MS, [error]);
  const reopen = (): void => {
    failedAt.current = performance.now();
    arriveAgain();
  };
  useLayoutEffect(() => {
    if (error && !isRepeat) reopen();
  }, [error]);
  useLayoutEffect(() => visit.subscribe(() => reset()), []);
  if (!error) return <>{children}</>;
  const reason = `The screen could not be drawn: ${error instanceof Error ? error.message : String(error)}`;
  return isRepeat ? <Trouble title="Something went wrong" reason={reason} retry={reopen} /> : <Waiting />;
}

export function App(): JSX.Element {
  const at = visit.value;
  const key = useMemo(() => Symbol(), [at]);
  return (
    <>
      <Recovering>
        <Arrival key={key} at={at} />
      </Recovering>
      <Banners />
    </>
  );
}
