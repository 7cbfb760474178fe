import type { Solution } from '../../../engine/brain';
import { seededRandom } from '../../../engine/random';
import type { State } from '../state';
import { Attempt } from './attempt';
import { board, context, playSafeCards, takeStep } from './board';
import { load, spell } from './load';
import { search } from './search';
import { DRAW_ONE, DRAW_THREE, shaken } from './weights';

/** To find a first win, which seldom takes more than a few hundred. */
const FIRST_WIN_NODES = 500_000;
const SWEEPS = 4;
const TRIES_A_SWEEP = 500;
const NODES_A_TRY = 300;

/**
 * Sees every card. Draws are free, so the shortest win moves the fewest cards and stacks. Each try keeps the start of
 * the best win so far and ends it afresh under other weights, and each sweep keeps more and more of it.
 */
export function par(state: State): Solution {
  const first = search(state, FIRST_WIN_NODES);
  if (first.verdict !== 'solved') return { verdict: first.verdict };
  load(state);
  playSafeCards();
  const start = board.slice();
  const movesIn = (path: readonly number[]): number => {
    board.set(start);
    context.nodes = 0;
    path.forEach(takeStep);
    return context.nodes;
  };
  const attempt = new Attempt(11);
  const random = seededRandom(0);
  let best = { path: first.path, moves: movesIn(first.path) };
  for (let tried = 0; tried < SWEEPS * TRIES_A_SWEEP; tried++) {
    const kept = best.path.slice(0, best.path.length * ((tried / TRIES_A_SWEEP) % 1) ** 2);
    const limit = movesIn(kept) + NODES_A_TRY;
    attempt.begin(shaken(context.drawsOne ? DRAW_ONE : DRAW_THREE, random));
    if (attempt.advance(limit) !== 'solved') continue;
    const path = [...kept, ...attempt.path()];
    const moves = movesIn(path);
    if (moves <= best.moves) best = { path, moves };
  }
  return { verdict: 'solved', moves: spell(state, best.path) };
}
