import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverOf, levelsOf } from '../../src/table/stacking';

const spot = (key: string, place: string, x = 0) => ({ key, card: null, place, x, y: 0, width: 40 });

test('a card is covered only by those that lie exactly on it, and that count', () => {
  const cards = [spot('a', '1'), spot('b', '1'), spot('c', '1'), spot('d', '1', 5), spot('e', '2', 50)];
  expect(coverOf(cards)).toEqual([2, 1, 0, 0, 0]);
  expect(coverOf(cards, (index) => index !== 2)).toEqual([1, 0, 0, 0, 0]);
});

test('a move from the last pile to the first gives no other card a new level', () => {
  const [a, b, c, d] = [spot('a', '1'), spot('b', '2'), spot('c', '3'), spot('d', '3')];
  const dealt = levelsOf([a, b, c, d], () => 0);
  const had: Record<string, number> = { a: dealt[0], b: dealt[1], c: dealt[2] };
  expect(levelsOf([a, spot('d', '1'), b, c], ({ key }) => had[key])).toEqual([had.a, had.a + 1, had.b, had.c]);
});

test('levels rise from the bottom up, whatever the cards had', () => {
  const card = fc.record({ place: fc.constantFrom('1', '2', '3'), had: fc.option(fc.nat(400), { nil: undefined }) });
  fc.assert(
    fc.property(fc.array(card), (given) => {
      const cards = given.map(({ place }, index) => spot(String(index), place));
      const levels = levelsOf(cards, ({ key }) => given[Number(key)].had);
      return levels.every((level, index) => level > (levels[index - 1] ?? 0));
    }),
  );
});
