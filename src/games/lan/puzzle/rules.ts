import { suitOf } from '../../../cards/hexadec';
import { accept, refuse, type Rules } from '../../../engine/game';
import { does, type Names } from '../../../engine/words';
import { cardName, suitName } from '../names';
import { leftOf, SEATS, sideOf } from '../seats';
import { tricksWon } from '../tricks';
import { afterCard, type Ending, isDeclarersTurn, isMade, isOver, legalCards, seatDue } from './ending';

export function whyNotCard(ending: Ending, card: string): string | undefined {
  if (isOver(ending)) return 'The ending is over.';
  if (legalCards(ending).includes(card)) return undefined;
  if (ending.hands[seatDue(ending)].includes(card))
    return `You must follow suit: ${suitName(suitOf(ending.trick.cards[0]))} were led.`;
  if (!isDeclarersTurn(ending)) return 'It is the defence’s turn.';
  return `Play one of ${seatDue(ending) === 0 ? 'South' : 'North'}’s cards.`;
}

function narrate({ trick, tricks }: Ending, names: Names): string[] {
  const latest = trick.cards.length > 0 ? trick : tricks.at(-1);
  if (!latest) return [];
  const turn = latest.cards.length - 1;
  const played = `${does(names[leftOf(latest.leader, turn)], turn ? 'play' : 'lead')} the ${cardName(latest.cards[turn])}.`;
  return latest === trick ? [played] : [played, `${does(names[trick.leader], 'win')} the trick.`];
}

/** What lets a host play an ending as it does a game. */
export const rulesFrom = (start: Ending): Rules<Ending, Ending> => ({
  start: () => start,
  toAct: (ending) => (isOver(ending) ? undefined : isDeclarersTurn(ending) ? 0 : seatDue(ending)),
  view: (ending) => ending,
  moves: (ending) => (isOver(ending) ? [] : legalCards(ending)),
  play(ending, card) {
    const reason = whyNotCard(ending, card);
    return reason ? refuse(reason) : accept(afterCard(ending, card));
  },
  scores: ({ tricks }) => SEATS.map((seat) => tricksWon(tricks)[sideOf(seat)]),
  winners: (ending) => (isOver(ending) ? SEATS.filter((seat) => (sideOf(seat) === 0) === isMade(ending)) : undefined),
  narrate,
});
