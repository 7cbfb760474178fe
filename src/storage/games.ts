import { get, getMany, promisifyRequest, set } from 'idb-keyval';
import { type Character, CHARACTERS } from '../engine/cast';
import type { Options } from '../engine/game';
import { withoutIdleAdditions } from '../engine/spec';
import { type GameId, GAMES, specOf } from '../games/catalog';
import { COMPANY, listIfCompany } from './company';
import { dailyPrefix, listIfDaily } from './dailies';
import { anyUnder, countUnder, database, entriesUnder, pageUnder, transact, valuesUnder } from './database';
import type { SavedGame } from './record';
import { beatenIn, isSummary, type Summary } from './summary';

const GAME = 'game:';
const SUMMARY = 'summary:';
const CURRENT = 'current:';
const DISPLACED = 'displaced:';
const ASIDE = 'aside:';

/** A game, and what home, history and statistics know of it. They are always written together. */
export interface Entry {
  readonly record: SavedGame;
  readonly summary: Summary;
}

interface Deal {
  readonly game: GameId;
  readonly deal: number;
  readonly options: Options;
}

/** Unfinished games are listed by their deal, so that a link finds one without reading the whole history. */
const unfinishedPrefix = ({ game, deal, options }: Deal): string =>
  `unfinished:${game}:${deal}:${Object.entries(withoutIdleAdditions(specOf(game), options))
    .sort()
    .join()}:`;

export const isSameDeal = (a: Deal, b: Deal): boolean => unfinishedPrefix(a) === unfinishedPrefix(b);

/** A deal's cards are the same whatever the options. */
export const playedPrefix = ({ game, deal }: Pick<Deal, 'game' | 'deal'>): string => `played:${game}:${deal}:`;

/** A game that was only opened does not count. */
export const isPlayed = ({ cursor, status }: Summary): boolean => cursor > 0 || status !== 'playing';

/** The listing stays when the moves are taken back. */
export function listIfPlayed(store: IDBObjectStore, summary: Summary): void {
  if (isPlayed(summary)) store.put(true, playedPrefix(summary) + summary.id);
}

/** Wins over the cast are listed, so that home finds the next rival without reading the whole history. */
const beatenPrefix = (game: GameId, character: Character): string => `beaten:${game}:${character}:`;

export async function beatenRivals(game: GameId): Promise<Character[]> {
  const found = await anyUnder(CHARACTERS.map((character) => beatenPrefix(game, character)));
  return CHARACTERS.filter((_, rung) => found[rung]);
}

function listRivals(store: IDBObjectStore, summary: Summary): void {
  if (!summary.rivals) return;
  for (const character of CHARACTERS) {
    const listing = beatenPrefix(summary.game, character) + summary.id;
    if (beatenIn(summary).includes(character)) store.put(true, listing);
    else store.delete(listing);
  }
}

export function putSummary(store: IDBObjectStore, summary: Summary): void {
  store.put(summary, SUMMARY + summary.id);
  const listing = unfinishedPrefix(summary) + summary.id;
  if (summary.status === 'playing') store.put(summary.updatedAt, listing);
  else store.delete(listing);
  listIfPlayed(store, summary);
  listRivals(store, summary);
  listIfDaily(store, summary);
  listIfCompany(store, summary);
}

export function putEntry(store: IDBObjectStore, { record, summary }: Entry): void {
  store.put(record, GAME + record.id);
  putSummary(store, summary);
}

/** Stores the summaries, but for those of games that have been played on or deleted since they were read. */
export const replaceSummaries = (entries: readonly Entry[]): Promise<unknown> =>
  transact((store) =>
    Promise.all(
      entries.map(async ({ record, summary }) => {
        const stored = (await getRecord(store, record.id)) as Partial<SavedGame> | undefined;
        if (stored?.revision === record.revision) putSummary(store, summary);
      }),
    ),
  );

export const getRecord = (store: IDBObjectStore, id: string): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(GAME + id));

export async function getSummary(store: IDBObjectStore, id: string): Promise<Summary | undefined> {
  const summary = await promisifyRequest<unknown>(store.get(SUMMARY + id));
  return isSummary(summary) ? summary : undefined;
}

export function putCurrent(store: IDBObjectStore, { game, id }: Pick<SavedGame, 'game' | 'id'>): void {
  store.put(id, CURRENT + game);
}

export const makeCurrent = (game: GameId, id: string): Promise<void> => set(CURRENT + game, id, database);
export const storedRecord = (id: string): Promise<unknown> => get<unknown>(GAME + id, database);
export const storedSummary = (id: string): Promise<Summary | undefined> =>
  database('readonly', (store) => getSummary(store, id));
export const countRecords = (): Promise<number> => countUnder(GAME);
export const pageOfRecords = (after?: string): Promise<[string, unknown][]> => pageUnder(GAME, after);
export const pageOfSummaries = (after?: string): Promise<[string, unknown][]> => pageUnder(SUMMARY, after);
export const pageSetAside = (after?: string): Promise<[string, unknown][]> => pageUnder(ASIDE, after);

/** Every summary that can be read, and by id the others. Keys are fetched only if there are any such. */
export async function storedSummaries(): Promise<{ sound: Summary[]; others: [string, unknown][] }> {
  const all = await valuesUnder(SUMMARY);
  const sound = all.filter(isSummary);
  const others = sound.length < all.length ? (await entriesUnder(SUMMARY)).filter(([, data]) => !isSummary(data)) : [];
  return { sound, others };
}

export async function currentId(game: GameId): Promise<string | undefined> {
  const id = await get<unknown>(CURRENT + game, database);
  return typeof id === 'string' ? id : undefined;
}

/** The current play of each game that has one. */
export async function currentSummaries(): Promise<Summary[]> {
  const ids = await getMany<unknown>(
    GAMES.map(({ id }) => CURRENT + id),
    database,
  );
  const summaries = await getMany<unknown>(
    ids.map((id) => SUMMARY + String(id)),
    database,
  );
  return summaries.filter(isSummary);
}

/** The unfinished game that a link has taken the place of, for as long as the link's game is the current play. */
async function getDisplaced(store: IDBObjectStore, game: GameId): Promise<Summary | undefined> {
  const [current, note] = await Promise.all(
    [CURRENT, DISPLACED].map((key) => promisifyRequest<unknown>(store.get(key + game))),
  );
  const { id, by } = (note ?? {}) as { id?: unknown; by?: unknown };
  const summary = typeof id === 'string' && by === current && id !== by ? await getSummary(store, id) : undefined;
  return summary?.status === 'playing' ? summary : undefined;
}

export const displacedSummaries = (): Promise<Summary[]> =>
  database('readonly', async (store) =>
    (await Promise.all(GAMES.map(({ id }) => getDisplaced(store, id)))).filter((summary) => summary !== undefined),
  );

/** Has home go on offering the game that it offers now, once this one has become the current play. */
export const noteDisplaced = ({ game, id: by }: SavedGame): Promise<void> =>
  transact(async (store) => {
    const id = (await getDisplaced(store, game))?.id ?? (await promisifyRequest<unknown>(store.get(CURRENT + game)));
    if (id !== undefined) store.put({ id, by }, DISPLACED + game);
  });

/** The latest first. */
export async function unfinishedIds(deal: Deal): Promise<string[]> {
  const listed = await entriesUnder(unfinishedPrefix(deal));
  return listed.sort(([, a], [, b]) => Number(b) - Number(a)).map(([id]) => id);
}

/** Every key that a game may have, that of its record first. */
export async function keysOf(store: IDBObjectStore, id: string): Promise<string[]> {
  const summary = await getSummary(store, id);
  const listings = summary
    ? [playedPrefix(summary), ...beatenIn(summary).map((character) => beatenPrefix(summary.game, character))]
    : [];
  if (summary?.status === 'playing') listings.push(unfinishedPrefix(summary));
  if (summary?.company) listings.push(COMPANY);
  if (summary?.daily) listings.push(dailyPrefix(summary.daily));
  return [GAME, SUMMARY, ...listings].map((prefix) => prefix + id);
}

export function putAside(store: IDBObjectStore, name: string, record: unknown): void {
  store.put(record, ASIDE + name);
}

/** Moves a damaged record out of the way, whole, to where backups still include it. */
export const setAside = (id: string): Promise<void> =>
  transact(async (store) => {
    const record = await getRecord(store, id);
    if (record !== undefined) putAside(store, `${id}@${Date.now()}`, record);
    for (const key of await keysOf(store, id)) store.delete(key);
  });
