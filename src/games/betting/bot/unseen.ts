import { type HexCard, SUITED_DECK } from '../../../cards/hexadec';
import { type Random, randomBelow } from '../../../engine/random';
import type { BettingView } from '../view';

/** The cards that may be in other hands or in the deck. `faceUp` is what the game has laid on the table. */
export function unseenCards({ hand, log }: BettingView, faceUp: readonly HexCard[] = []): HexCard[] {
  const dumped = log.flatMap((event) => ('dumped' in event ? (event.dumped ?? []) : []));
  const seen = new Set([...hand, ...dumped, ...faceUp]);
  return SUITED_DECK.filter((card) => !seen.has(card));
}

/** Brings `count` cards at random to the front. */
export function shuffleFront(cards: number[], count: number, random: Random): void {
  for (let front = 0; front < count; front++) {
    const other = front + randomBelow(random, cards.length - front);
    const card = cards[other];
    cards[other] = cards[front];
    cards[front] = card;
  }
}
