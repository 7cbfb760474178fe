// How one seat did in a line of play, in terms that can stand beside those of another line of the same deal.
import { isDraw, type Seat } from '../engine/game';
import { isPatience } from '../engine/spec';
import { specOf } from '../games/catalog';
import { isDeadEnd, type Line } from '../host/line';
import { finishedHands } from '../review/hands';
import type { Summary } from '../storage/summary';

export interface Result {
  readonly status: Summary['status'];
  readonly givenUp: boolean;
  /** Between teams, the lead over the other. */
  readonly score: number;
  /** Of a patience that is won, as they count against par. */
  readonly moves?: number;
}

/** The cursors at its deal and at its result. */
export interface Hand {
  readonly start: number;
  readonly end: number;
}

export function scoreAt({ rules, record, states }: Line, seat: Seat, cursor: number): number {
  const scores = rules.standings?.(states[cursor]) ?? rules.scores(states[cursor]);
  const opponents = specOf(record.game).teams?.find((team) => !team.includes(seat));
  return scores[seat] - (opponents ? scores[opponents[0]] : 0);
}

export function resultOf(line: Line, seat: Seat): Result {
  const { rules, record, states } = line;
  const { cursor, givenUp, seats, moves } = record;
  const winners = givenUp || isDeadEnd(rules, states[cursor]) ? [] : rules.winners(states[cursor]);
  const isWinner = winners?.includes(seat);
  return {
    status: !winners ? 'playing' : isDraw(winners, seats.length) ? 'drawn' : isWinner ? 'won' : 'lost',
    givenUp,
    score: scoreAt(line, seat, cursor),
    moves: isWinner ? rules.countMoves?.(states[0], moves.slice(0, cursor)) : undefined,
  };
}

/** Those that may be reviewed, less one of several that was broken off. The last takes in a rubber's closing points. */
export function wholeHands(line: Line): Hand[] {
  const { rules, record, states } = line;
  const { game, cursor } = record;
  const isCutShort = rules.isCutShort?.(states[cursor]);
  return finishedHands(line)
    .filter(({ isBrokenOff }) => !isBrokenOff || !specOf(game).tableMoves)
    .map(({ from, to }) => ({ start: from, end: isCutShort && to === cursor - 1 ? cursor : to }));
}

/** The line as far as the end of so many finished hands, with nothing of the next. */
export function firstHands(line: Line, count = Infinity): Line {
  const cursor = wholeHands(line).slice(0, count).at(-1)?.end ?? 0;
  const { moves, standIns } = line.record;
  const kept = { moves: moves.slice(0, cursor), standIns: standIns.filter(({ from }) => from <= cursor) };
  return { ...line, record: { ...line.record, ...kept, cursor } };
}

/** Whether a hand that both lines have finished dealt every seat the same cards in each. */
export function isDealtAlike(a: Line, b: Line, hand: number): boolean {
  const dealt = (line: Line): string | undefined =>
    line.rules.dealt?.(line.states[wholeHands(line)[hand].end]).join('|');
  return dealt(a) === dealt(b);
}

const RANKS = { lost: 0, drawn: 1, won: 2 };

/** Positive if `a` did better. A win beats any score, once both games are over. Giving up loses nothing in patience. */
export function lead(game: string, a: Result, b: Result): number {
  const byScore = a.score - b.score || (b.moves ?? 0) - (a.moves ?? 0);
  if (a.status === 'playing' || b.status === 'playing' || isPatience(specOf(game))) return byScore;
  return Number(b.givenUp) - Number(a.givenUp) || RANKS[a.status] - RANKS[b.status] || byScore;
}
