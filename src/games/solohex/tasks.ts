import type { Advice, Coach, Solution } from '../../engine/brain';
import { shorten } from '../../engine/shorten';
import { grade } from './grade';
import { choosePlay, type Outlook } from './hints/chooser';
import { course, positionKey } from './hints/course';
import { movesOf, type Play } from './hints/plays';
import { adviceFor } from './hints/reasons';
import { rules } from './rules';
import { search } from './search/search';
import { solve } from './solver';
import { isWon, type State, withStockKnown } from './table';

const VERDICT_NODES = 50_000;
const PEEK_BUDGETS = [400, 3000, 20_000, VERDICT_NODES];

/** Every play that `peek` will advise from here on, if they win. */
function winningCourse(start: State): Play[] | undefined {
  const outlook: Outlook = { decks: [start.deck], budgets: PEEK_BUDGETS, detours: true, searched: new Map() };
  const taken = [...course(withStockKnown(start), (view) => choosePlay(view, outlook))];
  return isWon((taken.at(-1)?.after ?? start).view) ? taken.map(({ play }) => play) : undefined;
}

const verdict: Coach<State>['verdict'] = (state) => search(state, VERDICT_NODES).verdict;

function demonstrate(state: State): Solution {
  const solution = solve(state, { nodes: VERDICT_NODES });
  if (solution.verdict !== 'solved') return solution;
  const moves = winningCourse(state)?.flatMap(movesOf) ?? solution.moves;
  return { verdict: 'solved', moves: shorten(rules, state, moves, ({ view }) => positionKey(view)) };
}

function peek(state: State): Advice {
  if (isWon(state.view)) return { move: undefined, why: 'Every card is home.' };
  if (verdict(state) === 'impossible')
    return { move: undefined, why: 'A look at the hidden cards shows no way to win: there is nothing left to try.' };
  const play = winningCourse(state)?.[0];
  if (!play) return { move: undefined, why: 'A look at the hidden cards found no win: there is nothing left to try.' };
  const { move, why } = adviceFor(withStockKnown(state).view, play);
  return { move, why: `${why} This hint looked at the hidden cards.` };
}

export const tasks: Coach<State> = { verdict, demonstrate, peek, grade };
