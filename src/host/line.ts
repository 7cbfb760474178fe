import { isDraw, type Move, type Options, type Rules, type Seat } from '../engine/game';
import { replay } from '../engine/replay';
import { checkSetup, checkStoredSetup, seatCount } from '../engine/spec';
import { type GameId, loadGame, specOf } from '../games/catalog';
import { wellNamed } from '../storage/names';
import {
  FORMAT,
  NEWER_GAME,
  newId,
  type Player,
  type Read,
  readRecord,
  RULES_VERSION,
  type SavedGame,
} from '../storage/record';
import { type Companion, EDITION, type Summary } from '../storage/summary';
import { outcomesAgainst } from './rivals';
import { ownSeat, peopleOf } from './turns';

/** A saved game that has been checked, with the state at the deal and after each of its moves. */
export interface Line {
  readonly rules: Rules;
  readonly record: SavedGame;
  readonly states: readonly unknown[];
}

export interface Start {
  readonly game: GameId;
  readonly deal: number;
  readonly options?: Options;
  readonly seats: readonly Player[];
  readonly moves?: readonly Move[];
  readonly automatic?: readonly number[];
  readonly given?: readonly number[];
  readonly standIns?: SavedGame['standIns'];
  readonly screen?: SavedGame['screen'];
  readonly assisted?: boolean;
  readonly daily?: string;
  readonly challenge?: string;
  readonly seat?: Seat;
}

/** Throws a RangeError that names a bad deal, option or value. */
function newRecord({ game, deal, options, seats, moves = [], automatic = [], ...rest }: Start): SavedGame {
  const spec = specOf(game);
  const now = Date.now();
  return {
    format: FORMAT,
    id: newId(),
    revision: 0,
    game,
    rulesVersion: RULES_VERSION,
    deal,
    options: checkSetup(spec, { deal, options }),
    seats: [...seats],
    moves: [...moves],
    automatic: automatic.filter((index) => index < moves.length),
    ...(rest.given && { given: rest.given.filter((index) => index < moves.length) }),
    standIns: rest.standIns ?? [],
    cursor: moves.length,
    createdAt: now,
    updatedAt: now,
    elapsed: 0,
    assisted: rest.assisted ?? false,
    givenUp: false,
    ...(rest.daily && { daily: rest.daily }),
    ...(rest.challenge && { challenge: rest.challenge }),
    ...(rest.seat !== undefined && { seat: rest.seat }),
    screen: rest.screen ?? {},
  };
}

function flawOf(record: SavedGame): string | undefined {
  const seats = seatCount(specOf(record.game), record.options);
  if (record.seats.length !== seats) return `It names ${record.seats.length} players for ${seats} seats.`;
  if (seats === 1 && record.seats[0].kind !== 'person') return 'It has a bot playing patience.';
  if (record.seat !== undefined && record.seats[record.seat]?.kind !== 'person') return 'Its own seat has no person.';
  if (record.cursor > record.moves.length) return 'Its position lies beyond its last move.';
  const isPerson = (by: number | 'bot'): boolean => by === 'bot' || record.seats[by]?.kind === 'person';
  return record.standIns.every(({ seat, by }) => seat < seats && isPerson(by)) ? undefined : 'It has a bad stand-in.';
}

/** Checks and replays anything that claims to be a saved game. Rejects only if the rules cannot be loaded. */
export async function readLine(data: unknown): Promise<Read<Line>> {
  const read = readRecord(data);
  if (!read.ok) return read;
  const spec = specOf(read.value.game);
  if (read.value.rulesVersion > RULES_VERSION) return NEWER_GAME;
  const rules = await loadGame(spec.id);
  let record: SavedGame;
  try {
    record = { ...read.value, options: checkStoredSetup(spec, read.value) };
  } catch (error) {
    if (error instanceof RangeError) return { ok: false, reason: error.message };
    throw error;
  }
  const flaw = flawOf(record);
  if (flaw) return { ok: false, reason: flaw };
  const replayed = replay(rules, rules.start(record), record.moves);
  return replayed.ok ? { ok: true, value: { rules, record, states: replayed.states } } : replayed;
}

/** Throws a RangeError that names what is wrong with the start. */
export async function newLine(start: Start): Promise<Line> {
  const read = await readLine(newRecord(start));
  if (!read.ok) throw new RangeError(read.reason);
  return read.value;
}

export const isDeadEnd = (rules: Rules, state: unknown): boolean => rules.deadEnd?.(rules.view(state, 0)) ?? false;

function statusOf(winners: readonly Seat[] | undefined, seat: Seat, seats: number): Summary['status'] {
  if (!winners) return 'playing';
  return isDraw(winners, seats) ? 'drawn' : winners.includes(seat) ? 'won' : 'lost';
}

function companyOf(record: SavedGame, winners: readonly Seat[] = []): Companion[] {
  const seats = wellNamed(record.seats);
  const hasWon = (seat: Seat): boolean => statusOf(winners, seat, seats.length) === 'won';
  return peopleOf(record).map((seat) => ({ name: seats[seat].name, won: hasWon(seat) }));
}

/** Pass `deadEnd` where it is known already, since it takes a search. */
export function summarise({ rules, record, states }: Line, deadEnd = isDeadEnd(rules, states[record.cursor])): Summary {
  const { format, id, game, deal, options, cursor, updatedAt, elapsed, assisted, givenUp, daily } = record;
  const state = states[cursor];
  const seat = ownSeat(record);
  const people = peopleOf(record).length;
  const winners = givenUp || deadEnd ? [] : rules.winners(state);
  const scores = rules.standings?.(state) ?? rules.scores(state);
  const rivals = winners && !rules.isCutShort?.(state) && outcomesAgainst(record, winners, scores);
  const counted = winners?.length ? rules.countMoves?.(states[0], record.moves.slice(0, cursor)) : undefined;
  return {
    ...{ format, id, game, deal, options, cursor, updatedAt, elapsed, assisted, givenUp },
    ...(daily && { daily }),
    ...(record.inTime && { inTime: true }),
    ...(record.seat !== undefined && { seat }),
    ...(rivals && { rivals }),
    ...(counted && { counted }),
    ...(people > 1 && { company: companyOf(record, winners) }),
    edition: EDITION,
    people,
    status: statusOf(winners, seat, record.seats.length),
    score: scores[seat],
    figures: rules.figures?.(state, seat) ?? {},
  };
}
