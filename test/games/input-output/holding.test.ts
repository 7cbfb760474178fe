import { describe, expect, it } from 'vitest';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { FIRST_BUCKETS, firstBucketOf } from '../../../src/games/input-output/bot/buckets';
import { codeOf, dumpOf, holdingOf, NEAR_MISS } from '../../../src/games/input-output/bot/holding';
import { rankHand } from '../../../src/games/input-output/ranking';
import { cardsOf } from '../betting/support';

const codesOf = (hand: string) => cardsOf(hand).map(codeOf);

describe('an I/O holding', () => {
  it('has as its strength the share of hands that it beats, and a bucket', () => {
    const random = seededRandom(1);
    const hands = Array.from({ length: 30_000 }, () => shuffled(SUITED_DECK, random).slice(0, 7))
      .map((hand) => ({ holding: holdingOf(hand.map(codeOf), false), rank: rankHand(hand).strength }))
      .sort((a, b) => a.rank - b.rank);
    const gaps = hands.map(({ holding }, place) => Math.abs(holding.strength - place / hands.length));
    expect(Math.max(...gaps)).toBeLessThan(0.015);
    expect(hands.filter(({ holding }, place) => holding.strength < hands[place - 1]?.holding.strength)).toEqual([]);
    expect(Math.max(...hands.map(({ holding }) => firstBucketOf(holding)))).toBe(FIRST_BUCKETS - 1);
  });

  it.each([
    ['odd cards first, from the lowest', '9c 9m 0t Cc 7r 3m 2t', 4, '2t 3m 7r Cc'],
    ['a pair before a trip', '2c 2m 2t Fc Fm 7r 3m', 4, '3m 7r Fc Fm'],
    ['the one card out of suit', '1t 3t 6t 9t Bt Dt 0c', 1, '0c'],
    ['the one card out of a run', '4t 5c 6t 7m 8t 9r 0c', 1, '0c'],
    ['half of a pair in a run', '4t 5c 6t 7m 8t 9r 9c', 1, '9r'],
  ])('dumps %s', (_, hand, count, dumped) => {
    expect(dumpOf(codesOf(hand), count)).toEqual(codesOf(dumped));
  });

  it('is a near miss only while cards are to come', () => {
    const kinds = [false, true].map((isFinal) => holdingOf(codesOf('1t 3t 6t 9t Bt Dt 0c'), isFinal).kind);
    expect(kinds).toEqual([NEAR_MISS, 0]);
  });
});
