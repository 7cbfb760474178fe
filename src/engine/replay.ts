import type { Game, Move } from './game';

export type Replayed<State> =
  { readonly ok: true; readonly states: State[] } | { readonly ok: false; readonly reason: string };

/** `from`, and the state after each of the moves. */
export function replay<State>(game: Game<State, unknown>, from: State, moves: readonly Move[]): Replayed<State> {
  const states = [from];
  for (const [index, move] of moves.entries()) {
    const played = game.play(states[index], move);
    if (!played.ok)
      return { ok: false, reason: `Move ${index + 1} (${move.slice(0, 40)}) is not legal. ${played.reason}` };
    states.push(played.state);
  }
  return { ok: true, states };
}
