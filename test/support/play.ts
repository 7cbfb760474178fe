import type { Game } from '../../src/engine/game';
import { pick, type Random } from '../../src/engine/random';

/** The state after the moves. Throws at one that is refused. */
export function after<State>(game: Game<State, unknown>, state: State, ...moves: readonly string[]): State {
  return moves.reduce((before, move) => {
    const played = game.play(before, move);
    if (!played.ok) throw new Error(`${move} was refused: ${played.reason}`);
    return played.state;
  }, state);
}

export function legalMoves<State>(game: Game<State, unknown>, state: State): readonly string[] {
  const seat = game.toAct(state);
  return seat === undefined ? [] : game.moves(game.view(state, seat));
}

/** Random legal play until the game ends or `limit` moves are made. `states` starts with `from`. */
export function randomPlay<State>(game: Game<State, unknown>, from: State, random: Random, limit: number) {
  const states = [from];
  const moves: string[] = [];
  while (moves.length < limit && game.toAct(states[moves.length]) !== undefined) {
    const state = states[moves.length];
    const move = pick(legalMoves(game, state), random);
    states.push(after(game, state, move));
    moves.push(move);
  }
  return { states, moves };
}
