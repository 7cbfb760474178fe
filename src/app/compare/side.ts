import { wholeHands, type Hand, type Result, resultOf } from '../../compare/result';
import type { Seat } from '../../engine/game';
import type { Line } from '../../host/line';
import { navigate } from '../../ui/navigation';
import { makeGameLink } from '../game-link';

/** One column of a comparison. */
export interface Side {
  readonly name: string;
  readonly line: Line;
  readonly seat: Seat;
  readonly result: Result;
  readonly hands: readonly Hand[];
  /** Sets its replay going from a cursor. */
  watch(at: number): void;
}

/** `line` is the player's own if it has `own`'s id. */
export function sideOf(name: string, line: Line, seat: Seat, own: Line): Side {
  const { record } = line;
  const isOwn = record.id === own.record.id;
  const hands = wholeHands(line);
  function watch(at: number): void {
    const moves = record.moves.slice(0, hands.at(-1)?.end ?? 0);
    const standIns = record.standIns.filter(({ from }) => from <= moves.length);
    // Whoever plays on from the replay takes the seat.
    const seats = isOwn ? record.seats : record.seats.with(seat, { kind: 'person', name: '' });
    const link = makeGameLink({ ...record, moves, standIns, seats, seat, at, by: isOwn ? undefined : name });
    navigate(link, { kept: { running: true } });
  }
  return { name, line, seat, hands, result: resultOf(line, seat), watch };
}
