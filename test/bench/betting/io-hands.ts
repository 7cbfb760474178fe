import { type HexCard, SUITED_DECK, suitOf, SUITS } from '../../../src/cards/hexadec';
import { seededRandom } from '../../../src/engine/random';
import { evaluate, heightOf } from '../../../src/games/input-output/bot/evaluator';
import { HAND_SIZE } from '../../../src/games/input-output/ranking';
import { takeAtRandom } from './table';

// A card is 4 × its height + its suit.
const CODES = new Map(
  SUITED_DECK.map((card) => [card, 4 * heightOf(card) + SUITS.findIndex((suit) => suit === suitOf(card))]),
);
export const coded = (cards: readonly HexCard[]) => cards.map((card) => CODES.get(card)!);

export const GRADES = 256;
const STRAIGHTS = [0x803f, ...Array.from({ length: 10 }, (_, lowest) => 0x7f << lowest)].reverse();

const suits = new Int32Array(4);
/** With the first `count` cards of the hand replaced. */
export function strengthOf(hand: readonly number[], fresh = hand, count = 0) {
  suits.fill(0);
  for (let at = 0; at < HAND_SIZE; at++) {
    const card = at < count ? fresh[at] : hand[at];
    suits[card & 3] |= 1 << (card >> 2);
  }
  return evaluate(suits[0], suits[1], suits[2], suits[3]);
}

/** The least useful card first, and how many match no other. */
export function arranged(hand: readonly number[]) {
  const keys = hand.map((card) => {
    let mates = -1;
    for (const other of hand) if (other >> 2 === card >> 2) mates++;
    return 64 * mates + card;
  });
  keys.sort((a, b) => a - b);
  return { cards: keys.map((key) => key & 63), odd: keys.filter((key) => key < 64).length };
}

/** The place of the one card that spoils a flush or a straight, or −1. */
export function spoiler(hand: readonly number[]) {
  let ranks = 0;
  suits.fill(0);
  for (const card of hand) {
    suits[card & 3]++;
    ranks |= 1 << (card >> 2);
  }
  const longSuit = suits.indexOf(HAND_SIZE - 1);
  if (longSuit >= 0) return hand.findIndex((card) => (card & 3) !== longSuit);
  for (const straight of STRAIGHTS) {
    const missing = straight & ~ranks;
    if (missing === 0 || (missing & (missing - 1)) !== 0) continue;
    return hand.findIndex((card, at) => !(straight & (1 << (card >> 2))) || card >> 2 === hand[at + 1] >> 2);
  }
  return -1;
}

/** Gives a strength's grade, of `GRADES` equally common ones: among hands as dealt, or after a draw to matched cards. */
function grader(hasDrawn: boolean) {
  const [deck, random, each] = [coded(SUITED_DECK), seededRandom(1), 100];
  const strengths = Int32Array.from({ length: GRADES * each }, () => {
    const dealt = takeAtRandom(deck, 2 * HAND_SIZE, random);
    const { cards, odd } = arranged(dealt.slice(HAND_SIZE));
    return strengthOf(cards, dealt, hasDrawn ? odd : 0);
  }).sort();
  const bounds = strengths.filter((_, at) => at % each === 0);
  return (strength: number) => {
    let grade = 0;
    for (let step = GRADES / 2; step >= 1; step /= 2) if (bounds[grade + step] <= strength) grade += step;
    return grade;
  };
}

export const [dealtGradeOf, gradeOf] = [grader(false), grader(true)];
