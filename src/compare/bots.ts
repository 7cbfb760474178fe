// What the bots do with a deal, asked as a host would ask them.
import type { Advice, Thinking } from '../engine/brain';
import { thinkingOf } from '../engine/cast';
import type { Seat } from '../engine/game';
import { specOf } from '../games/catalog';
import { continuation, continued, only } from '../host/continuation';
import type { Line } from '../host/line';
import { seedOf } from '../host/survey';
import { turnOf } from '../host/turns';
import type { Player } from '../storage/record';
import { wholeHands } from './result';

export type Advise = (view: unknown, how: Thinking) => Promise<Advice>;

/** The strong bot in one seat, the same bots in theirs, and normal ones for any other people. */
export const seatsForBest = (seats: readonly Player[], own: Seat): Player[] =>
  seats.map((player, seat) =>
    player.kind === 'person' ? { ...player, kind: seat === own ? 'strong' : 'normal' } : player,
  );

/** Plays a line of bots on until it is over or has finished so many hands, and yields it after each move. */
export async function* playedOn(from: Line, hands: number, advise: Advise): AsyncGenerator<Line> {
  for (let line = from; wholeHands(line).length < hands;) {
    const { rules, record, states } = line;
    const state = states[record.cursor];
    const turn = turnOf(rules, record, state);
    if (turn.of === 'nobody') return;
    const view = rules.view(state, turn.seat);
    const move = turn.of === 'bot' ? (await advise(view, thinkingOf(turn, seedOf(record)))).move : rules.moves(view)[0];
    line = continued(line, continuation(rules, state, only(move)), false);
    if (line.record.cursor === record.cursor) throw new Error('A bot could not think of a move.');
    yield line;
  }
}

/** Where `own` has ended, a rubber that is as long and would go on is ended too, so that both have their closing points. */
export function endedLike(own: Line, line: Line): Line {
  const { rules, record, states } = line;
  const isOver = rules.toAct(own.states[own.record.cursor]) === undefined;
  if (!isOver || wholeHands(line).length < wholeHands(own).length) return line;
  const quit = specOf(record.game).tableMoves?.at(1);
  return continued(line, continuation(rules, states[record.cursor], only(quit)), false);
}

/** The index of the first move by a bot that this release's bot would not make, or -1. */
export async function firstStrangeMove({ rules, record, states }: Line, advise: Advise): Promise<number> {
  // A claim plays the defenders' cards for them, and by then they can win nothing.
  let mayBeClaimed = false;
  for (let cursor = 0; cursor < record.cursor; cursor++) {
    const then = { ...record, cursor, givenUp: false };
    const turn = turnOf(rules, then, states[cursor]);
    if (turn.of === 'nobody') break;
    const view = rules.view(states[cursor], turn.seat);
    if (turn.of === 'table') mayBeClaimed = false;
    else if (turn.of === 'person') mayBeClaimed ||= rules.claim?.holds(view) ?? false;
    else if (mayBeClaimed && rules.claim?.next(view) === record.moves[cursor]) continue;
    else if ((await advise(view, thinkingOf(turn, seedOf(then)))).move !== record.moves[cursor]) return cursor;
  }
  return -1;
}
