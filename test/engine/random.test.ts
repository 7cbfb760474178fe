import { expect, test } from 'vitest';
import { SUITED_DECK } from '../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../src/engine/random';

test.each([
  [0, ['6r', '7m', '1t', 'Bc']],
  [1, ['1c', 'Er', '0c', '6t']],
])('hand %i of deal 1 starts as published', (hand, start) => {
  expect(shuffled(SUITED_DECK, seededRandom(1, hand)).slice(0, 4)).toEqual(start);
});
