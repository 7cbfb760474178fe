import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random';
import { rules, type State } from '../../../../src/games/solohex/rules';
import { arrange } from '../../../../src/games/solohex/screen/layout';
import { hintedDraws, offersOf, seenOffers, whyNot } from '../../../../src/games/solohex/screen/offers';
import { copyKeyOf, seenCards } from '../../../../src/games/solohex/screen/seen';
import { TOUCH } from '../../../../src/table/fan';
import { cardRect, type Layout, overlap } from '../../../../src/table/layout';
import { tapped, touched } from '../../../../src/table/offers';
import { expectReadable, SMALL_LANDSCAPE, STAGES } from '../../../support/patience-layout';
import { after } from '../../../support/play';
import { carelessPlay, EVERY_OPTION, position } from '../positions';

const ORDER = [0, 1, 2, 3, 4, 5];
const copiesIn = ({ cards }: Layout) => cards.filter(({ copy }) => copy);
const draws = (count: number) => Array<string>(count).fill('draw');

/** Under each set of options: the whole stock seen at the deal, and a game from its first pass on. */
const POSITIONS = EVERY_OPTION.flatMap((options, index) => {
  const dealt = rules.start({ deal: index + 1, options });
  const played = carelessPlay(dealt, seededRandom(index), 400).filter((_, move) => move % 25 === 3);
  return [after(rules, dealt, ...draws(60)), ...played];
});

/** By key, the fewest draws that put each card on top of the waste, found by drawing. */
function drawnOut(from: State) {
  const found = new Map<number, number>();
  for (let [state, count] = [from, 0]; count < 130 && rules.moves(state.view).includes('draw'); count++) {
    const top = state.view.waste.at(-1);
    if (top && !found.has(top.key)) found.set(top.key, count);
    state = after(rules, state, 'draw');
  }
  return found;
}

test('only the cards that have been drawn are spread, in the order of drawing, and they stay after a redeal', () => {
  const dealt = rules.start({ deal: 7, options: { draw: 3 } });
  const spreadAfter = (count: number) =>
    copiesIn(arrange(after(rules, dealt, ...draws(count)).view, STAGES[0], ORDER)).map(({ card }) => card);
  expect(spreadAfter(0)).toEqual([]);
  expect(spreadAfter(2)).toEqual(dealt.deck.slice(18, 24));
  expect(spreadAfter(22)).toEqual(dealt.deck.slice(18));
});

test('a card is dim unless drawing reaches it, and a tap on it then makes the fewest draws that do', () => {
  for (const state of POSITIONS) {
    const { view } = state;
    const [layout, offers, reached] = [arrange(view, STAGES[2], ORDER), seenOffers(view), drawnOut(state)];
    for (const seen of seenCards(view)) {
      const [id, count] = [copyKeyOf(seen), reached.get(seen.key)];
      expect(layout.cards.find(({ key }) => key === id)!.tone === 'dim').toBe(count === undefined);
      if (count !== 0) expect(tapped(layout, offers, id)?.move).toBe(count && draws(count).join(' '));
      if (count === undefined) expect(whyNot(view, id)).toMatch(/\.$/);
    }
  }
});

test('a card that fits is offered every move that it has once it is drawn', () => {
  for (const state of POSITIONS) {
    const offers = seenOffers(state.view);
    for (const seen of seenCards(state.view).filter((one) => one.draws !== undefined)) {
      const drawing = draws(seen.draws!);
      const legal = rules.moves(after(rules, state, ...drawing).view).filter((move) => move.startsWith('w'));
      const plays = offers.filter(({ cards, target }) => cards[0] === copyKeyOf(seen) && target !== 'w');
      expect(plays.map(({ move }) => move)).toEqual(legal.map((move) => [...drawing, move].join(' ')));
      expect(seen.fits).toBe(legal.length > 0);
    }
  }
});

test('in threes, a card is reached on this pass or, regrouped, on the next', () => {
  const { view } = position({ waste: '1c 2c 3c 4c', stock: '5c 6c 7c 8c', draw: 3, home: '' });
  const known = { ...view, stock: view.stock.slice(-4) };
  const none = undefined;
  expect(seenCards(known).map((seen) => seen.draws)).toEqual([none, none, 4, 0, none, 5, 1, 2]);
});

test.each([...STAGES, SMALL_LANDSCAPE])(
  'at $width×$height, every seen card can be read, clear of every pile',
  (viewport) => {
    for (const { view } of POSITIONS) {
      const layout = arrange(view, viewport, ORDER);
      const copies = copiesIn(layout);
      expect(copies).toHaveLength(seenCards(view).length);
      expectReadable(layout, viewport);
      const piles = [...layout.places, ...layout.cards.filter(({ copy }) => !copy).map(cardRect)];
      expect(copies.filter((copy) => piles.some((pile) => overlap(pile, cardRect(copy)) > 0))).toEqual([]);
    }
  },
);

test.each(STAGES)('at $width×$height, every seen card takes touches over 24×40 px', (viewport) => {
  const corners = [0.01, TOUCH.width].flatMap((x) => [0, TOUCH.height].map((y) => ({ x, y })));
  for (const { view } of POSITIONS) {
    const layout = arrange(view, viewport, ORDER);
    const small = copiesIn(layout).filter(({ key, x, y }) =>
      corners.some((corner) => touched(layout, { x: x + corner.x, y: y + corner.y }) !== key),
    );
    expect(small).toEqual([]);
  }
});

test('a table too small for them all keeps the cards that fit', () => {
  const [{ view }] = POSITIONS;
  const copies = copiesIn(arrange(view, { width: 240, height: 240, leftHanded: false }, ORDER));
  const fitting = seenCards(view).filter(({ fits }) => fits);
  expect(copies.length).toBeLessThan(60);
  expect(copies.filter(({ tone }) => tone === 'lit').map(({ key }) => key)).toEqual(fitting.map(copyKeyOf));
});

test.each(STAGES)('at $width×$height, a draw moves no copy, and a card that leaves moves none after it', (viewport) => {
  const cellsOf = (view: State['view']) =>
    copiesIn(arrange(view, viewport, ORDER)).map(({ key, x, y, width }) => ({ key, x, y, width }));
  const dealt = rules.start({ deal: 7, options: { draw: 3 } });
  const { view } = after(rules, dealt, ...draws(20));
  const all = cellsOf(view);
  for (const count of [1, 7, 19])
    expect(cellsOf(after(rules, dealt, ...draws(count)).view)).toEqual(all.slice(0, 3 * count));
  const few = view.waste.slice(0, 8);
  const [before, later] = [few, few.toSpliced(3, 1)].map((waste) => cellsOf({ ...view, waste }));
  expect(later.slice(3)).toEqual(before.slice(4));
});

test.each(STAGES)('at $width×$height, the copies grow as the stock dwindles', (viewport) => {
  const [{ view }] = POSITIONS;
  const widths = [60, 45, 30, 10].map(
    (count) => copiesIn(arrange({ ...view, waste: view.waste.slice(0, count) }, viewport, ORDER))[0].width,
  );
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
  expect(widths[3]).toBeGreaterThan(1.25 * widths[0]);
});

test.each([
  [320, 369],
  [438, 223],
  [714, 290],
])('in the %i×%i that word of a dead end leaves, no copy lies on another card', (width, height) => {
  for (const { view } of POSITIONS) {
    const layout = arrange(view, { width, height, leftHanded: false }, ORDER, true);
    const copies = copiesIn(layout);
    expect(copies.length).toBeGreaterThanOrEqual(Math.min(30, seenCards(view).length));
    const isClear = (copy: (typeof copies)[0]) =>
      layout.cards.every((other) => other === copy || overlap(cardRect(copy), cardRect(other)) === 0);
    expect(copies.filter((copy) => !isClear(copy))).toEqual([]);
  }
});

test('a hint to turn the waste over points at the stock, and at the copy of the card to reach', () => {
  const [{ view }] = POSITIONS;
  const offers = [...offersOf(view), ...seenOffers(view)];
  expect(view.stock).toEqual([]);
  expect(hintedDraws(offers, draws(3).join(' '))).toMatchObject({ target: 'stock', cards: [copyKeyOf(view.waste[1])] });
  expect(hintedDraws(offers, undefined)).toBeUndefined();
});
