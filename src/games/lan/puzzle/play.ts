import { type HexCard, suitOf } from '../../../cards/hexadec';
import { sum } from '../../../engine/sum';
import { strengthOf } from '../cards';
import { sideOf } from '../seats';
import type { Solver } from '../solver/solver';
import { beats, winnerOf, winningCard } from '../tricks';
import { afterCard, type Ending, isDeclarersTurn, isMade, isOver, seatDue, tricksLeft } from './ending';
import { bestOf, isMaster, type Option, optionsIn } from './options';

/** How many of declarer's choices the defence looks ahead. */
const FORESIGHT = 2;

/** The first is the card that comes to hand: a winner to lead, the cheapest that takes a trick from the others, or a low one. */
function byInstinct(ending: Ending, options: readonly Option[]): Option[] {
  const { trick, strain } = ending;
  function appeal({ cards, card }: Option): number {
    const cost = strengthOf(card) + (suitOf(card) === strain ? 16 : 0);
    if (trick.cards.length === 0) return (isMaster(ending, cards[0]) ? 99 : 0) + cost;
    const isOurs = sideOf(winnerOf(trick, strain)) === sideOf(seatDue(ending));
    return (!isOurs && beats(card, winningCard(trick.cards, strain), strain) ? 99 : 0) - cost;
  }
  return options.toSorted((a, b) => appeal(b) - appeal(a));
}

/** The chance that a declarer who plays at random gets through so many choices, against the most testing defence. */
function ease(ending: Ending, choices: number, solver: Solver): number {
  if (isOver(ending)) return Number(isMade(ending));
  if (choices === 0 || tricksLeft(ending) === 1) return 1;
  const options = optionsIn(ending, solver);
  const after = ({ card }: Option, left = choices): number => ease(afterCard(ending, card), left, solver);
  if (!isDeclarersTurn(ending)) return Math.min(...bestOf(ending, options).map((option) => after(option)));
  const holding = options.filter(({ tricks }) => tricks >= ending.target);
  return sum(holding.map((option) => after(option, choices - Number(options.length > 1)))) / options.length;
}

/** A card that gives nothing away. Of several, a defender's is the one that leaves declarer the most ways to go wrong. */
export function bestCard(ending: Ending, solver: Solver): HexCard {
  const best = byInstinct(ending, bestOf(ending, optionsIn(ending, solver)));
  if (best.length === 1 || isDeclarersTurn(ending) || best[0].tricks < ending.target) return best[0].card;
  const eases = best.map(({ card }) => ease(afterCard(ending, card), FORESIGHT, solver));
  return best[eases.indexOf(Math.min(...eases))].card;
}

/** Best play by both sides, until `stops`: the cards, and the position before each and after the last. */
export function playOut(
  from: Ending,
  solver: Solver,
  stops = isOver,
): { cards: HexCard[]; endings: Ending[]; end: Ending } {
  const [cards, endings]: [HexCard[], Ending[]] = [[], []];
  let end = from;
  while (!stops(end)) {
    const card = bestCard(end, solver);
    endings.push(end);
    cards.push(card);
    end = afterCard(end, card);
  }
  return { cards, endings, end };
}
