import { expect, test } from 'vitest';
import type { CardSpot } from '../../src/table/layout';
import { firstStage } from '../../src/table/staging';

const spot = (key: string, place: string, x: number, more: Partial<CardSpot> = {}) => ({
  ...{ key, card: key, place, x, y: 0, width: 40 },
  ...more,
});
const layoutOf = (...cards: CardSpot[]) => ({ deck: 'hexadec' as const, cards, places: [], origin: { x: 0, y: 0 } });
const [played, slid, drawn] = [spot('1c', 'trick', 200), spot('2c', 'hand', 0), spot('3c', 'hand', 30)];
const before = layoutOf(spot('1c', 'hand', 0), spot('2c', 'hand', 30));
const move = { delays: new Map<string, number>(), isMove: true };

test('the card that sets off is in the first stage, while one that slides waits and a new one stays away', () =>
  expect(firstStage(before, layoutOf(slid, drawn, played), move).cards).toEqual([before.cards[1], played]));

test('a card whose turn comes later waits', () =>
  expect(firstStage(before, layoutOf(slid, played), { ...move, delays: new Map([['1c', 110]]) }).cards).toEqual([
    before.cards[1],
    before.cards[0],
  ]));

test.each([
  ['sliding is all that a touch does', layoutOf(spot('1c', 'hand', 30), slid), { ...move, isMove: false }],
  ['the cards are those of the place that one was dropped from', layoutOf(slid, played), { ...move, dropped: '1c' }],
  ['a card changes its size', layoutOf({ ...slid, width: 50 }, played), move],
])('nothing waits where %s', (_, after, change) => expect(firstStage(before, after, change)).toBe(after));
