import { counted } from '../../../engine/words';
import type { Ruling, Setter, Solution } from '../../../puzzles/contract';
import { inNames } from '../names';
import { type Solver, startSolver } from '../solver/solver';
import { afterCard, type Ending, isDeclarersTurn, isOver, tricksLeft } from './ending';
import { grade } from './grade';
import { make } from './make';
import { optionsIn } from './options';
import { playOut } from './play';
import { ideaOf, refutation } from './words';

const solverFor = (ending: Ending): Solver => startSolver(ending.strain, tricksLeft(ending));

/** Or has ended. The last trick plays itself. */
const needsPlayer = (ending: Ending): boolean => isOver(ending) || (isDeclarersTurn(ending) && tricksLeft(ending) > 1);

function rule(ending: Ending, card: string): Ruling {
  const solver = solverFor(ending);
  const after = afterCard(ending, card);
  const options = optionsIn(ending, solver);
  const [{ tricks }] = options.filter(({ cards }) => cards.includes(card));
  if (tricks < ending.target) {
    const { cards } = playOut(after, solver);
    return { verdict: 'wrong', why: refutation(ending, card, cards, tricks), sequel: cards };
  }
  const { cards: sequel, end } = playOut(after, solver, needsPlayer);
  if (isOver(end)) return { verdict: 'solved', why: `That makes ${counted(ending.target, 'trick')}.`, sequel };
  if (ending.tricks.length + ending.trick.cards.length === 0) {
    const { why } = ideaOf(ending, [card, ...playOut(after, solver, ({ tricks }) => tricks.length > 0).cards]);
    return { verdict: 'right', why: `That is the idea: ${why[0].toLowerCase()}${why.slice(1)} Play on.`, sequel };
  }
  const praise = options.some((option) => option.tricks < ending.target) ? 'Right again. ' : '';
  return { verdict: 'right', why: `${praise}Play on, for ${counted(ending.target, 'trick')} in all.`, sequel };
}

function solve(ending: Ending): Solution {
  const { cards } = playOut(ending, solverFor(ending));
  return { ...ideaOf(ending, cards), moves: cards };
}

export const setter: Setter<Ending> = {
  make,
  grade: (start) => grade(start, solverFor(start)),
  rule: (ending, card, bridgeNames = false) => inNames(bridgeNames, () => rule(ending, card)),
  solve: (ending, bridgeNames = false) => inNames(bridgeNames, () => solve(ending)),
};
