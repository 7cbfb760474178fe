// The table that this phone is at, as its host or as a guest. It outlives every page, and goes when the app is closed.
import { computed, effect, signal } from '@preact/signals';
import { get, set } from 'idb-keyval';
import * as v from 'valibot';
import type { Options } from '../../engine/game';
import type { GameId } from '../../games/catalog';
import { hostOf } from '../../device/hosting';
import { ledger } from '../../device/ledger';
import { mergeGame } from '../../history/merge-game';
import { type Line, summarise } from '../../host/line';
import { database, retryingOnce, transact } from '../../storage/database';
import { askToPersist } from '../../storage/persistence';
import { LONGEST_NAME, newId } from '../../storage/record';
import { Guest, type Identity } from '../../together/guest';
import { TokenSchema } from '../../together/messages';
import { Party } from '../../together/party';
import type { Link } from '../../together/wire';
import { tell } from '../notices';
import { pickDeal, show } from '../opening';
import { Inviter } from './inviter';

const KEY = 'phone';
const IdentitySchema = v.object({ token: TokenSchema, name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)) });

export interface Hosting {
  readonly party: Party;
  readonly inviter: Inviter;
}

export const hosting = signal<Hosting | undefined>(undefined);
export const visiting = signal<Guest | undefined>(undefined);
export const identity = signal<Identity>({ token: newId(), name: '' });

/** Without storage it lasts until the app is closed. */
const saveIdentity = (): Promise<void> => set(KEY, identity.peek(), database).catch(() => undefined);

export const identityLoaded = retryingOnce(() => get<unknown>(KEY, database)).then(
  (stored) => (v.is(IdentitySchema, stored) ? void (identity.value = stored) : saveIdentity()),
  () => undefined,
);

export function setName(typed: string): void {
  const name = typed.slice(0, LONGEST_NAME);
  identity.value = { ...identity.peek(), name };
  hosting.peek()?.party.rename(name);
  visiting.peek()?.rename(name);
  void saveIdentity();
}

export interface TableLink {
  readonly hash: string;
  /** The id of the host's saved game. */
  readonly game?: string;
  /** The game that is on, if this phone has a seat in it. */
  readonly playing?: GameId;
}

/** The game that is on, if the guest has a seat in it. */
export const gameOf = ({ lobby, place }: Guest): GameId | undefined =>
  lobby.value?.isPlaying ? place.value?.game : undefined;

/** The address of the table, while there is someone else at it. */
export const tableLink = computed((): TableLink | undefined => {
  const [party, guest] = [hosting.value?.party, visiting.value];
  if (!party) return guest?.state.value === 'heard' ? { hash: '#/join', playing: gameOf(guest) } : undefined;
  const { game, seats, bench, isPlaying } = party.lobby.value;
  if (![...seats, ...bench].some(({ kind, isAway }) => kind === 'guest' && !isAway)) return undefined;
  const record = party.table.value?.host.record;
  return record && isPlaying
    ? { hash: `#/${record.game}`, game: record.id, playing: record.game }
    : { hash: `#/${game}/host` };
});

export function leaveTable(): void {
  hosting.peek()?.party.close();
  hosting.peek()?.inviter.close();
  visiting.peek()?.leave();
  hosting.value = visiting.value = undefined;
}

/** The party of which this phone is the host already, or else a new one for this game. */
export function host(game: GameId, options: Options): Hosting {
  const current = hosting.peek();
  if (current) return current;
  leaveTable();
  const party = new Party(identity.peek().name, game, options, ledger);
  return (hosting.value = { party, inviter: new Inviter((link) => party.admit(link)) });
}

/** Deals the game that the lobby has set up, and goes to it. */
export async function deal(party: Party): Promise<void> {
  const { game, options } = party.lobby.peek();
  const dealt = hostOf(await party.deal(await pickDeal(game, options)));
  party.open(dealt);
  show(dealt);
}

/** As an import does, so that it can never take the place of a game that is here. */
async function keep(line: Line): Promise<void> {
  askToPersist().catch(() => undefined);
  await retryingOnce(() => transact((store) => mergeGame(store, { record: line.record, summary: summarise(line) })));
}

export function visit(link: Link): void {
  if (hosting.peek()) leaveTable();
  const guest = visiting.peek() ?? new Guest(identity.peek(), keep);
  guest.attach(link);
  visiting.value = guest;
}

effect(() => {
  const fault = visiting.value?.kept.value.fault;
  if (fault) tell(`The game could not be kept in this phone’s history. ${fault}`, true);
});
