import type { Move } from '../../../engine/game';
import { afterStep, legalSteps, makeMove, type Position, type Step } from '../position';
import { foundationStep } from '../shortcuts';
import { Skeleton } from '../solver/skeleton';
import { spell } from '../solver/spell';
import { endsInRun, isWinnable } from './make';

/** Makes every move to a foundation. */
export function settled(from: Position): { position: Position; moves: Move[] } {
  const moves: Move[] = [];
  let position = from;
  for (let step; (step = foundationStep(position)); position = afterStep(position, step)) moves.push(makeMove(step));
  return { position, moves };
}

/** Where there is a choice, the one move that keeps the win. A puzzle goes on for as long as there is one. */
export function onlyStep(position: Position): Step | undefined {
  const steps = legalSteps(position);
  const winning = steps.filter((step) => isWinnable(afterStep(position, step)));
  const isOnly = steps.length > 1 && winning.length === 1 && !endsInRun(position.piles[winning[0].from - 1]);
  return isOnly ? winning[0] : undefined;
}

function reachOf(skeleton: Skeleton, lifts: number): number {
  skeleton.settle(false);
  const made = skeleton.lifted.length;
  let most = made;
  for (const card of lifts > 0 ? skeleton.choices() : []) {
    skeleton.lift(card);
    most = Math.max(most, reachOf(skeleton, lifts - 1));
    skeleton.rewind(made);
  }
  return most;
}

/** The most cards that can be dug out with so many moves between piles. */
export const reach = (position: Position, lifts: number): number => reachOf(new Skeleton(position), lifts);

/** A lost position, played until nothing more can be uncovered. */
export function intoBlock(position: Position): Move[] {
  const skeleton = new Skeleton(position);
  for (skeleton.settle(false); skeleton.choices().length > 0; skeleton.settle(false))
    skeleton.lift(skeleton.choices()[0]);
  return spell(position, skeleton.lifted);
}
