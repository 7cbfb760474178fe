import { type HexCard, suitOf, SUITS } from '../../../cards/hexadec';
import type { Holding } from '../../betting/bot/spot';
import { HAND_CLASSES } from '../ranking';
import { classOf, evaluate, heightOf, isAllSeven } from './evaluator';

/** A card as a number: 4 × its height + its suit's index. */
export const codeOf = (card: HexCard): number => 4 * heightOf(card) + SUITS.indexOf(suitOf(card));

/** A holding's kind is its class up to the triple deuce, and then one of these. */
export const [SIX_MATCHED, ALL_SEVEN, NEAR_MISS] = [7, 8, 9];

const COUNTS = HAND_CLASSES.map(({ count }) => count).reverse();
const BELOW = COUNTS.map((_, kind) => COUNTS.slice(0, kind).reduce((total, count) => total + count, 0));
const ALL_HANDS = BELOW[BELOW.length - 1] + COUNTS[COUNTS.length - 1];
const TRIPLE_DEUCE = 6;

function suitsOf(cards: readonly number[]): [number, number, number, number] {
  const suits: [number, number, number, number] = [0, 0, 0, 0];
  for (const card of cards) suits[card & 3] |= 1 << (card >> 2);
  return suits;
}

export function strengthOf(cards: readonly number[]): number {
  const [c, m, t, r] = suitsOf(cards);
  return evaluate(c, m, t, r);
}

/** The sets of heights that are held at least once, twice, three times and four. */
function repeatsIn(cards: readonly number[]): number[] {
  const [c, m, t, r] = suitsOf(cards);
  return [c | m | t | r, (c & m) | (t & r) | ((c | m) & (t | r)), (c & m & (t | r)) | (t & r & (c | m)), c & m & t & r];
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/** The share of its class that a hand beats, from its sets of heights in the order in which they are compared. */
function shareOfClass(groups: readonly number[]): number {
  let [share, span, free] = [0, 1, 0xffff];
  for (const group of groups) {
    let [below, size, place] = [0, 0, 0];
    for (let height = 0; height < 16; height++) {
      if (group & (1 << height)) below += choose(place, ++size);
      if (free & (1 << height)) place++;
    }
    span /= choose(place, size);
    share += below * span;
    free &= ~group;
  }
  return share;
}

/** The one card that keeps the other six from a flush, or from a straight that is open at both ends. */
export function spoilerIn(cards: readonly number[]): number | undefined {
  const suit = suitsOf(cards).findIndex((_, index) => cards.filter((card) => (card & 3) === index).length === 6);
  if (suit >= 0) return cards.find((card) => (card & 3) !== suit);
  const [held, paired] = repeatsIn(cards);
  for (let run = 0x3f; run < 0x8000; run <<= 1)
    if ((held & run) === run) return cards.find((card) => (1 << (card >> 2)) & (paired | ~run));
  return undefined;
}

/** From the least useful card to the most: odd cards, pairs and larger groups, each from low to high. */
export function dumpOrder(cards: readonly number[]): number[] {
  const suits = suitsOf(cards);
  const repeats = repeatsIn(cards);
  const order: number[] = [];
  for (let size = 0; size < repeats.length; size++) {
    for (let rest = repeats[size] ^ (repeats[size + 1] ?? 0); rest !== 0; rest &= rest - 1) {
      const height = 31 - Math.clz32(rest & -rest);
      for (let suit = 0; suit < 4; suit++) if (suits[suit] & (1 << height)) order.push(4 * height + suit);
    }
  }
  return order;
}

/** The best cards to dump, given how many. */
export function dumpOf(cards: readonly number[], count: number): number[] {
  const spoiler = count === 1 ? spoilerIn(cards) : undefined;
  return spoiler === undefined ? dumpOrder(cards).slice(0, count) : [spoiler];
}

/** How many cards do nothing for the hand as it stands. */
export function oddCardsIn(cards: readonly number[]): number {
  const [, paired] = repeatsIn(cards);
  return isAllSeven(strengthOf(cards)) ? 0 : cards.filter((card) => !(paired & (1 << (card >> 2)))).length;
}

/** The strong bot keeps what matches and, where nothing does, six cards of a straight or flush. */
export const mostToDump = (cards: readonly number[]): number =>
  holdingOf(cards, false).kind === NEAR_MISS ? 1 : oddCardsIn(cards);

/** With no pair, the rule of thumb keeps this many high cards. */
const HIGH_CARDS_KEPT = 2;

/** The cards that the rule of thumb keeps. */
export function usuallyKept(cards: readonly number[], limit: number): number[] {
  return dumpOrder(cards).slice(Math.min(oddCardsIn(cards), cards.length - HIGH_CARDS_KEPT, limit));
}

/** The details are its place in its class, and its best odd card. A near miss counts only while cards are to come. */
export function holdingOf(cards: readonly number[], isFinal: boolean): Holding {
  const strength = strengthOf(cards);
  const kind = classOf(strength);
  const [held, twice, thrice, quad] = repeatsIn(cards);
  const odd = held ^ twice;
  // The odd card of three pairs may be a trip's third, and is left out.
  const within = shareOfClass(kind === TRIPLE_DEUCE ? [twice] : [quad, thrice ^ quad, twice ^ thrice, odd]);
  const isNearMiss = !isFinal && kind === 0 && spoilerIn(cards) !== undefined;
  return {
    strength: (BELOW[kind] + within * COUNTS[kind]) / ALL_HANDS,
    kind: isNearMiss ? NEAR_MISS : isAllSeven(strength) ? ALL_SEVEN : Math.min(kind, SIX_MATCHED),
    details: [within, isFinal ? 0 : (32 - Math.clz32(odd)) / 16],
  };
}
