import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { suspense } from '../../games/screen/contract';
import type { Match } from '../../match/match';
import { JargonItems } from '../../ui/jargon';
import { Sheet } from '../../ui/sheet';

const MOVES_A_PAGE = 12;

const Events = ({ events }: { events: readonly string[] }): JSX.Element => (
  <ol class="events list">
    <JargonItems texts={events} />
  </ol>
);

/** What happened while the player was not looking. A long one opens at its end, where the game now stands. */
export function Recap({ events, onClose }: { events: readonly string[]; onClose: () => void }): JSX.Element {
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const body = done.current?.parentElement;
    if (body) body.scrollTop = body.scrollHeight;
  }, []);
  return (
    <Sheet title="Since you last looked" onClose={onClose}>
      <Events events={events} />
      <button class="button primary recap-done" ref={done} onClick={onClose}>
        Continue
      </button>
    </Sheet>
  );
}

function Log({ match, onClose }: { match: Match; onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState(MOVES_A_PAGE);
  // It stands still while the bots play on, so that it can be read.
  const [to] = useState(match.cursor.peek());
  const from = Math.max(-1, to - shown);
  const events = useMemo(() => match.narration(from, to).reverse(), [from]);
  return (
    <Sheet title="Log, latest first" onClose={onClose}>
      <Events events={events} />
      {from >= 0 && (
        <button class="button" onClick={() => setShown(4 * shown)}>
          Earlier
        </button>
      )}
    </Sheet>
  );
}

/** The latest move in words. A tap opens the whole log. */
export function Ticker({ match }: { match: Match }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (match.holder.value === undefined) return <span class="ticker">{match.spec.name}</span>;
  const latest = suspense.value ?? match.narration(match.cursor.value - 1).join(' ');
  return (
    <>
      <button class="ticker" aria-label={`Log: ${latest}`} onClick={() => setOpen(true)}>
        <span>{latest}</span>
      </button>
      {open && <Log match={match} onClose={() => setOpen(false)} />}
    </>
  );
}
