import { describe, expect, test } from 'vitest';
import type { Layout } from '../../src/table/layout';
import { carried, landing, type Offer, onTheWay, tapped, touched } from '../../src/table/offers';
import { delaysAlong } from '../../src/table/timing';

const pile = (id: string, x: number, y: number) => ({
  id,
  name: id,
  holds: 'pile' as const,
  x,
  y,
  width: 50,
  height: 90,
});
const lying = (key: string, place: string, x: number, y: number) => ({ key, card: key, place, x, y, width: 50 });
const layout: Layout = {
  deck: 'standard',
  origin: { x: 0, y: 0 },
  places: [pile('home', 0, 0), pile('right', 200, 0), pile('below', 0, 300), pile('next', 255, 0)],
  cards: [lying('4H', 'home', 0, 0), lying('7C', 'home', 0, 20), lying('8C', 'right', 200, 0)],
};
const [right, below] = ['right', 'below'].map((target): Offer => ({ cards: ['7C'], target, move: target }));

describe('a tap', () => {
  test.each([
    ['takes a card’s one offer', [right], '7C', undefined, right],
    ['lifts a card with several', [right, below], '7C', undefined, undefined],
    ['then takes the place chosen', [right, below], 'below', '7C', below],
    ['or the place of the card chosen', [right, below], '8C', '7C', right],
    ['puts a lifted card with several down again', [right, below], '7C', '7C', undefined],
    ['takes the obvious one of several', [right, { ...below, obvious: true }], '7C', undefined, below],
    ['only lifts where the offer is deliberate', [{ ...right, deliberate: true }], '7C', undefined, undefined],
    ['and takes it the second time', [{ ...right, deliberate: true }], '7C', '7C', right],
  ])('%s', (_, offers, id, lifted, taken) => expect(tapped(layout, offers, id, lifted)?.move).toBe(taken?.move));

  test('from a screen reader hits the card that it names, though another covers its middle', () => {
    expect([touched(layout, { x: 25, y: 35 }, '4H'), touched(layout, { x: 25, y: 45 }, '4H')]).toEqual(['4H', '7C']);
  });

  test('hits the uppermost card, or else the place', () => {
    const points = [10, 30, 310, 200].map((y) => ({ x: 10, y }));
    expect(points.map((point) => touched(layout, point))).toEqual(['4H', '7C', 'below', undefined]);
  });
});

test('a drag carries an offer’s cards, or else all that lies on the card', () => {
  expect([carried(layout, [right], '7C'), carried(layout, [], '4H'), carried(layout, [], 'below')]).toEqual([
    ['7C'],
    ['4H', '7C'],
    undefined,
  ]);
});

test.each([
  ['a drop lands on the place it overlaps most', { x: 235, y: 0 }, false, 'next'],
  ['a drop on bare table lands nowhere', { x: 90, y: 0 }, false, undefined],
  ['a flick goes to the place in its direction', { x: 4, y: 40 }, true, 'below'],
  ['a flick away from every place lands nowhere', { x: -40, y: -5 }, true, undefined],
  ['a quick drag squarely onto a place stays there', { x: 200, y: 0 }, true, 'right'],
])('%s', (_, travel, flicked, id) => {
  expect(landing(layout.places.slice(1), { x: 0, y: 0, width: 50, height: 70 }, travel, flicked)?.id).toBe(id);
});

test('cards set off in the order in which they changed places', () => {
  const moved = (from: Layout, key: string) => ({
    ...from,
    cards: from.cards.map((spot) => (spot.key === key ? { ...spot, place: 'below' } : spot)),
  });
  const first = moved(layout, '7C');
  expect([...delaysAlong([layout, first, moved(first, '4H')])]).toEqual([
    ['7C', 0],
    ['4H', 110],
  ]);
});

test('a card that is sent lies on top of its target, unless it may not go', () => {
  expect(onTheWay(layout, below).cards.at(-1)).toMatchObject({ key: '7C', place: 'below', x: 0, y: 310 });
  expect(onTheWay(layout, { ...below, deliberate: true })).toBe(layout);
  expect(onTheWay(layout, undefined)).toBe(layout);
});
