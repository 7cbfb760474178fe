import type { Move } from '../../../engine/game';
import { afterStep, buildsOn, cardsInPiles, legalSteps, makeMove, type Position, topOf } from '../position';
import { countMoves, foundationStep } from '../shortcuts';
import { verdict } from './plan';

/** The positions kept after each move between piles. */
const BEAM = 100;

interface Line {
  readonly position: Position;
  readonly moves: readonly Move[];
}

function withFoundationsPlayed({ position, moves }: Line): Line {
  const played = [...moves];
  for (let step = foundationStep(position); step; step = foundationStep(position)) {
    played.push(makeMove(step));
    position = afterStep(position, step);
  }
  return { position, moves: played };
}

/** Every way on that counts as one move between piles: a card, or any part of a run. */
function* extensions(start: Line): Generator<Line> {
  for (const step of legalSteps(start.position)) {
    let { position, moves } = start;
    while (typeof step.to === 'number' && buildsOn(topOf(position, step.from), topOf(position, step.to))) {
      [position, moves] = [afterStep(position, step), [...moves, makeMove(step)]];
      yield withFoundationsPlayed({ position, moves });
    }
  }
}

/** The cards left, and again those that lie on a stranger. */
const disorder = ({ piles }: Position): number =>
  piles.flatMap((pile) => pile.filter((card, row) => row > 0 && !buildsOn(card, pile[row - 1]))).length * 2 +
  piles.flat().length;

/** A win that counts as fewer moves than `known`, if a beam search through winnable positions finds one. Else `known`. */
export function shortestWin(position: Position, known: readonly Move[], width = BEAM): readonly Move[] {
  const met = new Set<string>();
  let beam = [withFoundationsPlayed({ position, moves: [] })];
  for (let spare = countMoves(known) - cardsInPiles(position) - 1; spare > 0; spare--) {
    const found: { line: Line; cost: number }[] = [];
    for (const line of beam.flatMap((earlier) => [...extensions(earlier)])) {
      if (cardsInPiles(line.position) === 0) return line.moves;
      const key = line.position.piles.join('|');
      if (!met.has(key)) found.push({ line, cost: disorder(line.position) });
      met.add(key);
    }
    beam = [];
    for (const { line } of found.sort((a, b) => a.cost - b.cost))
      if (beam.length < width && verdict(line.position) === 'solved') beam.push(line);
  }
  return known;
}
