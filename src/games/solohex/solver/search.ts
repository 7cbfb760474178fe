import type { Verdict } from '../../../engine/brain';
import { seededRandom } from '../../../engine/random';
import type { State } from '../state';
import { Attempt, type EasierGame } from './attempt';
import { board, context, isCleared, playSafeCards } from './board';
import { FreshKnots } from './fresh-knots';
import { Knots } from './knots';
import { load } from './load';
import { DRAW_ONE, DRAW_THREE, shaken } from './weights';

export interface SearchResult {
  readonly verdict: Verdict;
  /** The steps to a win, if one was found. */
  readonly path: readonly number[];
  /** The positions generated. */
  readonly nodes: number;
}

/** The nodes of a short attempt. The long one gets as many at first, and then half as many at each turn. */
const SHORT_NODES = 400;
/** What is undecided after this many nodes is searched deeply. */
export const QUICK_NODES = 50_000;
/** A deep search spends most of its nodes in the easier game, so a short attempt needs more to get as far. */
const DEEP_SHORT_NODES = 15_000;
/** The long attempt gets more at each turn, since wins tend to come early and proofs late. */
const DEEP_LONG_STEP = 2000;
const REGROUP = 30;

let buffers: { readonly long: Attempt; readonly short: Attempt } | undefined;

/**
 * A search that goes wrong early can stay wrong for long, where another ordering wins at once. So one long attempt, which
 * gives the proofs, takes turns with short ones that start afresh under other weights.
 */
export function search(state: State, budget: number): SearchResult {
  const { long, short } = (buffers ??= { long: new Attempt(18), short: new Attempt(11) });
  const result = (verdict: Verdict, path: number[] = []): SearchResult =>
    context.nodes > budget
      ? { verdict: 'unknown', path: [], nodes: context.nodes }
      : { verdict, path, nodes: context.nodes };
  const advance = (attempt: Attempt, nodes: number, knots?: EasierGame): SearchResult | undefined => {
    const verdict = attempt.advance(Math.min(context.nodes + nodes, budget), knots);
    return verdict === 'unknown' ? undefined : result(verdict, verdict === 'solved' ? attempt.path() : []);
  };

  context.nodes = 0;
  load(state);
  playSafeCards();
  if (isCleared()) return result('solved');
  const start = board.slice();
  const weights = context.drawsOne ? DRAW_ONE : DRAW_THREE;
  long.begin(weights);
  let found = advance(long, SHORT_NODES);
  if (found || context.nodes >= budget) return found ?? result('unknown');

  board.set(start);
  const knots = new Knots();
  if (!knots.mayBeWon()) return result('impossible');
  const random = seededRandom(0);
  while (!found && context.nodes < Math.min(budget, QUICK_NODES)) {
    board.set(start);
    short.begin(shaken(weights, random));
    found = advance(short, SHORT_NODES, knots) ?? advance(long, SHORT_NODES / 2, knots);
  }
  if (found || context.nodes >= budget) return found ?? result('unknown');

  const fresh = new FreshKnots();
  board.set(start);
  long.begin(weights);
  for (let turn = 1; !found && context.nodes < budget && long.hasRoom(); turn++) {
    board.set(start);
    short.begin(shaken({ ...weights, regroup: (turn % 2) * REGROUP }, random));
    found = advance(short, DEEP_SHORT_NODES, fresh) ?? advance(long, turn * DEEP_LONG_STEP, fresh);
  }
  return found ?? result('unknown');
}
