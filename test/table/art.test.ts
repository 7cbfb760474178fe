import { expect, test } from 'vitest';
import { HEXADEC_DECK } from '../../src/cards/hexadec';
import { STANDARD_DECK } from '../../src/cards/standard';
import { cardFace } from '../../src/table/art';

const CARDS = [...new Set(HEXADEC_DECK), ...STANDARD_DECK];

test.each(['top', 'tight', 'side'] as const)(
  'every card has a drawing of its own with a %s index, in shapes alone',
  (index) => {
    const drawings = CARDS.map((card) => cardFace(card, { index, decimals: false }));
    expect(new Set(drawings).size).toBe(76 + 52);
    expect(drawings.filter((drawing) => /<text|<image|NaN|undefined|[^ -~]/.test(drawing))).toEqual([]);
  },
);

test.each(['mini', 'half'] as const)('every Hexadec card has a %s drawing of its own', (index) => {
  const drawings = HEXADEC_DECK.map((card) => cardFace(card, { index, decimals: false }));
  expect(new Set(drawings).size).toBe(76);
  expect(drawings.filter((drawing) => /NaN|undefined/.test(drawing))).toEqual([]);
});

test('decimal values are added to A to F alone', () => {
  const differs = (card: string) =>
    cardFace(card, { index: 'top', decimals: true }) !== cardFace(card, { index: 'top', decimals: false });
  expect(CARDS.filter(differs)).toEqual(CARDS.filter((card) => /^[A-F][cmtr]$/.test(card)));
});
