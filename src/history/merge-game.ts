import { withoutIdleAdditions } from '../engine/spec';
import { specOf } from '../games/catalog';
import { startsWith } from '../host/reconcile';
import { type Entry, getRecord, getSummary, isSameDeal, putEntry } from '../storage/games';
import { readRecord, type SavedGame } from '../storage/record';

export interface Merged {
  readonly outcome: 'added' | 'advanced' | 'known';
  /** The id that the game has here. */
  readonly id: string;
  /** Of the copy that is kept. */
  readonly isOver: boolean;
}

const fingerprint = ({ game, deal, options, moves, cursor, givenUp }: SavedGame): string =>
  [...JSON.stringify([game, deal, withoutIdleAdditions(specOf(game), options), moves, cursor, givenUp])]
    .reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16_777_619), 1)
    .toString(36);

const withId = ({ record, summary }: Entry, id: string, revision: number): Entry => ({
  record: { ...record, id, revision },
  summary: { ...summary, id },
});

/** Whether the two are one line of play, so that one record can stand for both. A game given up goes no further. */
const isOneLine = (a: SavedGame, b: SavedGame): boolean =>
  isSameDeal(a, b) &&
  ((startsWith(a, b) && (a.givenUp || !b.givenUp)) || (startsWith(b, a) && (b.givenUp || !a.givenUp)));

/**
 * Of two copies on one line, whether `theirs` stands where the player left off. That is the one with moves played that
 * the other has never seen, or else the finished one, or else the one saved later.
 */
function isAhead(theirs: Entry, here: SavedGame, isOverHere: boolean): boolean {
  const { record, summary } = theirs;
  if (record.givenUp !== here.givenUp) return record.givenUp;
  if (record.cursor === here.cursor) return record.moves.length > here.moves.length;
  if (record.cursor > here.moves.length || here.cursor > record.moves.length) return record.cursor > here.cursor;
  if ((summary.status !== 'playing') !== isOverHere) return !isOverHere;
  return (record.updatedAt - here.updatedAt || record.cursor - here.cursor) > 0;
}

/** Their position, with every move that either copy could redo. Help that either has had is not forgotten, nor its occasion. */
function caughtUp({ record, summary }: Entry, here: SavedGame): Entry {
  const { moves, automatic, given, standIns } = here.moves.length > record.moves.length ? here : record;
  const kept = {
    assisted: record.assisted || here.assisted,
    ...(here.daily && { daily: here.daily }),
    ...(here.inTime && { inTime: here.inTime }),
  };
  const screen = here.screen.studied ? { ...record.screen, studied: true } : record.screen;
  const challenge = record.challenge ?? here.challenge;
  return {
    record: { ...record, moves, automatic, given, standIns, screen, challenge, ...kept },
    summary: { ...summary, ...kept },
  };
}

/** Nothing here is ever lost to a backup: a game that went another way comes in beside the one that is here. */
export async function mergeGame(store: IDBObjectStore, entry: Entry): Promise<Merged> {
  const { record } = entry;
  const isOver = entry.summary.status !== 'playing';
  const stored = await getRecord(store, record.id);
  const here = readRecord(stored);
  if (here.ok && isOneLine(here.value, record)) {
    const isOverHere = ((await getSummary(store, record.id))?.status ?? 'playing') !== 'playing';
    if (!isAhead(entry, here.value, isOverHere)) return { outcome: 'known', id: record.id, isOver: isOverHere };
    putEntry(store, withId(caughtUp(entry, here.value), record.id, here.value.revision + 1));
    return { outcome: 'advanced', id: record.id, isOver };
  }
  // The id follows from the game, so a second import finds it.
  const id = stored === undefined ? record.id : `${record.id.slice(0, 48)}-${fingerprint(record)}`;
  if (id !== record.id && (await getRecord(store, id)) !== undefined) return { outcome: 'known', id, isOver };
  putEntry(store, withId(entry, id, Math.max(1, record.revision)));
  return { outcome: 'added', id, isOver };
}
