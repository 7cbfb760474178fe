import { expect, it } from 'vitest';
import { arrangeEnding } from '../../src/app/puzzles/ending-layout';
import { namesOf } from '../../src/engine/words';
import { afterCard, legalCards } from '../../src/games/lan/puzzle/ending';
import { setter } from '../../src/games/lan/puzzle/setter';
import { SMALL_CARD, STRIP, TOUCH } from '../../src/table/fan';
import { cardRect, overlap } from '../../src/table/layout';

const names = namesOf(['South', 'West', 'North', 'East'], 0);
const endings = [1, 2, 3, 4, 5, 6, 7, 15].map(setter.make).flatMap((start) => {
  const { moves } = setter.solve(start);
  return [0, 2].map((count) => moves.slice(0, count).reduce(afterCard, start));
});

it.each([
  [320, 420],
  [320, 385],
  [390, 650],
  [426, 320],
  [426, 286],
  [633, 390],
  [768, 860],
  [1280, 600],
])('an ending on a table of %i×%i keeps its hands apart, in view and readable', (width, height) => {
  for (const ending of endings) {
    const playable = legalCards(ending);
    const { cards, places, action, lastTrick } = arrangeEnding(
      ending,
      { width, height, leftHanded: false },
      names,
      playable,
    );
    const fixtures = [...places.filter(({ holds }) => holds), action, lastTrick];
    cards.forEach((spot, index) => {
      const rect = cardRect(spot);
      expect(overlap(rect, { x: 0, y: 0, width, height })).toBeCloseTo(rect.width * rect.height);
      expect(spot.width).toBeGreaterThanOrEqual(SMALL_CARD);
      const others = cards.filter(({ place }) => place !== spot.place).map(cardRect);
      expect([...others, ...fixtures].filter((other) => overlap(rect, other) > 0.01)).toEqual([]);
      const next = cards[index + 1];
      if (next?.place !== spot.place) return;
      if (spot.index === 'top') expect(next.y - spot.y).toBeGreaterThanOrEqual(STRIP.top * spot.width);
      if (spot.tone === 'lit') expect(next.x - spot.x).toBeGreaterThanOrEqual(TOUCH.width - 0.01);
    });
  }
});
