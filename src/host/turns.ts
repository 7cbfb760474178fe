import type { Move, Rules, Seat } from '../engine/game';
import { specOf } from '../games/catalog';
import type { Player, SavedGame } from '../storage/record';
import type { Turn } from './protocol';

const isTableMove = ({ game }: SavedGame, move: Move): boolean => specOf(game).tableMoves?.includes(move) ?? false;

export const peopleOf = ({ seats }: { readonly seats: readonly Player[] }): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));

/** The seat whose result is the game's in the history. */
export const ownSeat = (record: Pick<SavedGame, 'seats' | 'seat'>): Seat => record.seat ?? peopleOf(record)[0] ?? 0;

/** The people who use the phone that keeps this record. */
export const peopleHere = (record: Pick<SavedGame, 'seats' | 'seat'>): Seat[] =>
  record.seat === undefined ? peopleOf(record) : [record.seat];

/** A game between phones shows nobody its deal or its hidden cards until it is over, not even the host. */
export const isSealed = (rules: Rules, record: SavedGame, state: unknown): boolean =>
  record.seat !== undefined && !record.givenUp && rules.toAct(state) !== undefined;

const hasHands = ({ game }: SavedGame): boolean => specOf(game).tableMoves !== undefined;

/** The stand-ins of the hand at the cursor. */
function standInsNow(record: SavedGame): SavedGame['standIns'] {
  const { standIns, moves, cursor } = record;
  if (standIns.length === 0) return standIns;
  let start = hasHands(record) ? cursor : 0;
  while (start > 0 && !isTableMove(record, moves[start - 1])) start--;
  return standIns.filter(({ from }) => from >= start && from <= cursor);
}

/** By seat, the own seat of whoever answers for it at the cursor: itself, or a person who has taken it over. */
export function playersOf(record: SavedGame): Seat[] {
  const players = [...record.seats.keys()];
  for (const { seat, by } of standInsNow(record)) if (by !== 'bot') players[seat] = by;
  return players;
}

/** The seat whose cards a person plays: their own, or one that they have taken over. */
export const seatPlayedBy = (record: SavedGame, person: Seat): Seat =>
  standInsNow(record).findLast(({ by }) => by === person)?.seat ?? person;

export const isHandedOver = (record: SavedGame, seat: Seat): boolean =>
  standInsNow(record).findLast((standIn) => standIn.seat === seat)?.by === 'bot';

export function turnOf(rules: Rules, record: SavedGame, state: unknown): Turn {
  const seat = record.givenUp ? undefined : rules.toAct(state);
  if (seat === undefined) return { of: 'nobody' };
  if (hasHands(record) && rules.moves(rules.view(state, seat)).every((move) => isTableMove(record, move)))
    return { of: 'table', seat };
  const person = playersOf(record)[seat];
  const { kind, character } = record.seats[person];
  if (kind !== 'person') return { of: 'bot', seat, level: kind, ...(character && { character }) };
  return isHandedOver(record, seat) ? { of: 'bot', seat, level: 'strong' } : { of: 'person', seat, person };
}
