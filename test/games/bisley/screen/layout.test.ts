import { describe, expect, test } from 'vitest';
import { rules, type View } from '../../../../src/games/bisley/rules';
import { arrange } from '../../../../src/games/bisley/screen/layout';
import { explain, offersOf, whyNot } from '../../../../src/games/bisley/screen/offers';
import { cardRect, overlap } from '../../../../src/table/layout';
import { expectReadable, STAGES } from '../../../support/patience-layout';
import { after } from '../../../support/play';

const dealt = rules.start({ deal: 1 });

/** One pile has fifteen cards, and the piles that share its column keep all of theirs. */
function grown(pile: number, viewport: (typeof STAGES)[number]): View {
  const { places } = arrange(dealt, viewport);
  const piles = dealt.piles.map((cards) => [...cards]);
  for (const [other, cards] of piles.entries())
    while (places[other].x !== places[pile].x && cards.length > 0 && piles[pile].length < 15)
      piles[pile].push(cards.pop()!);
  expect(piles[pile]).toHaveLength(15);
  return { ...dealt, piles };
}

describe.each(STAGES)('at $width×$height, left-handed $leftHanded', (viewport) => {
  test('every card is readable at the deal, and with any one pile grown to fifteen', () => {
    expectReadable(arrange(dealt, viewport), viewport);
    for (const pile of dealt.piles.keys()) expectReadable(arrange(grown(pile, viewport), viewport), viewport);
  });

  test('the tray is on the screen, holds every foundation and touches no pile', () => {
    for (const view of [dealt, ...dealt.piles.map((_, pile) => grown(pile, viewport))]) {
      const { tray, places } = arrange(view, viewport);
      expect(overlap(tray, { x: 0, y: 0, ...viewport })).toBeCloseTo(tray.width * tray.height);
      for (const place of places) {
        const rect = place.slot ? cardRect(place) : place;
        expect(overlap(tray, rect), place.id).toBeCloseTo(place.slot ? rect.width * rect.height : 0);
      }
    }
  });

  test('the aces stand in a column, with each king’s place to the left of its ace', () => {
    const at = Object.fromEntries(arrange(dealt, viewport).places.map((place) => [place.id, place]));
    for (const suit of 'CDHS') {
      expect(at[`a${suit}`].x).toBe(at.aC.x);
      expect(at[`k${suit}`].y).toBe(at[`a${suit}`].y);
      expect(at[`k${suit}`].x + at[`k${suit}`].width).toBeLessThan(at[`a${suit}`].x);
    }
    expect(at.aC.x > viewport.width / 2).toBe(viewport.leftHanded);
  });
});

describe('offers', () => {
  const withRun = after(rules, rules.start({ deal: 230 }), '9-a', '1-k', '12-1', '3-1');

  test('each card of a run turns it over as far as itself', () => {
    expect(offersOf(withRun).filter(({ move }) => move!.startsWith('1-4'))).toEqual([
      { cards: ['6C'], target: '4', move: '1-4' },
      { cards: ['5C', '6C'], target: '4', move: '1-4 1-4' },
      { cards: ['4C', '5C', '6C'], target: '4', move: '1-4 1-4 1-4' },
    ]);
  });

  test('a long press says where a card may go, or that it is home', () => {
    expect(explain(withRun, '6C')).toMatch(/foundation in its turn.*one higher or one lower/);
    expect(explain(withRun, '2D')).toMatch(/stays there/);
  });

  test('a refusal names its cause', () => {
    expect(whyNot(withRun, '7C')).toMatch(/goes only on the 6 or the 8/);
    expect(whyNot(withRun, '3D')).toMatch(/top card/);
    expect(whyNot(withRun, '2D')).toBe('Nothing leaves a foundation.');
    expect(whyNot(withRun, '6C', 'aH')).toMatch(/own suit/);
    expect(whyNot(withRun, '6C', 'aC')).toMatch(/takes the 2 of clubs next/);
    expect(whyNot(withRun, 'JH')).toMatch(/goes only on the 10 or the queen of hearts/);
  });
});
