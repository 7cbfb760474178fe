import type { Move } from '../engine/game';

export const PUZZLE_GAMES = ['bisley', 'lan'] as const;
export type PuzzleGame = (typeof PUZZLE_GAMES)[number];

export interface Puzzle<State = unknown> {
  readonly game: PuzzleGame;
  readonly number: number;
  readonly start: State;
  /** A player with this rating solves it every other time. */
  readonly rating: number;
}

/** What comes of the player's move. */
export interface Ruling {
  readonly verdict: 'wrong' | 'right' | 'solved';
  readonly why: string;
  /** The moves that follow it unasked. After a wrong move, they are the line that shows why, to be played on request. */
  readonly sequel: readonly Move[];
}

export interface Solution {
  /** Points towards the first move, without naming it. */
  readonly nudge: string;
  /** The first move's idea. */
  readonly why: string;
  /** To the end, for every seat. */
  readonly moves: readonly Move[];
}

/** Each kind's `puzzle/setter.ts` exports one as `setter`. */
export interface Setter<State = unknown> {
  /**
   * Its result must never change: links and dates depend on it. So it may ask only the rules, the seeded generator and
   * a solver's exact verdicts, and may rely on no order of moves but its own.
   */
  make(number: number): State;
  /** The puzzle's rating. A later release may grade otherwise. */
  grade(start: State): number;
  /** These two take a position from which the puzzle can still be solved, with the player to move. */
  rule(state: State, move: Move, bridgeNames?: boolean): Ruling;
  solve(state: State, bridgeNames?: boolean): Solution;
}
