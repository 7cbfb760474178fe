import { specOf } from '../games/catalog';
import { isDeadEnd, type Line } from '../host/line';
import { isSealed, turnOf } from '../host/turns';

/** A hand that is no longer in play. A game without hands is one. */
export interface Hand {
  /** From 1. */
  readonly number: number;
  /** Its moves are those from this index up to `to`. */
  readonly from: number;
  readonly to: number;
  /** The game was given up in it, so it came to no result. */
  readonly isBrokenOff: boolean;
}

/** Whether a hand, or the game, has come to its end after so many moves. */
export function isHandOver({ rules, record, states }: Line, cursor: number): boolean {
  const { of } = turnOf(rules, { ...record, cursor, givenUp: false }, states[cursor]);
  return of === 'table' || of === 'nobody';
}

/** All that may be reviewed. Moves that have been taken back are no part of it, nor a game that other phones are still in. */
export function finishedHands(line: Line): Hand[] {
  const { rules, record, states } = line;
  const { cursor, moves, givenUp } = record;
  const { tableMoves = [] } = specOf(record.game);
  if (isSealed(rules, record, states[cursor])) return [];
  const hands: Hand[] = [];
  let from = 0;
  for (let to = 0; to < cursor; to++) {
    if (!tableMoves.includes(moves[to])) continue;
    hands.push({ number: hands.length + 1, from, to, isBrokenOff: false });
    from = to + 1;
  }
  if (rules.isCutShort?.(states[cursor])) return hands;
  const hasResult = isHandOver(line, cursor) || isDeadEnd(rules, states[cursor]);
  if (hasResult || givenUp) hands.push({ number: hands.length + 1, from, to: cursor, isBrokenOff: !hasResult });
  return hands;
}
