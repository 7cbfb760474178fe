import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import type { Seat } from '../../engine/game';
import type { Host } from '../../host/host';
import { tidied } from '../../storage/names';
import { Item } from '../../ui/controls';
import { navigate } from '../../ui/navigation';
import { Confirm, Sheet } from '../../ui/sheet';
import { startBeingCurrent } from '../play/play-page';
import { Tool } from '../play/toolbar';
import { useEngaged } from './engaged';
import { closeTable } from './host-page';
import { Invite } from './invite';
import { hasWebRtc } from './peer';
import { deal, type Hosting } from './session';
import { PeopleTool, Person, Table, type TableProps, useAwaited, useAway } from './table';
import { NO_WEBRTC } from './troubles';

type Props = TableProps & Hosting & { readonly host: Host };

interface PeopleProps extends Hosting {
  readonly client: Client;
  readonly host: Host;
  /** Those whose phones are out of touch. */
  readonly lost: readonly Seat[];
  readonly onClose: () => void;
}

function People({ client, host, party, inviter, lost, onClose }: PeopleProps): JSX.Element {
  const { away = [], covered = [] } = client.status.value.phones ?? {};
  const cover = (seat: Seat): void => {
    host.cover(seat, !covered.includes(seat));
    if (host.away.every((other) => host.covered.has(other))) onClose();
  };
  return (
    <Sheet title={lost.length > 0 ? 'Invite them back' : 'People'} onClose={onClose}>
      <ul class="list">
        {(lost.length > 0 ? away : client.people).map((seat) => (
          <Person key={seat} {...{ client, seat }}>
            {away.includes(seat) && (
              <button class="button" onClick={() => cover(seat)}>
                {covered.includes(seat) ? 'Wait for them' : 'Let a bot play'}
              </button>
            )}
          </Person>
        ))}
      </ul>
      {lost.flatMap((seat) =>
        party.spectators.map((member) => (
          <button class="button primary" onClick={() => party.substitute(seat, member)}>
            Give {client.names[seat].text}’s seat to {tidied(member.name) || 'the new phone'}
          </button>
        )),
      )}
      {lost.length > 0 && (hasWebRtc() ? <Invite inviter={inviter} /> : <p class="problem">{NO_WEBRTC}</p>)}
    </Sheet>
  );
}

export function HostTable({ party, inviter, host, ...table }: Props): JSX.Element {
  const { client } = table;
  const { seating = [] } = party.table.value ?? {};
  const { game: nextGame } = party.lobby.value;
  const isOver = client.over.value;
  const lost = client.people.filter((seat) => !isOver && !client.here.includes(seat) && !seating[seat]?.isHeard);
  // A game that is resumed begins with the invitations.
  const [sheet, setSheet] = useState<'people' | 'give-up' | 'close' | undefined>(
    lost.some((seat) => !seating[seat]?.wire) ? 'people' : undefined,
  );
  const onClose = (): void => setSheet(undefined);
  const away = useAway(client);
  const awaited = useAwaited(client, away);
  const isStuck = lost.some((seat) => seat === awaited);
  useEngaged();
  useLayoutEffect(() => startBeingCurrent(client), []);
  useEffect(() => void (isStuck && setSheet((open) => open ?? 'people')), [isStuck]);
  useEffect(() => {
    if (lost.length === 0) return undefined;
    return () => setSheet((open) => (open === 'people' ? undefined : open));
  }, [lost.length === 0]);

  const toLobby = (): void => navigate(`#/${nextGame}/host`, { replace: true });
  return (
    <>
      <Table
        {...table}
        kept={isOver ? host.record : undefined}
        isBusy={client.isPlayingOut}
        tools={<PeopleTool {...{ client, away }} onClick={() => setSheet('people')} />}
        items={
          <>
            <Item icon="cards" onClick={toLobby}>
              Lobby
            </Item>
            <Item icon="bot" href={`#/${client.spec.id}/new`}>
              Play alone
            </Item>
            <Item icon="flag" disabled={isOver} onClick={() => setSheet('give-up')}>
              End the game
            </Item>
            <Item icon="close" onClick={isOver ? closeTable : () => setSheet('close')}>
              Close the table
            </Item>
          </>
        }
        onward={
          <>
            <Tool icon="cards" label="Lobby" onClick={toLobby} />
            <button class="button primary" data-start onClick={() => deal(party)}>
              Deal again
            </button>
          </>
        }
      />
      {sheet === 'people' && <People {...{ client, host, party, inviter, lost, onClose }} />}
      {sheet === 'give-up' && (
        <Confirm title="End the game for everyone?" action="End it" onConfirm={() => client.giveUp()} onClose={onClose}>
          Nobody wins it. Each phone keeps it in its history, as given up.
        </Confirm>
      )}
      {sheet === 'close' && (
        <Confirm title="Close the table?" action="Close it" onConfirm={closeTable} onClose={onClose}>
          The game is saved. Resume it from home, and invite the others again.
        </Confirm>
      )}
    </>
  );
}
