import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import { counted } from '../../engine/words';
import type { Client } from '../../client/client';
import { duration } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { goBack, goHome } from '../../ui/navigation';
import { Ticker } from './log';
import { RemarkLine } from './remark';

function Time({ client }: { client: Client }): JSX.Element {
  const isRunning = useComputed(() => client.status.value.isRunning).value;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(client.elapsed()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return (
    <span class="time" role="timer" aria-label="Time played">
      {duration(client.elapsed())}
    </span>
  );
}

export function Header({
  client,
  deal,
  children,
}: {
  client: Client;
  /** A game between phones tells none until it is over. */
  deal?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const alone = isPatience(client.spec);
  const playing = client.mode === 'play';
  return (
    <div class="header">
      <button class="icon-button" aria-label={playing ? 'Home' : 'Back'} onClick={playing ? goHome : goBack}>
        <Icon name={playing ? 'home' : 'back'} />
      </button>
      <RemarkLine client={client} />
      <h1 class={alone ? 'title' : 'unseen'}>
        {client.spec.name} {deal !== undefined && <small>Deal {deal}</small>}
      </h1>
      {!alone && <Ticker client={client} />}
      <p class="tally">
        <span>{counted(client.cursor.value, 'move')}</span>
        {playing && <Time client={client} />}
      </p>
      {children}
    </div>
  );
}
