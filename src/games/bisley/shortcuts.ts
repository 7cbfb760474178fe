import type { Move } from '../../engine/game';
import {
  afterStep,
  buildsOn,
  cardsInPiles,
  isOver,
  isToFoundation,
  legalSteps,
  makeMove,
  topOf,
  type Position,
  type Step,
} from './position';
import { Skeleton } from './solver/skeleton';

export const foundationStep = (position: Position): Step | undefined => legalSteps(position).find(isToFoundation);

/** The moves that win, if moves to the foundations are enough. */
export function finish(from: Position): Move[] | undefined {
  const moves: Move[] = [];
  let position = from;
  for (let step = foundationStep(position); step; step = foundationStep(position)) {
    moves.push(makeMove(step));
    position = afterStep(position, step);
  }
  return moves.length > 0 && cardsInPiles(position) === 0 ? moves : undefined;
}

/** As many moves from one pile onto another as are legal in a row. Piles count from 1, as in moves. */
export function turnOver(position: Position, from: number, to: number): Move[] {
  if (!buildsOn(topOf(position, from), topOf(position, to))) return [];
  return [makeMove({ from, to }), ...turnOver(afterStep(position, { from, to }), from, to)];
}

/** A move between piles can be repeated only to turn a run over, which counts once. */
export const countMoves = (moves: readonly Move[]): number =>
  moves.filter((move, index) => move !== moves[index - 1] || /[ak]$/.test(move)).length;

/** Moves are still legal, but no line of them can ever uncover a buried card or reach a foundation. */
export function deadEnd(position: Position): boolean {
  if (isOver(position) || foundationStep(position)) return false;
  const skeleton = new Skeleton(position);
  skeleton.settle(false);
  return skeleton.lifted.length === 0 && skeleton.choices().length === 0;
}
