/** A rank and then a suit letter, as in `Bt` and `3j`, or one of the specials, as in `viper`. */
export type HexCard = string;

export const RANKS = '0123456789ABCDEF';
export const SUITS = ['c', 'm', 't', 'r'] as const;
export type Suit = (typeof SUITS)[number];

export const SUIT_NAMES: Readonly<Record<Suit | 'j', string>> = {
  c: 'Chips',
  m: 'Mice',
  t: 'CRTs',
  r: 'RAMs',
  j: 'JCL',
};

/** The suit of the standard deck that each stands for. */
export const STANDS_FOR: Readonly<Record<string, string>> = { c: 'C', m: 'D', t: 'H', r: 'S' };

/** By value. The ranks 2 to 8 go by their numbers. */
export const RANK_TITLES: Readonly<Partial<Record<number, string>>> = {
  0: 'Zip',
  1: 'Bit',
  9: 'overByte',
  10: 'Alpha User',
  11: 'Beta Tester',
  12: 'Cys. An.',
  13: 'Developer',
  14: 'Exec. Ast.',
  15: 'First CEO',
};

const SPECIAL_NAMES: Readonly<Partial<Record<HexCard, string>>> = {
  viper: 'Viper',
  worm: 'Worm',
  bug: 'Bug',
  key: 'Access Key',
  punch: 'Punch card',
  hacker: 'Hacker',
};

export const CRITTERS: readonly HexCard[] = ['viper', 'worm', 'bug'];
export const SUITED_DECK: readonly HexCard[] = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
export const JCL_CARDS: readonly HexCard[] = [...'012345'].map((rank) => `${rank}j`);

/** All 80 cards, in deck order. */
export const HEXADEC_DECK: readonly HexCard[] = [
  ...SUITED_DECK,
  ...JCL_CARDS,
  ...CRITTERS.flatMap((critter) => [critter, critter]),
  ...['key', 'punch', 'hacker', 'hacker'],
];

const DECK_ORDER = new Map(HEXADEC_DECK.map((card) => [card, HEXADEC_DECK.indexOf(card)]));

/** The card's first place in deck order, or -1. For a suited card that is 16 × its suit's index + its value. */
export const deckIndex = (card: string): number => DECK_ORDER.get(card) ?? -1;
export const inDeckOrder = (cards: readonly HexCard[]): HexCard[] =>
  cards.toSorted((a, b) => deckIndex(a) - deckIndex(b));

export const isJcl = (card: HexCard): boolean => card[1] === 'j';
export const isSuited = (card: HexCard): boolean => card.length === 2 && !isJcl(card);

/** From 0 to 15, for suited and JCL cards. */
export const valueOf = (card: HexCard): number => RANKS.indexOf(card[0]);
/** For suited cards. */
export const suitOf = (card: HexCard): Suit => card[1] as Suit;
/** For suited cards. */
export const colourOf = (card: HexCard): 'blue' | 'gold' => (card[1] === 'c' || card[1] === 'r' ? 'blue' : 'gold');

/** "Zip", "7", "B". */
export const rankName = (value: number): string => (value === 0 ? 'Zip' : RANKS[value]);

/** "B of CRTs", "Zip of RAMs", "JCL 3", "Viper". */
export const hexadecName = (card: HexCard): string =>
  SPECIAL_NAMES[card] ?? (isJcl(card) ? `JCL ${card[0]}` : `${rankName(valueOf(card))} of ${SUIT_NAMES[suitOf(card)]}`);
