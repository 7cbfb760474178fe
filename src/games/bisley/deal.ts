import { rankOf, STANDARD_DECK, type StandardCard } from '../../cards/standard';

export const PILE_COUNT = 13;
const FULL_ROWS = 3;
const SHORT_PILES = 4;

/** PySolFC's shuffle. Its output must never change: saved games depend on it. */
function shuffledDeck(deal: number): StandardCard[] {
  const deck = [...STANDARD_DECK];
  let seed = deal;
  for (let i = deck.length - 1; i > 0; i--) {
    seed = (Math.imul(214_013, seed) + 2_531_011) & 0x7fffffff;
    const j = (seed >> 16) % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck.reverse();
}

/** The thirteen piles of a numbered deal, each from the bottom up: three rows across all, and a fourth from pile 5 on. */
export function dealPiles(deal: number): StandardCard[][] {
  const piles = Array.from({ length: PILE_COUNT }, (): StandardCard[] => []);
  shuffledDeck(deal)
    .filter((card) => rankOf(card) !== 1)
    .forEach((card, index) => {
      const place = index < FULL_ROWS * PILE_COUNT ? index : index + SHORT_PILES;
      piles[place % PILE_COUNT].push(card);
    });
  return piles;
}
