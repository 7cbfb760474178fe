import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random';
import { rules, type View } from '../../../../src/games/solohex/rules';
import { arrange, keyOf } from '../../../../src/games/solohex/screen/layout';
import { offersOf, whyNot } from '../../../../src/games/solohex/screen/offers';
import { expectReadable, SMALL_LANDSCAPE, STAGES } from '../../../support/patience-layout';
import { after, randomPlay } from '../../../support/play';

const ORDER = [0, 1, 2, 3, 4, 5];
const dealt = rules.start({ deal: 7, options: { draw: 3 } });
const { view } = after(rules, dealt, 'draw');

/** The five cards dealt to column 3, and fifteen more on them. */
const longest: View = {
  ...view,
  columns: view.columns.with(2, [
    ...view.columns[2],
    ...view.stock.slice(0, 15).map(({ key }) => ({ key, card: dealt.deck[key] })),
  ]),
  stock: view.stock.slice(15),
};

describe.each(STAGES)('at $width×$height, left-handed $leftHanded', (viewport) => {
  test('every card is readable at the deal, and in the longest column that runs allow', () => {
    expectReadable(arrange(view, viewport, ORDER), viewport);
    expectReadable(arrange(longest, viewport, ORDER), viewport);
  });

  test('the waste’s top card lies on its place, however many are under it', () => {
    for (const count of [1, 2, 3, 4]) {
      const waste = longest.columns[2].slice(-count);
      const { cards, places } = arrange({ ...view, waste }, viewport, ORDER);
      const { x, y } = places.find(({ id }) => id === 'w')!;
      expect(cards.findLast(({ place }) => place === 'w')).toMatchObject({ x, y });
    }
  });

  test('rearranged columns keep their names', () => {
    const xOf = (order: number[], id: string) =>
      arrange(view, viewport, order).places.find((place) => place.id === id)!.x;
    expect(xOf([5, 1, 2, 3, 4, 0], '6')).toBe(xOf(ORDER, '1'));
  });
});

test.each([...STAGES, SMALL_LANDSCAPE])('at $width×$height, every index shows in a column of up to 30', (viewport) => {
  const { view: round } = after(rules, dealt, ...Array(20).fill('draw'));
  for (const column of [0, 2, 5])
    for (let added = 0; round.columns[column].length + added <= 30; added++) {
      const columns = round.columns.with(column, [...round.columns[column], ...round.waste.slice(0, added)]);
      const layout = arrange({ ...round, columns, waste: round.waste.slice(added) }, viewport, ORDER);
      expectReadable(layout, viewport);
      // The order of a column is always the order of its cards' top edges.
      const tops = layout.cards.filter(({ place }) => place === String(column + 1)).map(({ y }) => y);
      expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b));
    }
});

test('the stock lies face down even once its cards have been seen', () => {
  const round = after(rules, dealt, ...Array(21).fill('draw')).view;
  const stock = arrange(round, STAGES[0], ORDER).cards.filter(({ place }) => place === 'stock');
  expect(stock.map(({ card }) => card)).toEqual(Array(60).fill(null));
});

test('the offers are exactly the legal moves, and every other card has a reason', () => {
  for (const { view: seen } of randomPlay(rules, dealt, seededRandom(1), 200).states) {
    const offers = offersOf(seen);
    expect(offers.map(({ move }) => move).sort()).toEqual([...rules.moves(seen)].sort());
    const stuck = seen.columns
      .flat()
      .filter((placed) => placed.card && !offers.some(({ cards }) => cards[0] === keyOf(placed)));
    for (const placed of stuck) expect(whyNot(seen, keyOf(placed))).toMatch(/\.$/);
  }
});
