import { suitOf } from '../../../cards/hexadec';
import { sum } from '../../../engine/sum';
import { sideOf } from '../seats';
import type { Solver } from '../solver/solver';
import { type Ending, isDeclarersTurn, legalCards, tricksLeft } from './ending';
import { isMaster, type Option, optionsIn } from './options';
import { playOut } from './play';

// In proportion to a logistic fit of how often the easy and normal bots fail numbers 1,001 to 2,200.
/** For each halving of the cards that will do. */
const PER_BIT = { key: 210, lead: 40, follow: 170, discard: 70 };
const POINTS = { base: 280, loser: 145, noTrumps: 165, ruff: 175, gift: 75, lure: 150 };

function pointsAt(ending: Ending, solver: Solver): number {
  const options = optionsIn(ending, solver);
  const holding = options.filter(({ tricks }) => tricks >= ending.target);
  const bits = Math.log2(options.length / holding.length);
  const [led] = ending.trick.cards;
  if (led) return bits * PER_BIT[suitOf(legalCards(ending)[0]) === suitOf(led) ? 'follow' : 'discard'];
  if (ending.tricks.length === 0) return bits * PER_BIT.key;
  const isWinner = ({ cards }: Option): boolean => isMaster(ending, cards[0]);
  return bits * PER_BIT.lead + (options.some(isWinner) && !holding.some(isWinner) ? POINTS.lure : 0);
}

/** Harder the fewer of the cards will do at each turn of the solution, and the more tricks must be lost on the way. */
export function grade(start: Ending, solver: Solver): number {
  const { endings, end } = playOut(start, solver);
  const [{ winner, cards }] = end.tricks;
  const idea =
    sideOf(winner) === 1 ? POINTS.gift : winner === 2 && suitOf(cards[2]) !== suitOf(cards[0]) ? POINTS.ruff : 0;
  const setting = POINTS.loser * (tricksLeft(start) - start.target) + (start.strain === 'n' ? POINTS.noTrumps : 0);
  const turns = endings.filter(isDeclarersTurn).map((ending) => pointsAt(ending, solver));
  return Math.round(POINTS.base + idea + setting + sum(turns));
}
