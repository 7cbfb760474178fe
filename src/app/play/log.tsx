import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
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

function Log({ client, onClose }: { client: Client; onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState(MOVES_A_PAGE);
  const [{ events, from }, setPage] = useState({ events: client.playback.told.peek().toReversed(), from: -1 });
  // It stands still while the bots play on, so that it can be read.
  useLayoutEffect(() => {
    const start = Math.max(-1, client.cursor.peek() - shown);
    void client.log(start).then((told) => setPage({ events: told.reverse(), from: start }));
  }, [shown]);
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

/** The last thing that mattered. A tap opens the whole log. */
export function Ticker({ client }: { client: Client }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { holder } = client.shown.value;
  const latest = client.headline.value;
  // One person's log is not left open for the next.
  useLayoutEffect(() => setOpen(false), [holder]);
  return (
    <>
      <button class="ticker" aria-label={`Log: ${latest}`} onClick={() => setOpen(true)}>
        <span>{latest}</span>
      </button>
      {open && <Log client={client} onClose={() => setOpen(false)} />}
    </>
  );
}
