import type { Move, Seat } from '../engine/game';
import { specOf } from '../games/catalog';
import type { Line } from '../host/line';
import { turnOf } from '../host/turns';
import { viewAt } from './counsel';
import type { Hand } from './hands';

/** The moves from one index up to another, which a person chose as one. */
export interface Decision {
  readonly from: number;
  readonly to: number;
}

/** Whether a move goes on with the one before it: in a run, or after a draw. */
function goesOn({ rules, record: { moves }, states }: Line, at: number): boolean {
  const count = (from: number, some: readonly Move[]): number | undefined => rules.countMoves?.(states[from], some);
  const [before, move] = [moves[at - 1], moves[at]];
  return count(at - 1, [before]) === 0 || (count(at - 1, [before, move]) === 1 && count(at, [move]) === 1);
}

/** What a person chose in a hand, in their own seat or one that they took over. Some may have had no alternative. */
export function decisionsIn(line: Line, hand: Hand, person: Seat): Decision[] {
  const { rules, record, states } = line;
  const [unchosen, given] = [new Set(record.automatic), new Set(record.given)];
  const aids = new Set(specOf(record.game).aids.map(({ name }) => name));
  const isAids = (at: number): boolean =>
    unchosen.has(at) && rules.automatic?.(viewAt(line, at), aids) === record.moves[at];
  const decisions: Decision[] = [];
  for (let from = hand.from, to; from < hand.to; from = to) {
    to = from + 1;
    if (unchosen.has(from) || given.has(from)) continue;
    const turn = turnOf(rules, { ...record, cursor: from, givenUp: false }, states[from]);
    if (turn.of !== 'person' || turn.person !== person) continue;
    while (to < hand.to && goesOn(line, to) && !isAids(to) && !given.has(to)) to++;
    decisions.push({ from, to });
  }
  return decisions;
}
