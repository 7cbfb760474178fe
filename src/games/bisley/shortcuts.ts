import { SUITS, suitOf, type Suit } from '../../cards/standard';
import type { Move } from '../../engine/game';
import {
  afterStep,
  buildsOn,
  cardsInPiles,
  isToFoundation,
  legalSteps,
  makeMove,
  movedCard,
  topOf,
  type Position,
  type Step,
} from './position';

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

/** A card that leaves a neighbour in rank for another pile can go straight back. */
export const canBeTakenBack = (position: Position, step: Step): boolean =>
  !isToFoundation(step) && buildsOn(movedCard(position, step), position.piles[step.from - 1].at(-2));

/** Such moves cover and uncover only their own suit, so each suit's few arrangements can be tried alone. */
function onlyGoesBackAndForth(from: Position, suit: Suit): boolean {
  const arrangement = (position: Position): string => position.piles.map((pile) => pile.at(-1)).join();
  const reached = new Map([[arrangement(from), from]]);
  for (const position of reached.values()) {
    for (const step of legalSteps(position)) {
      if (suitOf(movedCard(position, step)) !== suit) continue;
      if (!canBeTakenBack(position, step)) return false;
      const next = afterStep(position, step);
      if (!reached.has(arrangement(next))) reached.set(arrangement(next), next);
    }
  }
  return true;
}

/** Moves are still legal, but all that can ever be made are those that can be taken back. */
export const deadEnd = (position: Position): boolean =>
  legalSteps(position).length > 0 && SUITS.every((suit) => onlyGoesBackAndForth(position, suit));
