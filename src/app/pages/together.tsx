import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type GameSpec, isPatience } from '../../engine/spec';
import { type GameId, GAMES } from '../../games/catalog';
import { CardPicture } from '../../table/card-picture';
import { Icon } from '../../ui/icon';
import { Page } from '../page';
import { SetupSheet } from '../play/setup-sheet';
import { setupForPeople } from '../players';
import './together.css';

export function TogetherPage(): JSX.Element {
  const [chosen, setChosen] = useState<GameSpec<GameId> | undefined>(undefined);
  return (
    <Page title="Play with people">
      <h2>Each on their own phone</h2>
      <p class="soft">On one Wi-Fi network, or one phone’s hotspot. It needs no internet and no account.</p>
      <div class="ways-together">
        <a class="panel" href="#/host">
          <Icon name="cards" />
          <strong>Host a table</strong> <small>Pick a game, and show a code</small>
        </a>
        <a class="panel" href="#/join">
          <Icon name="scan" />
          <strong>Join a table</strong> <small>Scan the host’s code</small>
        </a>
      </div>
      <h2>Or pass this one round</h2>
      <p class="soft">A curtain hides each hand until its player lifts it, and bots fill any other seats.</p>
      <ul class="panel list rows">
        {GAMES.filter((spec) => !isPatience(spec)).map((spec) => (
          <li>
            <button class="item played" onClick={() => setChosen(spec)}>
              <i aria-hidden="true">
                <CardPicture card={spec.emblem[0]} />
              </i>
              <span>
                <strong>{spec.name}</strong> <small>{spec.tagline}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <a class="button" href="#/tally">
        <Icon name="trophy" />
        Family tally
      </a>
      {chosen && <SetupSheet spec={chosen} initial={setupForPeople(chosen)} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
