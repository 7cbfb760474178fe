import { type HexCard, SUITED_DECK } from '../../../src/cards/hexadec';
import type { Seat } from '../../../src/engine/game';
import { type Random, randomBelow, seededRandom, shuffled } from '../../../src/engine/random';
import type { BettingState } from '../../../src/games/betting/state';
import type { BettingView } from '../../../src/games/betting/view';
import type { Save } from '../../../src/games/hexadecimal/saves';

/** A dump or a turn of saving, as the other seat sees it. */
export type Shown = { readonly label: string } & ({ readonly draws: number } | { readonly saves: readonly Save[] });

/** The responder's cards at one stage of a hand. Each dump or turn of saving leads to the next stage. */
export interface Holding {
  /** All that it knows of them when it decides. At the last stage, a greater kind is a stronger hand. */
  readonly kind: number;
  /** Undefined where these cards do not allow the option. They always allow option 0. */
  change?(option: number): Change | undefined;
  /** At the last stage: 1, 0 or −1 as it beats the bot's cards in this state, ties or loses. */
  versus?(state: BettingState): number;
}

export interface Change {
  readonly shown: Shown;
  readonly next: Holding;
}

/** The cards of one deal that are the bot's or public, whatever the responder holds and does. */
export interface Table {
  readonly deal: number;
  readonly botSeat: Seat;
  /** Roughly how lucky the bot is here. It only serves to spread a sample evenly. */
  readonly luck: number;
  /** The cards that must top the deck for a move in this state. */
  topOfDeck(state: BettingState): readonly HexCard[];
  /** Deals the responder a hand, and all that it may draw, from the other cards. */
  dealHolding(random: Random): Holding;
  /** The bot's hand at a showdown, on the scale of the last stage's kinds. */
  botKind(state: BettingState): number;
}

/** What the best response needs to know of a game's cards. */
export interface Cards {
  /** For each stage, how many kinds there are and how many options lead on from it. */
  readonly stages: readonly { readonly kinds: number; readonly options: number }[];
  /** From how many hands the responder learns what its options lead to. */
  readonly practice: { readonly tables: number; readonly hands: number };
  table(deal: number, botSeat: Seat): Table;
  /** In a round of betting, the share of plainly played hands that the seat's cards beat. */
  standing(view: BettingView, random: Random): number;
}

export const drawing = (draws: number): Shown => ({ label: `draws ${draws}`, draws });

/** The bot's first cards in a numbered deal for two, and what is left of the deck after both hands. */
export function firstCards(deal: number, botSeat: Seat, handSize: number) {
  const deck = shuffled(SUITED_DECK, seededRandom(deal));
  const handOf = (seat: Seat) => deck.slice(0, 2 * handSize).filter((_, at) => at % 2 === seat);
  return { bot: handOf(botSeat), other: handOf(1 - botSeat), deck: deck.slice(2 * handSize) };
}

/** Shuffles the cards in place, only as far as is needed to take `count`. */
export function takeAtRandom<Card>(cards: Card[], count: number, random: Random) {
  for (let at = 0; at < count; at++) {
    const from = at + randomBelow(random, cards.length - at);
    const card = cards[from];
    cards[from] = cards[at];
    cards[at] = card;
  }
  return cards.slice(0, count);
}

const CANDIDATES = 12;

/** Tables evenly spread from the bot's worst luck to its best. Every deal is as likely as any other to be among them. */
export function evenSample(cards: Cards, botSeat: Seat, count: number, random: Random) {
  const candidates = Array.from({ length: count * CANDIDATES }, () =>
    cards.table(1 + randomBelow(random, 2 ** 32 - 1), botSeat),
  ).sort((a, b) => a.luck - b.luck);
  return Array.from({ length: count }, (_, at) => candidates[at * CANDIDATES + randomBelow(random, CANDIDATES)]);
}
