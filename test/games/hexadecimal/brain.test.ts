import { describe, expect, it } from 'vitest';
import type { Level } from '../../../src/engine/brain';
import { seededRandom } from '../../../src/engine/random';
import { FOLD, RAISE } from '../../../src/games/betting/bot/strategy';
import { brain } from '../../../src/games/hexadecimal/bot/brain';
import { holdingOf, mixFor } from '../../../src/games/hexadecimal/bot/strong';
import { rules, type State } from '../../../src/games/hexadecimal/rules';
import { withStacks } from '../betting/support';
import { dealt, play, saving, start } from './position';

const RIVAL = 'Fm Ft Dt 1t 1r 2r';
const advise = (state: State, level: Level = 'strong', seed = 1) =>
  brain.advise(rules.view(state, state.toAct!), { level, seed });

describe('the HexaDecimal bots', () => {
  it('strong dumps low cards that cannot be saved, and keeps high ones that can', () => {
    expect(advise(dealt('single', '3t 3m 7r', 'Bc Dc Fc Bm 2c 4c', RIVAL)).move).toBe('dump:2c,4c');
  });

  it('strong keeps a Zip for a double-hex, where easy saves it for nothing', () => {
    const state = saving('single', '4t 4m 4r', '0c Bc Dc Fc Ec Em', RIVAL);
    expect([advise(state).move, advise(state, 'easy').move]).toEqual(['done', 'save:0c:4t']);
  });

  it('strong sometimes shows a high save, with its sum, and never a low one', () => {
    const state = saving('single', '3t 3m 3r', 'Bc 2c 2m 4c 6c 9c', RIVAL);
    const advice = Array.from({ length: 40 }, (_, seed) => advise(state, 'strong', seed));
    expect(new Set(advice.map(({ move }) => move))).toEqual(new Set(['done', 'save:Bc:3t']));
    expect(advice.find(({ move }) => move !== 'done')?.why).toBe('B − 3 = 8, a byte. It makes your hand look strong.');
  });

  it.each(['single', 'combine'])('strong folds its worst hands to a bet, and raises its best (%s)', (saves) => {
    const view = rules.view(play(saving(saves, '3t 3m 7r', 'Bc Bm 9c 5c Dc Ec', RIVAL), 'done done check bet'), 0);
    const holding = holdingOf(view, seededRandom(1));
    expect(mixFor(view, { ...holding, kind: 0, strength: 0.05 })[FOLD]).toBeGreaterThan(0.8);
    expect(mixFor(view, { ...holding, strength: 0.98 })[RAISE]).toBeGreaterThan(0.8);
  });

  it('strong sits out only a last hand in which it cannot be caught', () => {
    const move = (handIndex: number, ...stacks: number[]) =>
      advise({ ...withStacks(start(3), ...stacks), handIndex }).move;
    expect([move(15, 200, 100, 84), move(15, 192, 100, 92), move(14, 200, 100, 84)]).toEqual(['sit', 'ante', 'ante']);
  });
});
