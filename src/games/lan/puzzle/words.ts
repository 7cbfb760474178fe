import { type HexCard, suitOf } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { counted, listed } from '../../../engine/words';
import { cardName, suitName } from '../names';
import { leftOf, SEATS, sideOf } from '../seats';
import { spec } from '../spec';
import { beats, winningCard } from '../tricks';
import { afterCard, type Ending, isDeclarersTurn, seatDue } from './ending';

const the = (card: HexCard): string => `the ${cardName(card)}`;
const nameOf = (seat: Seat): string => spec.seatNames?.[seat] ?? '';

/** What the first card of a winning line is for, as far as its own trick shows. */
export function ideaOf(ending: Ending, line: readonly HexCard[]): { nudge: string; why: string } {
  const [card, , third] = line;
  const { strain, hands, trick } = ending;
  const plain = { nudge: `The card to play is in ${suitName(suitOf(card))}.`, why: `Play ${the(card)}.` };
  if (trick.cards.length > 0) {
    const isForced = hands[seatDue(ending)].some((held) => suitOf(held) === suitOf(trick.cards[0]));
    return isForced ? { ...plain, nudge: 'Think which hand should lead next, and what it needs to keep.' } : plain;
  }
  const cards = line.slice(0, SEATS.length);
  const best = winningCard(cards, strain);
  const winner = leftOf(trick.leader, cards.indexOf(best));
  const [second, partner] = [1, 2].map((places) => nameOf(leftOf(trick.leader, places)));
  if (sideOf(winner) === 1)
    return {
      nudge: 'There is a trick to lose, and now is the time.',
      why: `Give up a trick with ${the(card)}. ${nameOf(winner)} wins, and has no lead that hurts.`,
    };
  if (best !== third) return { ...plain, why: `Win a trick with ${the(card)}.` };
  if (suitOf(third) !== suitOf(card))
    return { nudge: `${partner} has a use for a trump.`, why: `Lead ${the(card)}, for ${partner} to ruff.` };
  const over = hands[leftOf(trick.leader)].find((held) => suitOf(held) === suitOf(card) && beats(held, third, strain));
  return over
    ? {
        nudge: `${second} has to play before ${partner}.`,
        why: `Lead ${the(card)} through ${second}’s ${cardName(over)}.`,
      }
    : { nudge: 'The lead is in the wrong hand.', why: `Cross to ${partner} with ${the(card)}.` };
}

/** Why a card fails. `line` is the best play after it, and `tricks` all that it comes to. */
export function refutation(before: Ending, card: HexCard, line: readonly HexCard[], tricks: number): string {
  const after = afterCard(before, card);
  const lost = line.reduce(afterCard, after).tricks.slice(before.tricks.length);
  const winners = lost
    .filter(({ winner }) => sideOf(winner) === 1)
    .map(({ cards }) => winningCard(cards, after.strain));
  const isAnswered = line.length > 0 && !isDeclarersTurn(after) && !winners.includes(line[0]);
  const answer = isAnswered ? `${nameOf(seatDue(after))} plays ${the(line[0])}, and the` : 'The';
  const total = tricks > 0 ? `only ${counted(tricks, 'trick')}` : 'no trick';
  return `That makes ${total}. ${answer} defence wins with ${listed(winners.map(the))}.`;
}
