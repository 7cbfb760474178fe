import type { Game, Move } from '../engine/game';
import type { SavedGame } from '../storage/record';
import type { Line } from './line';

export interface Continuation {
  readonly moves: readonly Move[];
  /** After each of the moves. */
  readonly states: readonly unknown[];
  /** Why the move after these was refused, if one was. */
  readonly reason?: string;
}

/** Plays on from a state for as long as `choose`, given the view of the seat to act, has a move. */
export function continuation<View>(
  game: Game<unknown, View>,
  from: unknown,
  choose: (view: View, index: number) => Move | undefined,
): Continuation {
  const moves: Move[] = [];
  const states: unknown[] = [];
  for (let state = from; ;) {
    const move = choose(game.view(state, game.toAct(state) ?? 0), moves.length);
    if (move === undefined) return { moves, states };
    const played = game.play(state, move);
    if (!played.ok) return { moves, states, reason: played.reason };
    moves.push(move);
    states.push((state = played.state));
  }
}

/** A choice of one move, and then no more. */
export const only =
  (move: Move | undefined) =>
  (_: unknown, index: number): Move | undefined =>
    index === 0 ? move : undefined;

export function withoutRedo(record: SavedGame): SavedGame {
  const { moves, automatic, given, standIns, cursor } = record;
  return {
    ...record,
    moves: moves.slice(0, cursor),
    automatic: automatic.filter((index) => index < cursor),
    ...(given && { given: given.filter((index) => index < cursor) }),
    standIns: standIns.filter(({ from }) => from <= cursor),
  };
}

/** The line played on from its cursor. If `decided`, the first of the moves is a person's; the rest never are. */
export function continued(line: Line, { moves, states }: Continuation, decided: boolean): Line {
  const kept = withoutRedo(line.record);
  const indexes = moves.map((_, index) => kept.cursor + index);
  return {
    rules: line.rules,
    record: {
      ...kept,
      moves: [...kept.moves, ...moves],
      automatic: [...kept.automatic, ...indexes.slice(decided ? 1 : 0)],
      cursor: kept.cursor + moves.length,
      // A stuck patience that has been studied stays a fair loss, until it is played on.
      assisted: kept.assisted || kept.screen.studied === true,
    },
    states: [...line.states.slice(0, kept.cursor + 1), ...states],
  };
}
