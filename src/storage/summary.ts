import { type Character, CHARACTERS } from '../engine/cast';
import { isGameId } from '../games/catalog';
import { FORMAT, isObject, LATEST_TIME } from './format';
import type { SavedGame } from './record';

type Heading = 'format' | 'id' | 'game' | 'deal' | 'options' | 'daily' | 'inTime' | 'assisted' | 'givenUp' | 'seat';

/** Rises when the same game would be summarised differently. The first release wrote none. */
export const EDITION = 2;

const STATUSES = ['playing', 'won', 'drawn', 'lost'] as const;

export type Outcome = Exclude<(typeof STATUSES)[number], 'playing'>;

/** One of several people in a game. Nobody has won one that is unfinished, given up or drawn. */
export interface Companion {
  readonly name: string;
  readonly won: boolean;
}

/** What home, history and statistics know of a game. */
export interface Summary extends Pick<SavedGame, Heading | 'cursor' | 'elapsed' | 'updatedAt'> {
  readonly edition?: number;
  readonly people: number;
  /** This and `score` and `figures` are those of `seat`, or else of the first person's. */
  readonly status: (typeof STATUSES)[number];
  readonly score: number;
  readonly figures: Readonly<Record<string, number>>;
  /** The moves of a patience that is won, as they count against par. Earlier releases wrote none. */
  readonly counted?: number;
  /** Once it is over, how a lone person did against each of the cast. */
  readonly rivals?: Readonly<Partial<Record<Character, Outcome>>>;
  /** Where there are several people. Earlier releases wrote none. */
  readonly company?: readonly Companion[];
}

/** A game between phones shows nobody its deal until it is over. */
export const hidesDeal = ({ seat, status = 'playing' }: Partial<Summary>): boolean =>
  seat !== undefined && status === 'playing';

/** Those whom this game counts as beaten on the ladder. */
export const beatenIn = ({ rivals, assisted }: Summary): Character[] =>
  assisted ? [] : CHARACTERS.filter((character) => rivals?.[character] === 'won');

export const isCompany = (data: unknown): boolean =>
  Array.isArray(data) && data.every((one) => isObject(one) && typeof one.name === 'string');

/** Written out, since a schema takes most of a second over ten thousand of them on a slow phone. */
export const isSummary = (data: unknown): data is Summary =>
  isObject(data) &&
  data.format === FORMAT &&
  typeof data.id === 'string' &&
  typeof data.game === 'string' &&
  isGameId(data.game) &&
  (STATUSES as readonly unknown[]).includes(data.status) &&
  [data.deal, data.cursor, data.elapsed, data.people, data.score, data.updatedAt].every(Number.isFinite) &&
  Math.abs(Number(data.updatedAt)) <= LATEST_TIME &&
  typeof data.assisted === 'boolean' &&
  (data.company === undefined || isCompany(data.company)) &&
  isObject(data.options) &&
  isObject(data.figures) &&
  Object.values(data.figures).every(Number.isFinite);
