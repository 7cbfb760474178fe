// What LAN calls its suits, honours and slams: by the deck's names, or by bridge's. Every sentence takes them from here,
// as it is made, so none may be kept in a constant or a state.
import { type HexCard, type Suit, SUIT_NAMES, suitOf } from '../../cards/hexadec';

export interface Vocabulary {
  readonly suits: Readonly<Record<Suit, string>>;
  readonly oneOf: Readonly<Record<Suit, string>>;
  /** Those that go by more than their index. LAN has two queens and two jacks, and its A is no ace, so the index stays. */
  readonly ranks: Readonly<Partial<Record<string, string>>>;
  /** The highest card of any suit. */
  readonly zip: string;
  readonly slam: string;
  readonly majorSlam: string;
  /** What a score sheet adds to either slam. */
  readonly slamAlias: string;
}

const HEXADEC: Vocabulary = {
  suits: SUIT_NAMES,
  oneOf: { c: 'Chip', m: 'Mouse', t: 'CRT', r: 'RAM' },
  ranks: { 0: 'Zip' },
  zip: 'Zip',
  slam: 'slam',
  majorSlam: 'major slam',
  slamAlias: ' (Hostile Takeover)',
};

const BRIDGE: Vocabulary = {
  suits: { c: 'Clubs', m: 'Diamonds', t: 'Hearts', r: 'Spades' },
  oneOf: { c: 'Club', m: 'Diamond', t: 'Heart', r: 'Spade' },
  ranks: { 0: 'Ace (0)', F: 'King (F)', E: 'Queen (E)', D: 'Queen (D)', C: 'Jack (C)', B: 'Jack (B)' },
  zip: 'Ace',
  slam: 'small slam',
  majorSlam: 'grand slam',
  slamAlias: '',
};

let isBridge = (): boolean => false;

/** The screen hands over a reader of its signal, so that whatever shows a name follows the setting. */
export function followSetting(read: () => boolean): void {
  isBridge = read;
}

/** For a brain, which is told with each question what names to answer in. */
export function inNames<Result>(bridge: boolean, speak: () => Result): Result {
  const before = isBridge;
  isBridge = () => bridge;
  try {
    return speak();
  } finally {
    isBridge = before;
  }
}

export const vocabulary = (): Vocabulary => (isBridge() ? BRIDGE : HEXADEC);

export const suitName = (suit: Suit): string => vocabulary().suits[suit];
export const zipName = (): string => vocabulary().zip;
export const rankName = (index: string): string => vocabulary().ranks[index] ?? index;

/** "F of RAMs", "King (F) of Spades". */
export const cardName = (card: HexCard): string => `${rankName(card[0])} of ${suitName(suitOf(card))}`;
