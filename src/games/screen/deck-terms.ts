import { deckIndex, isJcl, isSuited, RANK_TITLES, valueOf } from '../../cards/hexadec';
import type { GameSpec } from '../../engine/spec';
import type { Term } from '../../ui/terms';

interface Colouring {
  readonly fourColour: boolean;
}

/** With four colours, RAMs and CRTs change theirs on the cards, and keep them in the rules. */
export const deckTerms = ({ fourColour }: Colouring): readonly Term[] => [
  {
    term: 'Hexadec',
    meaning: 'An 80-card deck that counts in sixteens: four suits of 0 to 9 and A to F, and sixteen special cards.',
  },
  { term: 'Zip', meaning: 'The 0 of a suit, and this deck’s ace: low in some games and high in others.' },
  { term: 'sector', meaning: 'A suit: Chips, Mice, CRTs or RAMs.' },
  { term: 'Chips', meaning: 'The blue suit with a microchip. It stands for clubs.' },
  { term: 'Mice', meaning: 'The gold suit with a computer mouse. It stands for diamonds.' },
  {
    term: 'CRTs',
    meaning: fourColour
      ? 'The red suit with a shopping cart, since it is said “carts”. It stands for hearts, and counts as gold.'
      : 'The gold suit with a shopping cart, since it is said “carts”. It stands for hearts.',
  },
  {
    term: 'RAMs',
    meaning: fourColour
      ? 'The purple suit with a ram’s head. It stands for spades, and counts as blue.'
      : 'The blue suit with a ram’s head. It stands for spades.',
  },
  {
    term: 'JCL',
    meaning: 'Job Control Language: the green suit, a short fifth one from 0 to 5. It counts as neither blue nor gold.',
  },
  { term: 'critter', meaning: 'A Viper, a Worm or a Bug. The deck has two of each.' },
  { term: 'Access Key', meaning: 'A special card whose partner is the Punch card.' },
  { term: 'Punch card', meaning: 'A special card whose partner is the Access Key.' },
  { term: 'Hacker', meaning: 'This deck’s joker. There are two.' },
  { term: 'overByte', meaning: 'The 9 of a suit: one more than a byte.' },
];

/** The words that a game's glossary takes from its deck. */
export const termsOf = ({ deck }: GameSpec, colouring: Colouring): readonly Term[] =>
  deck === 'hexadec' ? deckTerms(colouring) : [];

/** What any game can say of a Hexadec card: its title and its value. */
export function describeCard(card: string): string | undefined {
  if (deckIndex(card) < 0) return undefined;
  if (isJcl(card)) return 'One of the six cards of the fifth suit, Job Control Language.';
  if (!isSuited(card)) return undefined;
  const value = valueOf(card);
  return value > 9 ? `The ${RANK_TITLES[value]}. In hexadecimal, ${card[0]} is ${value}.` : undefined;
}
