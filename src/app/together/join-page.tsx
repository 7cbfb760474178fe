import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { join } from '../../client/join';
import { loadGame, specOf } from '../../games/catalog';
import { aidsOn } from '../../storage/settings';
import type { Guest } from '../../together/guest';
import type { Lobby, Place } from '../../together/messages';
import { goHome, keep, visit } from '../../ui/navigation';
import { useLoaded } from '../../ui/use-loaded';
import { NotLoaded, Page, Waiting } from '../page';
import { paceOf } from '../play/pace';
import { unusualOptions } from '../players';
import { loadScreen } from '../screens';
import { useEngaged } from './engaged';
import { GuestTable } from './guest-table';
import { closeTable } from './host-page';
import { Joining } from './joining';
import { headcount, Limits, NameField, SeatingPlan } from './lobby';
import { gameOf, identity, visiting } from './session';
import type { TableProps } from './table';
import { FAREWELLS, LOST, LOST_IN_GAME, SILENCE } from './troubles';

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
  // It stays where it is while the name is typed.
  const [asksNameFirst] = useState(identity.peek().name === '');
  const nameField = (
    <div class="panel">
      <NameField />
    </div>
  );
  return (
    <Page title="At the table">
      <div class="lobby-head" role="status">
        <h2>{lobby.isPlaying ? 'A game is on. The next may be yours.' : `You are in. ${host} will deal.`}</h2>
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
      {asksNameFirst && nameField}
      <SeatingPlan lobby={lobby} />
      {!asksNameFirst && nameField}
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

/** A farewell is read once, and does not greet the guest at their next table. */
function Cause({ text }: { text: string }): JSX.Element {
  useEffect(() => () => void (visiting.peek()?.farewell.peek() && (visiting.value = undefined)), []);
  return (
    <div class="joining-cause on-felt">
      <p role="alert">{text}</p>
      <button class="button" onClick={goHome}>
        Go home
      </button>
    </div>
  );
}

/** Why a guest is at no table, if they were at one. The page keeps what a reload would have it say. */
function useCause(guest: Guest | undefined): string | undefined {
  const [reloaded] = useState(() => [LOST, LOST_IN_GAME].find((text) => text === visit.peek().kept?.lost));
  const farewell = guest?.farewell.value;
  const lost = guest && !farewell ? (gameOf(guest) ? LOST_IN_GAME : LOST) : undefined;
  useEffect(() => void (guest && keep('lost', lost)), [guest, lost]);
  return farewell ? FAREWELLS[farewell] : (lost ?? reloaded);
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
  const cause = useCause(guest);
  useEngaged();
  if (isRejoining && state === 'heard') setRejoining(false);

  const isShown = table && place && table.client.status.peek().id !== left;
  // A result stays to be read, though the host may have gone home.
  const isAtTable = isShown && !isRejoining && (state !== 'closed' || table.client.over.value);
  const isLoading = !lobby || (place && !table);
  const isCutOff = state === 'closed' ? !isAtTable : state === 'silent' && (isRejoining || isLoading);
  if (!guest || given !== undefined || isCutOff) {
    return (
      <Joining given={given} cause={!given && cause && <Cause text={cause} />} onJoined={() => setGiven(undefined)} />
    );
  }
  if (error) return <NotLoaded error={error} />;
  const onRejoin = (): void => setRejoining(true);
  if (isAtTable) {
    const onLobby = (): void => setLeft(table.client.status.peek().id);
    return <GuestTable key={table} {...table} {...{ guest, onLobby, onRejoin }} />;
  }
  return isLoading ? <Waiting /> : <GuestLobby lobby={lobby} onRejoin={state === 'heard' ? undefined : onRejoin} />;
}
