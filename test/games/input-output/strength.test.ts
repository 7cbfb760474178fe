import { expect, test } from 'vitest';
import { sum } from '../../../src/engine/sum';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { exactPercent } from '../../../src/games/betting/screen/words';
import { HAND_CLASSES } from '../../../src/games/input-output/ranking';
import { dumpOdds, shareOfAll } from '../../../src/games/input-output/strength';
import { subsets } from '../../support/subsets';
import { cardsOf } from '../betting/support';
import { numberOf, rankBySorting } from './plain-ranking';

const ALL_HANDS = 621_216_192;
const rank = (cards: readonly string[]) => rankBySorting(cards.map(numberOf));
const placeOf = (cards: readonly string[]) => HAND_CLASSES.findIndex(({ name }) => name === rank(cards).name);

test.each([
  '0r Fr Er Dr Cr Br Ar',
  '0c 1c 2c 3c 4c 5c 6c',
  '1c 1m 1t 1r 2c 2m 2t',
  '1c 2c 3c 4c 5c 6c 8c',
  '0m 1c 2c 3c 4c 5c 6c',
  '1c 1m 2c 2m 3c 4c 5c',
  '1c 1m 2c 3c 4c 5c 6c',
  '1m 2c 3c 4c 5c 6c 8c',
])('%s, the worst of its class, beats just the published number of lower hands', (text) => {
  const lower = HAND_CLASSES.slice(placeOf(cardsOf(text)) + 1);
  expect(shareOfAll(cardsOf(text))).toBe(sum(lower.map(({ count }) => count)) / ALL_HANDS);
});

test('the share agrees with hands dealt at random', () => {
  const random = seededRandom(1);
  const deal = () => shuffled(SUITED_DECK, random).slice(0, 7);
  const field = Array.from({ length: 40_000 }, () => rank(deal()).strength);
  for (const hand of Array.from({ length: 12 }, deal)) {
    const own = rank(hand).strength;
    expect(Math.abs(shareOfAll(hand) - field.filter((other) => other < own).length / field.length)).toBeLessThan(0.01);
  }
});

test.each([
  ['9c 9m Et Fr', '2c 4m 6t', 'double binary'],
  ['3t 4t 5t 6t 7t 8t', 'Fc', 'binary'],
  ['Br Cr Dr Er Fr', 'Ar 2m', 'binary'],
  ['1m 2m 3m 4m 5m', '9m Bm', 'advisory board'],
  ['7c 7m 7t 5c 5m', '7r 1c', 'superyacht'],
  ['Cc Cm Ct Cr 5c 5m', '5t', undefined],
])('keeping %s and dumping %s has the odds of every draw', (kept, dumped, likeliest) => {
  const hand = cardsOf(`${kept} ${dumped}`);
  const pool = SUITED_DECK.filter((card) => !hand.includes(card));
  const places = [...subsets(pool, cardsOf(dumped).length)].map((drawn) => placeOf([...cardsOf(kept), ...drawn]));
  const chance = (holds: (place: number) => boolean) => places.filter(holds).length / places.length;
  const own = placeOf(hand);
  expect(dumpOdds({ hand, dumped: cardsOf(dumped) })).toEqual({
    better: chance((place) => place < own),
    worse: chance((place) => place > own),
    chances: HAND_CLASSES.map((_, at) => chance((place) => place === at)),
    likeliest,
  });
});

test('only none is worded 0%, and only all 100%', () => {
  expect([0, 0.001, 0.125, 0.999, 1].map(exactPercent)).toEqual(['0%', '<1%', '13%', '99%', '100%']);
});
