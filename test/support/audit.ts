import type { Seat } from '../../src/engine/game';
import type { Random } from '../../src/engine/random';

/** What the contract test must know of a game's opaque state. `test/games/<id>/audit.ts` exports one as `audit`. */
export interface Audit<State = unknown> {
  /** The deck that the game is played with. */
  readonly deck: readonly string[];
  /** Every card in the state, wherever it lies; undefined while no hand is dealt. */
  cards(state: State): readonly string[] | undefined;
  /** The same state, with the cards that the seat has never seen shuffled among their places, and another deal number. */
  shuffleUnseen(state: State, seat: Seat, random: Random): State;
}
