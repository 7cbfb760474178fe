import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Guest } from '../../together/guest';
import { Item } from '../../ui/controls';
import { Confirm, Sheet } from '../../ui/sheet';
import { Tool } from '../play/toolbar';
import { closeTable } from './host-page';
import { PeopleTool, Person, Table, type TableProps, useAway, useRemark } from './table';
import { SILENCE } from './troubles';

interface Props extends TableProps {
  readonly guest: Guest;
  readonly onRejoin: () => void;
  readonly onLobby: () => void;
}

export function GuestTable({ guest, onRejoin, onLobby, ...table }: Props): JSX.Element {
  const { client } = table;
  const [sheet, setSheet] = useState<'people' | 'leave' | undefined>(undefined);
  const onClose = (): void => setSheet(undefined);
  const away = useAway(client);
  const isOver = client.over.value;
  const isCutOff = guest.state.value !== 'heard' && !isOver;
  const { record } = guest.kept.value;
  const isBusy = useComputed(() => guest.isSending.value && !client.sending.isFresh.value);
  useRemark(client, isCutOff ? SILENCE : undefined, 'warning');
  return (
    <>
      <Table
        {...table}
        kept={record?.id === client.status.peek().id ? record : undefined}
        isBusy={isBusy}
        tools={
          isCutOff ? (
            <Tool icon="link" label="Rejoin" wide primary onClick={onRejoin} />
          ) : (
            <PeopleTool {...{ client, away }} onClick={() => setSheet('people')} />
          )
        }
        items={
          <Item icon="close" onClick={isOver ? closeTable : () => setSheet('leave')}>
            Leave the table
          </Item>
        }
        onward={
          <button class="button primary" onClick={guest.state.value === 'closed' ? closeTable : onLobby}>
            {guest.state.value === 'closed' ? 'Go home' : 'To the lobby'}
          </button>
        }
      />
      {sheet === 'people' && (
        <Sheet title="People" onClose={onClose}>
          <ul class="list">
            {client.people.map((seat) => (
              <Person {...{ client, seat }} />
            ))}
          </ul>
          <p class="soft small">The table waits for whoever is away, unless the host lets a bot stand in.</p>
        </Sheet>
      )}
      {sheet === 'leave' && (
        <Confirm title="Leave the table?" action="Leave" onConfirm={closeTable} onClose={onClose}>
          The game goes on, and your seat is kept. To come back, scan a new invitation from the host.
        </Confirm>
      )}
    </>
  );
}
