import type { Critic, Weighing } from '../../../engine/judge';
import { hint } from '../bot/hint';
import { afterStep, cardsInPiles, legalSteps, makeMove } from '../position';
import { verdict } from '../solver/plan';
import type { View } from '../state';
import { explain } from './explain';

function weigh(view: View): Weighing {
  const isLost = verdict(view) === 'impossible';
  const moves = legalSteps(view).map((step) => ({
    move: makeMove(step),
    value: Number(!isLost && verdict(afterStep(view, step)) === 'solved'),
    error: 0,
  }));
  // The first of the best is shown as the better move, so it should be one that gets somewhere.
  const advised = !isLost && moves.some(({ value }) => value === 0) ? hint(view).move : undefined;
  return { unit: 'chance', moves: moves.sort((a, b) => Number(b.move === advised) - Number(a.move === advised)) };
}

export const judge: Critic<View> = {
  weigh,
  matters: () => 0.5,
  outcome: (view) => Number(cardsInPiles(view) === 0),
  explain,
};
