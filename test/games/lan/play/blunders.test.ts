import { describe, expect, test } from 'vitest';
import { SUITS } from '../../../../src/cards/hexadec';
import type { Level } from '../../../../src/engine/brain';
import { tricksNeeded } from '../../../../src/games/lan/auction';
import { chooseCard } from '../../../../src/games/lan/bot/play';
import { cardsOfSuit, pointCount } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import type { LanState } from '../../../../src/games/lan/state';
import { sureCard, worstCase } from '../../../../src/games/lan/sure-line';
import { afterCalls } from '../support';
import { suspectCards } from './blunders';
import { moveIn, positionsIn } from './positions';
import { dealt, playedBy, viewToAct } from './support';

const LEVELS = ['normal', 'strong'] as const;
const cardIn = (state: LanState, level: Level) => chooseCard(viewToAct(state), { level, seed: 1 }).move!;

// Positions in which a bot once went wrong, found by `suspectCards`. They are model-labelled.
const POSITIONS = positionsIn('test/fixtures/lan-play-positions.jsonl');

describe.each(LEVELS)('%s', (level) => {
  test.each(POSITIONS)('avoids the blunder $kind in deal $deal', (position) => {
    for (const seed of [1, 2]) expect(position.acceptable).toContain(moveIn(position, level, seed));
  });

  test.each([
    ['two Zips against a slam', '* 0532.0431.87654.321 * *', '7n', /0[rt]/],
    ['a Zip and F against a slam', '* 0F2.76543.987654.32 * *', '7n', /[0F]r/],
    ['three tricks in two suits', '* 0F2.043.9876543.321 * *', '6n', /[0F][rt]/],
    ['the Zip of trumps against a major slam', '* 02.FED43.98765.4321 * *', '8r', /0r/],
  ])('cashes %s', (_, hands, bid, card) => {
    expect(cardIn(dealt(hands, `${bid} p p p`), level)).toMatch(card);
  });

  test('in second seat takes the trick that, with a Zip to come, beats the contract', () => {
    const hands = 'FEDC.FEDC.0FED.0FED 0532.0431.87654.321 BA98.BA98.CBA9.CBA9 *';
    expect(cardIn(dealt(hands, '7n p p p', '8m 9m 1m Dm Cr'), level)).toBe('0r');
  });
});

test('normal cashes two side Zips against a slam in a suit', () => {
  expect(cardIn(dealt('* 0532.0431.FED65.321 * *', '7c p p p'), 'normal')).toMatch(/0[rt]/);
});

describe('in whole hands', () => {
  /** South plays in the longest fit, at a level that goes by points, so the hands owe nothing to the bots' calls. */
  function contracted(deal: number) {
    const start = rules.start({ deal });
    const ours = [...start.hands[0], ...start.hands[2]];
    const strain = SUITS.find((suit) => cardsOfSuit(ours, suit).length > 9) ?? 'n';
    return afterCalls(`${Math.max(1, Math.round((pointCount(ours) - 26) / 3))}${strain} p p p`, start);
  }
  const handsBy = (level: Level) =>
    Array.from({ length: 40 }, (_, index) => playedBy([level, level], contracted(index + 1)));
  const hands = handsBy('normal');

  test('the search finds the blunders of an easy bot', () => {
    expect(
      handsBy('easy')
        .flatMap(suspectCards)
        .filter(({ better }) => better).length,
    ).toBeGreaterThan(0);
  });

  test('normal plays no suspect card when another is plainly better', () => {
    expect(hands.flatMap(suspectCards).filter(({ better }) => better)).toEqual([]);
  });

  test('normal never goes down once top tricks would make the contract', () => {
    const wasSure = (state: LanState) => {
      if (state.phase !== 'play' || rules.toAct(state) !== state.contract!.declarer) return false;
      const view = viewToAct(state);
      const needed = tricksNeeded(view.contract!) - view.tricksWon[view.seat % 2];
      return needed > 0 && sureCard(worstCase(view, view.contract!.strain, needed), view.trick!.cards) !== undefined;
    };
    const results = hands.filter((states) => states.some(wasSure)).map((states) => states.at(-1)!.rubber.results[0]);
    expect(results.length).toBeGreaterThan(10);
    expect(results.filter(({ contract, tricks }) => tricks < tricksNeeded(contract))).toEqual([]);
  });
});
