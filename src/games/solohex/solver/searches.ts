import type { Advice, Peek, Searches, Solution } from '../../../engine/brain';
import type { Move } from '../../../engine/game';
import { shorten } from '../../../engine/shorten';
import { grade } from './grade';
import { choosePlay, type Premises } from '../bot/chooser';
import { course, positionKey } from '../bot/course';
import { movesOf, type Play } from '../bot/plays';
import { adviceFor } from '../bot/reasons';
import { DRAW, parseTransfer } from '../notation';
import { rules } from '../rules';
import { par } from './par';
import { rejoin } from './rejoin';
import { QUICK_NODES, search } from './search';
import { solve } from '../solver';
import { isWon, type State, withStockKnown } from '../state';

export const PONDER_NODES = 6_000_000;
const PEEK_BUDGETS = [400, 3000, 20_000, QUICK_NODES];

/** Every play that `peek` will advise from here on, if they win. */
function winningCourse(start: State): Play[] | undefined {
  const premises: Premises = { decks: [start.deck], budgets: PEEK_BUDGETS, detours: true, searched: new Map() };
  const taken = [...course(withStockKnown(start), (view) => choosePlay(view, premises))];
  return isWon((taken.at(-1)?.after ?? start).view) ? taken.map(({ play }) => play) : undefined;
}

function firstPlay(moves: readonly Move[]): Play | undefined {
  const draws = moves.findIndex((move) => move !== DRAW);
  const transfer = parseTransfer(moves[draws]);
  return transfer && { draws, transfer };
}

function demonstrate(state: State, known?: Solution): Solution {
  const solution = known ?? solve(state, { nodes: QUICK_NODES });
  if (solution.verdict !== 'solved') return solution;
  const moves = known ? solution.moves : (winningCourse(state)?.flatMap(movesOf) ?? solution.moves);
  return { verdict: 'solved', moves: shorten(rules, state, moves, ({ view }) => positionKey(view)) };
}

function peekingAdvice(state: State, play: Play | undefined): Advice {
  if (!play)
    return { move: undefined, why: 'A look at the hidden cards found no way to win, though there may be one.' };
  const advice = adviceFor(withStockKnown(state).view, play);
  return { ...advice, why: `${advice.why} This hint looked at the hidden cards.` };
}

function peek(state: State, known?: Solution): Peek {
  if (isWon(state.view)) return { move: undefined, why: 'Every card is home.' };
  const solution = known ?? solve(state, { nodes: QUICK_NODES });
  if (solution.verdict === 'impossible')
    return { move: undefined, why: 'A look at the hidden cards shows no way to win: there is nothing left to try.' };
  const play = known ? undefined : winningCourse(state)?.[0];
  if (play || solution.verdict === 'unknown') return peekingAdvice(state, play);
  return { ...peekingAdvice(state, firstPlay(solution.moves)), follows: solution.moves };
}

export const searches = {
  verdict: (state) => search(state, QUICK_NODES).verdict,
  ponder: (state) => solve(state, { nodes: PONDER_NODES }),
  rejoin,
  demonstrate,
  par,
  peek,
  grade,
} satisfies Searches<State>;
