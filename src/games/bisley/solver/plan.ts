import type { Verdict } from '../../../engine/brain';
import type { Position } from '../position';
import { ALL_SUITS, type Code } from './masks';
import { search } from './search';
import { Skeleton } from './skeleton';

/** Many times what the hardest numbered deal takes. */
export const VERDICT_NODES = 5_000_000;
const ECONOMY_NODES = 300_000;

export const verdict = (position: Position): Verdict => search(new Skeleton(position), VERDICT_NODES);

export interface Plan {
  readonly verdict: Verdict;
  /** The lifts that win; for a position not known to be winnable, those that reach a foundation. */
  readonly lifts: readonly Code[];
}

/** A win with the fewest lifts other than to a foundation, by iterative deepening. The position must be winnable. */
function leanestWin(position: Position, budget: number): Code[] | undefined {
  const skeleton = new Skeleton(position);
  const tooFew = new Map<number, number>();

  function winsWithin(allowed: number, changedSuits: number): boolean {
    skeleton.settle(false, changedSuits);
    if (skeleton.isWon) return true;
    if (allowed <= (tooFew.get(skeleton.key) ?? 0) || skeleton.nodes > budget) return false;
    tooFew.set(skeleton.key, allowed);
    const depth = skeleton.lifted.length;
    for (const card of skeleton.choices()) {
      if (winsWithin(allowed - 1, skeleton.lift(card))) return true;
      skeleton.rewind(depth);
    }
    return false;
  }

  for (let allowed = 0; skeleton.nodes <= budget; allowed++) if (winsWithin(allowed, ALL_SUITS)) return skeleton.lifted;
  return undefined;
}

/** Depends on the fixed cards alone, so a move that can be taken back never changes the plan. */
export function plan(position: Position, economyNodes = ECONOMY_NODES): Plan {
  const skeleton = new Skeleton(position);
  const verdict = search(skeleton, VERDICT_NODES);
  if (verdict === 'solved') return { verdict, lifts: leanestWin(position, economyNodes) ?? skeleton.lifted };
  skeleton.rewind(0);
  skeleton.settle(false);
  return { verdict, lifts: skeleton.lifted };
}
