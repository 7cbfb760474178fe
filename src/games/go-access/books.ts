import {
  CRITTERS,
  type HexCard,
  hexadecName,
  inDeckOrder,
  isJcl,
  isSuited,
  JCL_CARDS,
  rankName,
  RANKS,
  SUITS,
  valueOf,
} from '../../cards/hexadec';

/** What an ask names: a rank from `0` to `F`, `jcl`, `viper`, `worm`, `bug`, `key`, `punch` or `hacker`. */
export type Kind = string;
/** A rank from `0` to `F`, `jcl`, `critters`, `access` (key and punch) or `hackers`. */
export type Book = string;

export interface Group {
  readonly book: Book;
  readonly cards: readonly HexCard[];
}

/** The cards that make each book, in the order in which a hand is shown. The deck holds the critters twice. */
const BOOK_CARDS: ReadonlyMap<Book, readonly HexCard[]> = new Map([
  ...[...RANKS].map((rank): [Book, readonly HexCard[]] => [rank, SUITS.map((suit) => rank + suit)]),
  ['jcl', JCL_CARDS],
  ['critters', CRITTERS],
  ['access', ['key', 'punch']],
  ['hackers', ['hacker', 'hacker']],
]);

export const BOOKS: readonly Book[] = [...BOOK_CARDS.keys()];

export const cardsOfBook = (book: Book): readonly HexCard[] => BOOK_CARDS.get(book) ?? [];
export const kindOf = (card: HexCard): Kind => (isSuited(card) ? card[0] : isJcl(card) ? 'jcl' : card);

const BOOK_OF_KIND: ReadonlyMap<Kind, Book> = new Map(
  BOOKS.flatMap((book) => cardsOfBook(book).map((card) => [kindOf(card), book])),
);

export const KINDS: readonly Kind[] = [...BOOK_OF_KIND.keys()];
export const bookOfKind = (kind: Kind): Book => BOOK_OF_KIND.get(kind) ?? kind;
export const bookOf = (card: HexCard): Book => bookOfKind(kindOf(card));

/** The key is asked for with the punch card, and that with the key. Any other kind is its own counterpart. */
export const counterpartOf = (kind: Kind): Kind => (kind === 'key' ? 'punch' : kind === 'punch' ? 'key' : kind);

/** The kinds that holding the card lets you ask for. Only a critter leaves a choice. */
export const kindsAskedWith = (card: HexCard): readonly Kind[] =>
  CRITTERS.includes(card) ? CRITTERS : [counterpartOf(kindOf(card))];

export const askableKinds = (hand: readonly HexCard[]): Kind[] => [...new Set(hand.flatMap(kindsAskedWith))];

/** The hand's cards by book, with the books in the order of `BOOKS` and their cards in deck order. */
export function groupedByBook(hand: readonly HexCard[]): Group[] {
  const groups = new Map<Book, HexCard[]>(BOOKS.map((book) => [book, []]));
  for (const card of inDeckOrder(hand)) groups.get(bookOf(card))?.push(card);
  return [...groups].filter(([, cards]) => cards.length > 0).map(([book, cards]) => ({ book, cards }));
}

/** The hand without one copy of each of the cards; undefined unless it holds them all. */
export function without(hand: readonly HexCard[], cards: readonly HexCard[]): HexCard[] | undefined {
  const rest = [...hand];
  for (const card of cards) {
    const index = rest.indexOf(card);
    if (index < 0) return undefined;
    rest.splice(index, 1);
  }
  return rest;
}

/** As it is asked for: "Bs", "Zips", "JCL cards", "Worms", "the Access Key". */
export function kindName(kind: Kind): string {
  if (kind === 'jcl') return 'JCL cards';
  if (bookOfKind(kind) === 'access') return `the ${hexadecName(kind)}`;
  return `${kind.length === 1 ? rankName(valueOf(kind)) : hexadecName(kind)}s`;
}

const BOOK_NAMES: Readonly<Partial<Record<Book, string>>> = {
  critters: 'critters',
  access: 'key and punch',
  hackers: 'Hackers',
};

/** As in "a book of …": "Bs", "JCL cards", "critters", "key and punch", "Hackers". */
export const bookName = (book: Book): string => BOOK_NAMES[book] ?? kindName(book);
