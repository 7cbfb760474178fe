import { type HexCard, SUITS, suitOf } from '../../../cards/hexadec';
import { cardsOfSuit } from '../cards';
import type { Solver } from '../solver/solver';
import { type Ending, isDeclarersTurn, legalCards, tricksLeft, tricksTaken } from './ending';

/** Cards of one hand with no other between them, which are as good as each other. */
export interface Option {
  /** From the highest down. */
  readonly cards: readonly HexCard[];
  /** The lowest. */
  readonly card: HexCard;
  /** All that North and South come to after it, with best play. */
  readonly tricks: number;
}

/** Whether no card that is still held beats it in its suit. */
export const isMaster = ({ hands }: Ending, card: HexCard): boolean =>
  cardsOfSuit([card, ...hands.flat()], suitOf(card))[0] === card;

function sequences(ending: Ending): HexCard[][] {
  const legal = legalCards(ending);
  const live = [...ending.hands.flat(), ...ending.trick.cards];
  const found: HexCard[][] = [];
  for (const suit of SUITS)
    cardsOfSuit(live, suit).forEach((card, index, all) => {
      if (!legal.includes(card)) return;
      if (legal.includes(all[index - 1])) found[found.length - 1].push(card);
      else found.push([card]);
    });
  return found;
}

/** Of the seat whose card is due. */
export function optionsIn(ending: Ending, solver: Solver): Option[] {
  const open = solver.open(ending);
  const [taken, left] = [tricksTaken(ending), tricksLeft(ending)];
  const needed = ending.target - taken;
  return sequences(ending).map((cards) => {
    const card = cards[cards.length - 1];
    const more = isDeclarersTurn(ending) ? open.tricks(needed, card) : left - open.tricks(left - needed, card);
    return { cards, card, tricks: taken + more };
  });
}

/** Those that are best for the side whose card is due. */
export function bestOf(ending: Ending, options: readonly Option[]): Option[] {
  const best = Math[isDeclarersTurn(ending) ? 'max' : 'min'](...options.map(({ tricks }) => tricks));
  return options.filter(({ tricks }) => tricks === best);
}
