import { type HexCard, SUITS, suitOf } from '../../../../cards/hexadec';
import { strengthOf, ZIP } from '../../cards';

/** Four hands, at `seat * 4 + suit`, with a bit for each card from the Zip down. */
export type Holdings = Uint16Array;

export function holdingsOf(hands: readonly (readonly HexCard[])[]): Holdings {
  const holdings = new Uint16Array(hands.length * SUITS.length);
  hands.forEach((hand, seat) => {
    for (const card of hand) holdings[seat * 4 + SUITS.indexOf(suitOf(card))] |= 1 << (ZIP - strengthOf(card));
  });
  return holdings;
}

export function lengthOf(holding: number): number {
  let length = 0;
  for (let rest = holding; rest !== 0; rest &= rest - 1) length++;
  return length;
}
