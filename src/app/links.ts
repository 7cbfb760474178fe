import * as v from 'valibot';
import type { Move, Options, Seat } from '../engine/game';
import { checkOptions, type GameSpec, isPatience, seatCount } from '../engine/spec';
import { quoted } from '../engine/words';
import { type GameId, specOf } from '../games/catalog';
import { MOST_MOVES, tooManyMoves } from '../storage/limits';
import { wellNamed } from '../storage/names';
import { LONGEST_NAME, type Player, PlayerSchema, type SavedGame } from '../storage/record';
import { parseDeal } from './deal-number';
import { hashOf } from './pasted-link';
import { type PuzzleRoute, puzzleRoute } from './puzzle-link';

const PAGES = ['history', 'statistics', 'daily', 'together', 'tally', 'settings', 'deck', 'glossary', 'about'] as const;
export type PageName = (typeof PAGES)[number];

export interface DealLink {
  readonly game: GameId;
  readonly deal: number;
  readonly options: Options;
  /** The sender's. */
  readonly seat?: Seat;
}

export interface GameLink extends DealLink {
  readonly moves: readonly Move[];
  /** The position to open at, as a number of moves. */
  readonly at: number;
  readonly seats?: readonly Player[];
  readonly standIns?: SavedGame['standIns'];
  /** The order in which the sender has put the columns, from 0. */
  readonly order?: readonly number[];
  /** Who played the sender's seat, where that was someone else. */
  readonly by?: string;
}

export interface ChallengeLink extends DealLink {
  /** As it stands in the link. `compare/challenge.ts` reads it. */
  readonly challenge: string;
}

/** Moves in their short form, which `game-link.ts` reads. */
interface Packed {
  readonly packed: string;
  readonly length: number;
}

export type SharedRoute = Omit<GameLink, 'moves'> & { readonly to: 'shared'; readonly moves: readonly Move[] | Packed };

export type Route =
  | { readonly to: 'home' }
  | { readonly to: 'page'; readonly name: PageName }
  | { readonly to: 'rules' | 'rivals'; readonly game: GameId }
  | { readonly to: 'current' | 'new' | 'lesson'; readonly game: GameId; readonly options?: Options }
  | ({ readonly to: 'deal' } & DealLink)
  | ({ readonly to: 'challenge' } & ChallengeLink)
  | { readonly to: 'compare'; readonly id: string }
  | SharedRoute
  | PuzzleRoute
  | { readonly to: 'replay'; readonly id: string }
  | { readonly to: 'review'; readonly id: string; readonly hand?: number; readonly seat?: Seat }
  | { readonly to: 'host'; readonly game?: GameId; readonly options?: Options }
  | { readonly to: 'join'; readonly code?: string }
  | { readonly to: 'nowhere'; readonly reason: string };

export const MOVE_SEPARATOR = '.';

function optionsIn(spec: GameSpec, query: URLSearchParams): Options {
  const given = spec.options.flatMap(({ name, choices }) => {
    const text = query.get(name);
    const choice = choices.find(({ value }) => String(value) === text?.toLowerCase());
    return text === null ? [] : [[name, choice?.value ?? text] as const];
  });
  return checkOptions(spec, Object.fromEntries(given));
}

function seatsIn(spec: GameSpec, options: Options, query: URLSearchParams): Player[] | undefined {
  const characters = query.getAll('character').map((text) => text.toUpperCase().split('.'));
  const seats = query.getAll('player').map((text, seat) => {
    const [kind, ...name] = text.split(':');
    const character = characters.find(([where]) => where === String(seat))?.[1];
    const player = { kind: kind.toLowerCase(), name: name.join(':'), ...(character !== undefined && { character }) };
    const parsed = v.safeParse(PlayerSchema, player);
    if (!parsed.success) throw new RangeError(`The link has a player that cannot be read: ${quoted(text)}.`);
    return parsed.output;
  });
  if (seats.length === 0) return undefined;
  if (seats.length !== seatCount(spec, options)) throw new RangeError('The link names the wrong number of players.');
  return wellNamed(seats);
}

/** Whole numbers joined by full stops. */
function numbersIn(name: string, text: string): number[] {
  if (!/^\d{1,7}(\.\d{1,7}){0,15}$/.test(text))
    throw new RangeError(`The link’s ${quoted(name)} cannot be read: ${quoted(text)}.`);
  return text.split('.').map(Number);
}

function seatIn(spec: GameSpec, options: Options, query: URLSearchParams): Pick<DealLink, 'seat'> {
  const text = query.get('seat');
  if (text === null) return {};
  const seats = [...Array(seatCount(spec, options)).keys()];
  const seat = seats.find((one) => String(one) === text);
  if (seat === undefined)
    throw new RangeError(`This game has no seat ${quoted(text)}: it takes ${seats.join(' or ')}.`);
  return { seat };
}

/** How the table looked to the sender. */
function lookIn(query: URLSearchParams): Pick<GameLink, 'standIns' | 'order' | 'by'> {
  const standIns = query.getAll('standin').map((text) => {
    const [seat, by = seat, from = 0] = numbersIn('standin', text);
    return { seat, by, from };
  });
  const order = query.get('order');
  const by = query.get('by')?.slice(0, LONGEST_NAME);
  return {
    ...(standIns.length > 0 && { standIns }),
    ...(order !== null && { order: numbersIn('order', order) }),
    ...(by && { by }),
  };
}

function movesIn(query: URLSearchParams, length: string): SharedRoute['moves'] {
  const cutOff = (has: number, whole: string): RangeError =>
    new RangeError(`The link is cut off or altered: it has ${has} of its ${whole}.`);
  if (Number(length) > MOST_MOVES) throw new RangeError(`The link’s game is too long. ${tooManyMoves(Number(length))}`);
  const [, size, packed] = /^(\d{1,7})-(.*)/.exec(query.get('packed') ?? '') ?? [];
  if (size && /^\d+$/.test(length)) {
    if (packed.length < Number(size)) throw cutOff(packed.length, `${size} characters of moves`);
    return { packed, length: Number(length) };
  }
  const moves = (query.get('moves') ?? '').split(MOVE_SEPARATOR).filter(Boolean);
  if (length === '') throw new RangeError('The link is cut off: it has no moves.');
  if (String(moves.length) !== length) throw cutOff(moves.length, `${length.slice(0, 9)} moves`);
  return moves;
}

/** Undefined if the link names none. */
const namedOptions = (spec: GameSpec, query: URLSearchParams): Options | undefined =>
  spec.options.some(({ name }) => query.has(name)) ? optionsIn(spec, query) : undefined;

function gameRoute(spec: GameSpec<GameId>, query: URLSearchParams): Route {
  const game = spec.id;
  const options = optionsIn(spec, query);
  const typedDeal = query.get('deal');
  if (typedDeal === null) return { to: 'current', game, ...(namedOptions(spec, query) && { options }) };
  const dealt = { game, deal: parseDeal(spec, typedDeal), options, ...seatIn(spec, options, query) };
  const challenge = query.get('challenge');
  if (challenge !== null) return { to: 'challenge', ...dealt, challenge };
  const length = query.get('length');
  if (length === null) return { to: 'deal', ...dealt };

  const moves = movesIn(query, length);
  const at = Number(query.get('at') ?? moves.length);
  if (!Number.isInteger(at) || at < 0 || at > moves.length)
    throw new RangeError('The link points at a position that its game does not have.');
  return { to: 'shared', ...dealt, moves, at, seats: seatsIn(spec, options, query), ...lookIn(query) };
}

/** Names are read in either case. */
const queryOf = (text: string): URLSearchParams =>
  new URLSearchParams([...new URLSearchParams(text)].map(([name, value]) => [name.toLowerCase(), value]));

function reviewRoute(id: string, query: URLSearchParams): Route {
  const asked = Object.entries({ hand: 1, seat: 0 }).flatMap(([name, least]) => {
    const text = query.get(name);
    if (text === null) return [];
    if (/^\d{1,7}$/.test(text) && Number(text) >= least) return [[name, Number(text)] as const];
    throw new RangeError(
      `The link’s ${quoted(name)} cannot be ${quoted(text)}: it takes a whole number from ${least}.`,
    );
  });
  return { to: 'review', id, ...Object.fromEntries(asked) };
}

function routeOf(link: string): Route {
  const [path, ...query] = hashOf(link).slice('#/'.length).split('?');
  const [first, second, ...more] = path.toLowerCase().replace(/\/$/, '').split('/');
  if (first === '') return { to: 'home' };
  if (first === 'history' && second) return { to: 'replay', id: path.split('/')[1] };
  if (first === 'compare' && second) return { to: 'compare', id: path.split('/')[1] };
  if (first === 'review' && second) return reviewRoute(path.split('/')[1], queryOf(query.join('?')));
  if (first === 'puzzle' || first === 'puzzles') return puzzleRoute([second, ...more]);
  if (first === 'host') return { to: 'host' };
  // `together/code.ts` finds the code in it, and names what is wrong with one.
  if (first === 'join') return { to: 'join', ...(/code/i.test(query.join()) && { code: link }) };
  const page = PAGES.find((name) => name === first);
  if (page) return { to: 'page', name: page };
  const spec = specOf(first);
  if (second === undefined) return gameRoute(spec, queryOf(query.join('?')));
  if (more.length === 0 && (second === 'new' || second === 'rules' || second === 'lesson'))
    return { to: second, game: spec.id };
  if (more.length === 0 && second === 'rivals' && !isPatience(spec)) return { to: second, game: spec.id };
  if (more.length === 0 && second === 'host' && !isPatience(spec))
    return { to: second, game: spec.id, options: namedOptions(spec, queryOf(query.join('?'))) };
  throw new RangeError(`${spec.name} has no page called ${quoted(second)}.`);
}

/** Reads a hash or a whole address. It never throws: a bad link leads nowhere, with the reason. */
export function parseLink(link: string): Route {
  try {
    return routeOf(link);
  } catch (error) {
    if (error instanceof RangeError) return { to: 'nowhere', reason: error.message };
    throw error;
  }
}

const pairs = (values: Options): string[] => Object.entries(values).map(([name, value]) => `${name}=${value}`);

export const makeDealLink = ({ game, deal, options, seat }: DealLink): string =>
  `#/${game}?${pairs({ deal, ...options, ...(seat ? { seat } : {}) }).join('&')}`;
