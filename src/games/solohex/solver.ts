import type { Budget, Solution } from '../../engine/brain';
import { spell } from './search/load';
import { search } from './search/search';
import type { State } from './table';

/** Sees every card. */
export function solve(state: State, budget: Budget): Solution {
  const { verdict, path } = search(state, budget.nodes);
  return verdict === 'solved' ? { verdict, moves: spell(state, path) } : { verdict };
}
