import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import type { Seat } from '../../engine/game';
import { HoldButton } from '../../ui/hold-button';
import { Icon } from '../../ui/icon';
import './curtain.css';

const MOST_RECAPPED = 80;
/** So many characters fit in the header on any phone. */
const HEADER_ROOM = 48;

/** Lifts the curtain, and tells the person what has happened since they last decided anything, unless the header does. */
async function lift(client: Client, person: Seat): Promise<void> {
  const decided = await client.hold(person);
  const cursor = client.cursor.peek();
  const missed = cursor - 1 - (decided ?? -1);
  if (missed === 1 && client.playback.told.peek().join(' ').length <= HEADER_ROOM) return;
  const events = await client.log(Math.max(decided ?? 0, cursor - MOST_RECAPPED));
  if (events.length > 0 && client.shown.peek().holder === person) client.playback.recap.value = events;
}

/** Lies over the onlooker's view while the phone changes hands. */
export function Curtain({ client }: { client: Client }): JSX.Element {
  const notice = useRef<HTMLDivElement>(null);
  const [wasTapped, setTapped] = useState(false);
  const { turn, pending } = client.shown.value;
  const due = turn.of === 'person' && pending === null ? turn.person : undefined;
  // The focus rests just before the button, where a second press of a key does nothing.
  useLayoutEffect(() => notice.current?.focus(), [due]);

  const name = due !== undefined && <bdi>{client.names[due].text}</bdi>;
  const onHeld = (): void => {
    notice.current?.closest<HTMLElement>('.stage')?.focus();
    if (due !== undefined) void lift(client, due);
  };
  return (
    <div class="curtain">
      <div class="curtain-notice" ref={notice} tabIndex={-1} role="group" aria-labelledby="curtain-heading">
        <Icon name={due === undefined ? 'bot' : 'person'} />
        <h2 id="curtain-heading">{name ? <>Pass the phone to {name}</> : 'The bots are playing…'}</h2>
        {due !== undefined && (
          <>
            <HoldButton
              key={due}
              data-curtain=""
              aria-label={`I’m ${client.names[due].text}: show my cards`}
              onHeld={onHeld}
              onTapped={() => setTapped(true)}
            >
              <span>I’m {name}: show my cards</span>
            </HoldButton>
            <p class={wasTapped ? 'urged' : undefined}>
              {wasTapped ? 'Keep your finger down until it fills.' : 'Press and hold.'}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
