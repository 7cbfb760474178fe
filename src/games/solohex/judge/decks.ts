import { HEXADEC_DECK, type HexCard } from '../../../cards/hexadec';
import { type Random, shuffled } from '../../../engine/random';
import { DECK_SIZE, isSeen, type View } from '../state';

/** With no more unseen cards than the deal lays face down, their orders are few enough to list. */
const MOST_LISTED = 6;

/** The ways that the unseen cards may lie, all equally likely, in a random order. */
export interface Decks {
  /** Infinity if there are too many to list. Otherwise none comes twice. */
  readonly count: number;
  at(index: number): readonly HexCard[];
}

/** The unseen cards in their order of that number, from 0. */
function nthOrder(cards: readonly HexCard[], number: number): HexCard[] {
  const left = [...cards];
  return cards.map(() => {
    const index = number % left.length;
    number = (number - index) / left.length;
    return left.splice(index, 1)[0];
  });
}

export function decksFor(view: View, random: Random): Decks {
  const everyCard = [view.stock, view.waste, ...view.columns, ...view.foundations, ...view.sets].flat();
  const known = Array<HexCard>(DECK_SIZE);
  const unseen = HEXADEC_DECK.slice(0, DECK_SIZE);
  for (const { key, card } of everyCard.filter(isSeen)) [known[key]] = unseen.splice(unseen.indexOf(card), 1);
  const places = everyCard.filter((placed) => !isSeen(placed));
  const count = unseen.length > MOST_LISTED ? Infinity : unseen.reduce((product, _, index) => product * (index + 1), 1);
  const numbers = count === Infinity ? undefined : shuffled([...Array(count).keys()], random);
  const decks: HexCard[][] = [];
  return {
    count,
    at(index) {
      while (decks.length <= index) {
        const order = numbers ? nthOrder(unseen, numbers[decks.length]) : shuffled(unseen, random);
        const deck = [...known];
        places.forEach(({ key }, place) => (deck[key] = order[place]));
        decks.push(deck);
      }
      return decks[index];
    },
  };
}
