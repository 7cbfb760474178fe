import type { Verdict } from '../../../engine/brain';
import { cardMoved, context, isCleared, takeStep } from './board';
import { Frontier } from './frontier';
import { Heuristic } from './heuristic';
import { listSteps, penalties, steps } from './steps';
import { DRAW_ONE, type Weights } from './weights';

export interface EasierGame {
  /** False if the board cannot be won. */
  mayBeWon(): boolean;
}

/** One best-first search, which can be put aside and taken up again. Given the nodes and room, it is exhaustive. */
export class Attempt {
  private readonly frontier: Frontier;
  private readonly heuristic = new Heuristic(DRAW_ONE);
  private lead = 0;

  /** Room for 2 ** `bits` positions. */
  constructor(bits: number) {
    this.frontier = new Frontier(bits);
  }

  /** Starts afresh from the board. */
  begin(weights: Weights): void {
    this.frontier.clear();
    this.heuristic.reset(weights);
    this.lead = 0;
    this.frontier.keep(0);
    this.expand();
  }

  /** Searches until the count of nodes reaches `limit`, or the memory is full. */
  advance(limit: number, knots?: EasierGame): Verdict {
    const { frontier, heuristic } = this;
    while (context.nodes < limit && this.hasRoom()) {
      this.lead = frontier.take();
      if (this.lead === 0) return 'impossible';
      const step = frontier.stepOf(this.lead);
      takeStep(step);
      if (isCleared()) return 'solved';
      if (knots?.mayBeWon() === false || !frontier.keep(this.lead)) continue;
      this.expand();
      heuristic.noteMoved(cardMoved(step));
    }
    return 'unknown';
  }

  hasRoom(): boolean {
    return this.frontier.hasRoom(steps.length);
  }

  /** The steps to the latest position. */
  path(): number[] {
    return this.frontier.pathTo(this.lead);
  }

  private expand(): void {
    const { frontier, heuristic } = this;
    const cost = heuristic.costOfBoard();
    for (let index = listSteps(heuristic.weights) - 1; index >= 0; index--)
      frontier.offer(steps[index], cost + penalties[index] + heuristic.costOfMoving(cardMoved(steps[index])));
  }
}
