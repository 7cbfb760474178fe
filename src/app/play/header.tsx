import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import { counted } from '../../engine/words';
import type { Match } from '../../match/match';
import { visible } from '../../match/visible';
import { duration } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { goBack, goHome } from '../../ui/navigation';
import { Ticker } from './log';

function Time({ match }: { match: Match }): JSX.Element {
  const [, tick] = useState(0);
  const running = match.mode === 'play' && visible.value && !match.over.value;
  useEffect(() => {
    const timer = running ? setInterval(() => tick(match.clock.read()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return (
    <span class="time" role="timer" aria-label="Time played">
      {duration(match.clock.read())}
    </span>
  );
}

export function Header({ match, children }: { match: Match; children?: ComponentChildren }): JSX.Element {
  const alone = isPatience(match.spec);
  const playing = match.mode === 'play';
  return (
    <div class="header">
      <button class="icon-button" aria-label={playing ? 'Home' : 'Back'} onClick={playing ? goHome : goBack}>
        <Icon name={playing ? 'home' : 'back'} />
      </button>
      <h1 class={alone ? 'title' : 'unseen'}>
        {match.spec.name} <small>Deal {match.record.value.deal}</small>
      </h1>
      {!alone && <Ticker match={match} />}
      {children}
      <p class="tally">
        <span>{counted(match.cursor.value, 'move')}</span>
        {playing && <Time match={match} />}
      </p>
    </div>
  );
}
