import type { Solution } from '../../../engine/brain';
import type { State } from '../state';
import { board, BOARD_WORDS, context, isCleared, playSafeCards, takeStep, TOPS, words } from './board';
import { HOME } from './codes';
import { Heuristic } from './heuristic';
import { Knots } from './knots';
import { load, spell } from './load';
import { search } from './search';
import { listSteps, steps } from './steps';
import { DRAW_ONE, DRAW_THREE } from './weights';

/** To find a first win, which is seldom more than a few hundred. */
const FIRST_WIN_NODES = 500_000;
/** The positions kept for each number of detours. */
const BEAM = 150;

interface Line {
  readonly board: Int32Array;
  readonly cost: number;
  readonly step: number;
  readonly before?: Line;
}

const pathOf = ({ before, step }: Line): number[] => (before ? [...pathOf(before), step] : []);

function cardsHome(): number {
  let count = 0;
  for (let card = 0; card < TOPS - 2; card++) if (board[card] === HOME) count++;
  return count;
}

/** A beam search, a move at a time, for a win in fewer moves than `limit`. */
function shorterPath(state: State, limit: number, width: number): number[] | undefined {
  load(state);
  context.nodes = 0;
  playSafeCards();
  const opening = context.nodes;
  const usual = context.drawsOne ? DRAW_ONE : DRAW_THREE;
  const heuristic = new Heuristic({ ...usual, sameKnots: 0, sameTalon: 0 });
  const knots = new Knots();
  const byLength = Array.from({ length: limit + 1 }, (): Line[] => []);
  byLength[opening].push({ board: words.slice(), cost: 0, step: 0 });
  const met = new Set<string>();
  for (let length = opening; length < limit; length++) {
    let room = width;
    for (const line of byLength[length].sort((a, b) => a.cost - b.cost)) {
      words.set(line.board);
      if (isCleared()) return pathOf(line);
      const key = String.fromCharCode(...board.subarray(0, TOPS));
      if (met.has(key) || !knots.mayBeWon()) continue;
      met.add(key);
      for (const step of steps.slice(0, listSteps(usual))) {
        words.set(line.board);
        context.nodes = length;
        takeStep(step);
        const cost = heuristic.costOfBoard() - cardsHome();
        if (context.nodes < limit)
          byLength[context.nodes].push({ board: words.slice(0, BOARD_WORDS), cost, step, before: line });
      }
      if (--room === 0) break;
    }
    byLength[length] = [];
  }
  return undefined;
}

/** Sees every card. Draws are free, so the shortest win is the one that moves the fewest cards and stacks. */
export function par(state: State, width = BEAM): Solution {
  const { verdict, path } = search(state, FIRST_WIN_NODES);
  if (verdict !== 'solved') return { verdict };
  context.nodes = 0;
  const moves = spell(state, path);
  const shorter = shorterPath(state, context.nodes, width);
  return { verdict, moves: shorter ? spell(state, shorter) : moves };
}
