import type { Move } from './game';
import type { Names } from './words';

/** A chance is of winning the game, from 0 to 1. The others are what the hand in play comes to, from its start. */
export type Unit = 'chance' | 'bits' | 'points' | 'tricks';

export interface Weighed {
  readonly move: Move;
  readonly value: number;
  /** The standard error of its gap to the best move; 0 where that is exact. */
  readonly error: number;
}

export interface Weighing {
  readonly unit: Unit;
  readonly moves: readonly Weighed[];
}

export interface Asking {
  readonly seed: number;
  readonly include?: readonly Move[];
}

/** The public contract of every game's judge. */
export interface Judge<View = unknown> {
  /**
   * What moves are worth to the seat to act, from its view alone; more is better. It lists every legal move or, where
   * there are too many, the plausible ones and those in `include`. It lists none out of turn, and never `next` or `quit`.
   */
  weigh(view: View, how: Asking): Weighing;
}

export interface Comparison {
  readonly played: Move;
  readonly better: Move;
  readonly seed: number;
  readonly names: Names;
  /** In a kind of bridge, whether to use bridge's names. */
  readonly bridgeNames?: boolean;
}

/** A judge, with all else that a review needs from it. Each game's `judge/judge.ts` exports one as `judge`. */
export interface Critic<View = unknown> extends Judge<View> {
  /** The least gap that is worth a word, at this decision. */
  matters(view: View): number;
  /** What a hand or game that is over came to for the view's seat: the figure that a move's value forecasts. */
  outcome(view: View): number;
  /** Why one move is better than the other, in a sentence about the cards that the seat could see. */
  explain(view: View, comparison: Comparison): string;
}

/** How a move that was made stands beside the best. */
export interface Assessment {
  readonly best: Weighed;
  readonly played: Weighed;
  readonly gap: number;
  readonly isMistake: boolean;
}

/** A gap of fewer standard errors than this may be the sampling's doing. */
export const CLEAR_ERRORS = 2;

export const isMistake = (gap: number, error: number, matters: number): boolean =>
  gap >= matters && gap > CLEAR_ERRORS * error;

/** Undefined unless the move was weighed. Among equals, the move that was made is the best. */
export function assess({ moves }: Weighing, move: Move, matters: number): Assessment | undefined {
  const played = moves.find((weighed) => weighed.move === move);
  if (!played) return undefined;
  const best = moves.reduce((top, other) => (other.value > top.value ? other : top), played);
  const gap = best.value - played.value;
  return { best, played, gap, isMistake: isMistake(gap, played.error, matters) };
}
