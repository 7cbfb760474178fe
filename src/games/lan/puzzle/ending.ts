import type { HexCard } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import type { Strain } from '../cards';
import { SEATS, sideOf } from '../seats';
import { dueTo, playableCards, type Trick, tricksWon, winnerOf, type WonTrick } from '../tricks';

/** The last few tricks of a hand, with every card open. South plays North's cards too. */
export interface Ending {
  /** By seat. */
  readonly hands: readonly (readonly HexCard[])[];
  readonly strain: Strain;
  /** How many tricks North and South must take. */
  readonly target: number;
  readonly tricks: readonly WonTrick[];
  readonly trick: Trick;
}

export const seatDue = ({ trick }: Ending): Seat => dueTo(trick);
export const isDeclarersTurn = (ending: Ending): boolean => sideOf(seatDue(ending)) === 0;
export const legalCards = (ending: Ending): readonly HexCard[] =>
  playableCards(ending.hands[seatDue(ending)], ending.trick);

export const tricksTaken = ({ tricks }: Ending): number => tricksWon(tricks)[0];
/** With the one in play. */
export const tricksLeft = (ending: Ending): number => ending.hands[seatDue(ending)].length;
export const isMade = (ending: Ending): boolean => tricksTaken(ending) >= ending.target;
export const isOver = (ending: Ending): boolean =>
  isMade(ending) || tricksTaken(ending) + tricksLeft(ending) < ending.target;

/** The card must be legal. */
export function afterCard(ending: Ending, card: HexCard): Ending {
  const seat = seatDue(ending);
  const rest = ending.hands[seat].filter((held) => held !== card);
  const trick = { ...ending.trick, cards: [...ending.trick.cards, card] };
  const played = { ...ending, hands: ending.hands.with(seat, rest), trick };
  if (trick.cards.length < SEATS.length) return played;
  const winner = winnerOf(trick, ending.strain);
  return { ...played, tricks: [...ending.tricks, { ...trick, winner }], trick: { leader: winner, cards: [] } };
}
