import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type GameSpec, isPatience } from '../../engine/spec';
import { type GameId, GAMES } from '../../games/catalog';
import { CardPicture } from '../../table/card-picture';
import { Icon } from '../../ui/icon';
import { Page } from '../page';
import { SetupSheet } from '../play/setup-sheet';
import { setupForPeople } from '../players';

export function TogetherPage(): JSX.Element {
  const [chosen, setChosen] = useState<GameSpec<GameId> | undefined>(undefined);
  return (
    <Page title="Play with people">
      <p class="soft">
        Pass this phone round. A curtain hides each hand until its player lifts it, and bots fill any other seats.
      </p>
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
