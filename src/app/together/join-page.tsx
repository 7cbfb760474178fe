import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { join } from '../../client/join';
import { loadGame, specOf } from '../../games/catalog';
import { aidsOn } from '../../storage/settings';
import type { Guest } from '../../together/guest';
import type { Lobby, Place } from '../../together/messages';
import { useLoaded } from '../../ui/use-loaded';
import { Page, Trouble, Waiting } from '../page';
import { paceOf } from '../play/pace';
import { unusualOptions } from '../players';
import { loadScreen } from '../screens';
import { useEngaged } from './engaged';
import { GuestTable } from './guest-table';
import { closeTable } from './host-page';
import { Joining } from './joining';
import { headcount, Limits, NameField, SeatingPlan } from './lobby';
import { visiting } from './session';
import type { TableProps } from './table';
import { FAREWELLS, LOST, SILENCE } from './troubles';

async function sitDown(guest: Guest, place: Place): Promise<TableProps | undefined> {
  const spec = specOf(place.game);
  const [rules, screen] = await Promise.all([loadGame(spec.id), loadScreen(spec.id)]);
  if (guest.place.peek() !== place) return undefined;
  const pace = paceOf(screen, { spec, mode: 'play', people: place.people });
  return { ...(await join(guest.sit(place, aidsOn(spec)), { rules, pace })), screen };
}

/** `onRejoin` is given while the host is not heard. */
function GuestLobby({ lobby, onRejoin }: { lobby: Lobby; onRejoin?: () => void }): JSX.Element {
  const spec = specOf(lobby.game);
  const host = lobby.seats.find(({ kind }) => kind === 'host')?.name;
  return (
    <Page title="At the table">
      <div class="lobby-head" role="status">
        <h2>{lobby.isPlaying ? 'A game is on. The next may be yours.' : `You are in. ${host} deals.`}</h2>
        <p class="soft">
          {[spec.name, headcount(lobby), ...unusualOptions(spec, { ...lobby.options, seats: spec.seats })].join(' · ')}
        </p>
      </div>
      {onRejoin && (
        <div class="panel stack">
          <p class="problem" role="alert">
            {SILENCE}
          </p>
          <button class="button primary" onClick={onRejoin}>
            Rejoin
          </button>
        </div>
      )}
      <SeatingPlan lobby={lobby} />
      <div class="panel">
        <NameField />
      </div>
      <div class="row">
        <a class="button" href={`#/${spec.id}/rules`}>
          Read the rules
        </a>
        <button class="button danger" onClick={closeTable}>
          Leave the table
        </button>
      </div>
      <Limits />
    </Page>
  );
}

/** Whatever a guest is at: the exchange of codes, the lobby or the game. `code` is an invitation that came as a link. */
export function JoinPage({ code }: { code?: string }): JSX.Element {
  const guest = visiting.value;
  const [given, setGiven] = useState(code);
  const [isRejoining, setRejoining] = useState(false);
  /** The finished game that the guest has left for the lobby. */
  const [left, setLeft] = useState<string | undefined>(undefined);
  const [state, lobby, place] = [guest?.state.value, guest?.lobby.value, guest?.place.value];
  const { value: table, error } = useLoaded(async () => guest && place && sitDown(guest, place), [guest, place]);
  useEngaged();
  if (isRejoining && state === 'heard') setRejoining(false);

  const farewell = guest?.farewell.value;
  const isShown = table && place && table.client.status.peek().id !== left;
  // A result stays to be read, though the host may have gone home.
  const isAtTable = isShown && !isRejoining && (state !== 'closed' || table.client.over.value);
  const isLoading = !lobby || (place && !table);
  const isCutOff = state === 'closed' ? !isAtTable : state === 'silent' && (isRejoining || isLoading);
  if (!guest || given !== undefined || isCutOff) {
    const cause = guest && (farewell ? FAREWELLS[farewell] : LOST);
    return <Joining given={given} cause={given ? undefined : cause} onJoined={() => setGiven(undefined)} />;
  }
  if (error) return <Trouble title="This did not load" reason={error.message} retry={() => location.reload()} />;
  const onRejoin = (): void => setRejoining(true);
  if (isAtTable) {
    const onLobby = (): void => setLeft(table.client.status.peek().id);
    return <GuestTable key={table} {...table} {...{ guest, onLobby, onRejoin }} />;
  }
  return isLoading ? <Waiting /> : <GuestLobby lobby={lobby} onRejoin={state === 'heard' ? undefined : onRejoin} />;
}
