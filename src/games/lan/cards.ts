import { type HexCard, type Suit, SUITS, suitOf, valueOf } from '../../cards/hexadec';

export const HAND_SIZE = 16;

/** The suit that is trumps, or `n` for none. */
export type Strain = Suit | 'n';

/** The strength of the Zip, which is high. */
export const ZIP = 16;

/** From 1 for the Bit to 15 for the F, and then the Zip. */
export const strengthOf = (card: HexCard): number => valueOf(card) || ZIP;

const POINTS: Readonly<Partial<Record<string, number>>> = { 0: 4, F: 3, E: 2.5, D: 2, C: 1.5, B: 1 };
/** The ranks that count points, from the highest down. */
export const HONOURS: readonly string[] = [...'0FEDCB'];
export const POINTS_IN_DECK = 56;

/** Zip 4, F 3, E 2.5, D 2, C 1.5 and B 1. */
export const pointCount = (cards: readonly HexCard[]): number =>
  cards.reduce((sum, card) => sum + (POINTS[card[0]] ?? 0), 0);

/** From the highest down. */
export const cardsOfSuit = (cards: readonly HexCard[], suit: Suit): HexCard[] =>
  cards.filter((card) => suitOf(card) === suit).sort((a, b) => strengthOf(b) - strengthOf(a));

const ALTERNATING_COLOURS: readonly Suit[] = ['r', 't', 'c', 'm'];

/** The order in which a hand shows its suits: trumps first, and blue and gold by turns. */
export function suitOrder(strain: Strain = 'n'): Suit[] {
  const first = strain === 'n' ? 0 : ALTERNATING_COLOURS.indexOf(strain);
  return SUITS.map((_, index) => ALTERNATING_COLOURS[(first + index) % SUITS.length]);
}

export const sortedHand = (cards: readonly HexCard[], strain?: Strain): HexCard[] =>
  suitOrder(strain).flatMap((suit) => cardsOfSuit(cards, suit));
