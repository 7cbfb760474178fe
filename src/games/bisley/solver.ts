import type { Budget, Solution } from '../../engine/brain';
import type { State } from './rules';
import { search } from './search';
import { Skeleton } from './skeleton';
import { spell } from './spell';

export function solve(state: State, budget: Budget): Solution {
  const skeleton = new Skeleton(state);
  const verdict = search(skeleton, budget.nodes);
  return verdict === 'solved' ? { verdict, moves: spell(state, skeleton.lifted) } : { verdict };
}
