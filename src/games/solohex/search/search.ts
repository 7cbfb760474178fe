import type { Verdict } from '../../../engine/brain';
import type { State } from '../table';
import { game, isCleared, playSafeCards, takeStep } from './board';
import { estimate, forgetVisits } from './estimate';
import { Frontier } from './frontier';
import { load } from './load';
import { listSteps, penalties, steps } from './steps';

export interface Outcome {
  readonly verdict: Verdict;
  /** The steps to the goal, if it was reached. */
  readonly path: readonly number[];
  readonly nodes: number;
}

let sharedFrontier: Frontier | undefined;

export function search(state: State, budget: number): Outcome {
  const frontier = (sharedFrontier ??= new Frontier());
  const outcome = (verdict: Verdict, lead = 0): Outcome => ({
    verdict,
    path: frontier.pathTo(lead),
    nodes: game.nodes,
  });
  frontier.clear();
  forgetVisits();
  game.nodes = 0;
  load(state);
  playSafeCards();
  for (let lead = 0; game.nodes <= budget && frontier.hasRoom(steps.length); takeStep(frontier.stepOf(lead))) {
    if (isCleared()) return outcome('solved', lead);
    if (frontier.keep(lead)) {
      const cost = estimate();
      for (let index = listSteps() - 1; index >= 0; index--) frontier.offer(steps[index], cost + penalties[index]);
    }
    lead = frontier.take();
    if (lead === 0) return outcome('impossible');
  }
  return outcome('unknown');
}
