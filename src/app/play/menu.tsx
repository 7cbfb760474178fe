import type { JSX } from 'preact';
import { isPatience } from '../../engine/spec';
import type { Client } from '../../client/client';
import type { Sitting } from '../../client/join';
import { Item } from '../../ui/controls';
import { navigate } from '../../ui/navigation';
import { Sheet } from '../../ui/sheet';
import { startGame } from '../opening';
import { unusualOptions } from '../players';
import { BridgeSwitches } from '../setting-choices';
import type { PlayProps } from './sitting';

export type PlaySheet = 'menu' | 'coach' | 'setup' | 'share' | 'give-up' | 'play-out';

interface Props extends PlayProps {
  readonly onOpen: (sheet: PlaySheet | undefined) => void;
}

const goesBack = ({ mode, spec, shown }: Client): boolean =>
  mode === 'play' && isPatience(spec) && !shown.value.isClosed;

/** A game whose result stands cannot start again, but its deal can be played as a new one. */
export const restartLabel = ({ shown }: Client): string => (shown.value.isClosed ? 'Same deal' : 'Restart');

/**
 * A patience, even a blocked one, goes back to its deal, with every move left to redo. One that is won or given up, and
 * any other game, is dealt again as a new one.
 */
export async function restart({ client, ask }: Sitting): Promise<void> {
  if (goesBack(client)) return ask('seek', 0);
  const { game, deal, options, seats, daily } = await ask('copy');
  return startGame({ game, deal, options, seats, daily, assisted: true });
}

export function Menu({ client, ask, deal, onOpen }: Props): JSX.Element {
  const { id, name } = client.spec;
  const { assisted } = client.status.value;
  const facts = [`Deal ${deal}`, ...unusualOptions(client.spec, client.options), ...(assisted ? ['Assisted'] : [])];
  const again = (): void => {
    onOpen(undefined);
    void restart({ client, ask });
  };
  return (
    <Sheet title={name} onClose={() => onOpen(undefined)}>
      <p class="soft small">{facts.join(' · ')}</p>
      <div class="menu-items">
        <Item icon="plus" onClick={() => navigate(`#/${id}/new`, { replace: true })}>
          New deal
        </Item>
        <Item icon="cards" onClick={() => onOpen('setup')}>
          {isPatience(client.spec) ? 'Options or deal number…' : 'Players, options or deal…'}
        </Item>
        {!isPatience(client.spec) && (
          <Item icon="bot" href={`#/${id}/rivals`}>
            Rivals
          </Item>
        )}
        <Item icon="restart" onClick={again}>
          {restartLabel(client)}
        </Item>
        <Item icon="flag" disabled={client.over.value} onClick={() => onOpen('give-up')}>
          Give up
        </Item>
        <Item icon="share" onClick={() => onOpen('share')}>
          Share
        </Item>
        <Item icon="book" href={`#/${id}/rules`}>
          Rules
        </Item>
        <Item icon="lesson" href={`#/${id}/lesson`}>
          Lesson
        </Item>
        <Item icon="settings" href="#/settings">
          Settings
        </Item>
      </div>
      {client.spec.isBridge && <BridgeSwitches />}
    </Sheet>
  );
}
