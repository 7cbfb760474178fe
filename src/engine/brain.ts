import type { Move, Setup } from './game';

export const LEVELS = ['easy', 'normal', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

export interface Advice {
  readonly move: Move | undefined;
  readonly why: string;
  /** In patience, how many times running the move is to be made, if more than once. */
  readonly times?: number;
}

/** How a character departs from the usual play of its level. */
export interface Style {
  /** From −1, tight, to 1, loose: the chance of folding a doubtful call, or of calling instead of folding. */
  readonly looseness?: number;
  /** From −1, careful, to 1, bold: in raising, and in what it takes its hand to be worth in an auction. */
  readonly boldness?: number;
  /** In Go Access!, how many events it remembers for each seat at the table. */
  readonly memory?: number;
}

export interface Thinking {
  readonly level: Level;
  readonly seed: number;
  readonly style?: Style;
  /** In a kind of bridge, whether `why` uses bridge's names. It never changes the move. */
  readonly bridgeNames?: boolean;
}

/** Each game's `bot/brain.ts` exports one as `brain`. */
export interface Brain<View = unknown> {
  /** A bot's move, and a player's hint. No move out of turn or, in patience, when it knows of no progress. */
  advise(view: View, how: Thinking): Advice;
}

/** A node is any position generated, look-ahead and restarts included. */
export interface Budget {
  readonly nodes: number;
}

/** `impossible` is only ever a proof. */
export type Solution =
  | { readonly verdict: 'solved'; readonly moves: readonly Move[] }
  | { readonly verdict: 'impossible' }
  | { readonly verdict: 'unknown' };
export type Verdict = Solution['verdict'];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Moves that win from a state. */
export interface KnownWin<State = unknown> {
  readonly state: State;
  readonly moves: readonly Move[];
}

export interface Peek extends Advice {
  /** The win that the move begins, where later peeks must be told of it to keep to it. */
  readonly follows?: readonly Move[];
}

/**
 * The searches of a patience game, which see every card. Its `solver/searches.ts` exports them as `searches`, for the
 * worker. `known` is a win or a proof already found for the state, which is then taken in place of a search.
 */
export interface Searches<State = unknown> {
  /** Within a budget that suits a phone after every move. */
  verdict(state: State): Verdict;
  /** Where `verdict` can be `unknown`: a search that may take seconds. */
  ponder?(state: State): Solution;
  /** With `ponder`: a win from this state, if what is left of one from an earlier state will do. */
  rejoin?(state: State, earlier: KnownWin<State>): readonly Move[] | undefined;
  /** A solution to watch: no move in it can be left out. */
  demonstrate(state: State, known?: Solution): Solution;
  /** The shortest win that a bounded search finds, as `Rules.countMoves` counts. Always the same for a state. */
  par(state: State): Solution;
  /** A step towards a win. Following these always ends, and in a win wherever the first of them found one. */
  peek(state: State, known?: Solution): Peek;
  /** How hard a deal is; undefined unless it is known to be winnable. */
  grade(setup: Setup): Difficulty | undefined;
}
