import type { Character } from '../engine/cast';
import type { Options } from '../engine/game';
import { isPatience } from '../engine/spec';
import { type GameId, specOf } from '../games/catalog';
import { wasPlayed } from '../history/played';
import { newLine, type Start } from '../host/line';
import { hostOf } from '../device/hosting';
import type { Host } from '../host/host';
import { loadEvenSealed, UNREACHABLE } from '../device/stored-line';
import { unsaved, writesDone } from '../device/unsaved';
import { retryingOnce } from '../storage/database';
import { currentId, isSameDeal, noteDisplaced, unfinishedIds } from '../storage/games';
import { settings } from '../storage/settings';
import { navigate, visit } from '../ui/navigation';
import { think } from '../worker/client';
import type { DealLink } from './links';
import { tell } from './notices';
import { firstSetup, lastSetup, rememberSetup, seatsFor, type Setup, setupAgainst } from './players';

/** The game that is on its way to the table, and not yet stored. */
let arriving: Host | undefined;

const inMemory = (): Host[] => [...(arriving ? [arriving] : []), ...unsaved.peek().toReversed()];

/** Play goes on without storage, but the player is told why their game is not the one on the table. */
const lookUp = <Found>(read: () => Promise<Found>): Promise<Found | undefined> =>
  retryingOnce(read).catch(() => void tell(UNREACHABLE.reason, true));

/** A game from memory or from storage. If it cannot be opened, the player is told why. */
export async function resume(id: string | undefined): Promise<Host | undefined> {
  const held = inMemory().find((host) => host.record.id === id);
  if (held === arriving) arriving = undefined;
  const read = held || id === undefined ? undefined : await loadEvenSealed(id);
  if (read?.ok === false) tell(read.reason, true);
  return read?.ok ? hostOf(read.value) : held;
}

/** A random deal; in patience, one of the kind that the settings ask for. */
export async function pickDeal(game: GameId, options: Options, stale?: AbortSignal): Promise<number> {
  const spec = specOf(game);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const anyDeal = 1 + (seed % spec.lastDeal);
  const wanted = settings.peek().deals;
  if (!isPatience(spec) || wanted === 'any') return anyDeal;
  return think((thinker) => thinker.findDeal(game, options, wanted, seed), stale).catch(() => {
    if (!stale?.aborted) tell('The solver could not check this deal, so it may not be winnable.');
    return anyDeal;
  });
}

export const openNew = async (game: GameId, setup: Setup = lastSetup(specOf(game))): Promise<Host> =>
  hostOf(await newLine({ game, ...setup, deal: await pickDeal(game, setup.options) }));

/** The game of this id, or else the current play, or else a new one. `options` are for a new one alone. */
export async function openCurrent(game: GameId, id?: string, options?: Options): Promise<Host> {
  await writesDone();
  const unsavedId = inMemory().find(({ record }) => record.game === game)?.record.id;
  const current = unsavedId ?? (await lookUp(() => currentId(game)));
  const found = (await resume(id)) ?? (current === id ? undefined : await resume(current));
  const spec = specOf(game);
  return found ?? openNew(game, options ? { options, seats: seatsFor(spec, options) } : firstSetup(spec));
}

/** An unfinished game of the deal and options, with a person in the link's seat. */
async function resumeDeal(link: DealLink): Promise<Host | undefined> {
  await writesDone();
  const held = unsaved.peek().filter(({ record, now }) => !now.isOver && isSameDeal(record, link));
  for (const id of [...held.map(({ record }) => record.id), ...((await lookUp(() => unfinishedIds(link))) ?? [])]) {
    const host = await resume(id);
    if (host && (link.seat === undefined || host.record.seats[link.seat].kind === 'person')) return host;
  }
  return undefined;
}

/** That unfinished game, or else a new one. Home still offers whatever game it did before. */
export async function openDeal(link: DealLink, daily?: string): Promise<Host> {
  const { game, deal, options, seat } = link;
  const [resumed, assisted] = await Promise.all([resumeDeal(link), wasPlayed(link)]);
  if (daily) resumed?.amend({ daily });
  const seats = seatsFor(specOf(game), options, [], seat);
  const host = resumed ?? hostOf(await newLine({ game, deal, options, daily, seats, assisted }));
  noteDisplaced(host.record).catch(() => undefined);
  return host;
}

/** Puts a game on the table. Whatever was there stays in the history. */
export function show(host: Host): void {
  const hash = `#/${host.record.game}`;
  arriving = host;
  navigate(hash, { game: host.record.id, replace: visit.peek().hash.startsWith(hash) });
}

export const startGame = async (start: Start): Promise<void> => show(hostOf(await newLine(start)));

/** A new game against one of the cast, with the game's last options. It becomes the last set-up. */
export async function challenge(game: GameId, rival: Character): Promise<void> {
  const setup = setupAgainst(specOf(game), rival);
  void rememberSetup(specOf(game), setup);
  show(await openNew(game, setup));
}
