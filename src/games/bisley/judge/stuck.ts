import type { StandardCard } from '../../../cards/standard';
import { buildsOn, type Position } from '../position';
import { ALL_SUITS, decode } from '../solver/masks';
import { Skeleton } from '../solver/skeleton';

const MOST_NODES = 300_000;

/** A card that no line of play can move off the stranger that it lies on. */
export interface Stuck {
  readonly card: StandardCard;
  readonly base: StandardCard;
  /** From the bottom of the pile up to the base. */
  readonly beneath: readonly StandardCard[];
}

/** The topmost such card of each pile that has one. None if there are too many lines to try them all. */
export function stuckCards(position: Position): Stuck[] {
  const skeleton = new Skeleton(position);
  const met = new Set<number>();
  const everLifted = new Set<number>();
  function explore(changedSuits: number): void {
    skeleton.settle(true, changedSuits);
    if (met.has(skeleton.key) || skeleton.nodes > MOST_NODES) return;
    met.add(skeleton.key);
    for (const card of skeleton.lifted) everLifted.add(card);
    const depth = skeleton.lifted.length;
    for (const card of skeleton.choices()) {
      explore(skeleton.lift(card));
      skeleton.rewind(depth);
    }
  }
  explore(ALL_SUITS);
  if (skeleton.nodes > MOST_NODES) return [];
  const lifted = new Set([...everLifted].map(decode));
  return position.piles.flatMap((pile) => {
    const row = pile.findLastIndex((card, row) => row > 0 && !buildsOn(card, pile[row - 1]) && !lifted.has(card));
    return row < 0 ? [] : { card: pile[row], base: pile[row - 1], beneath: pile.slice(0, row) };
  });
}
