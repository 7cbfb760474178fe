import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/engine/random';
import { adviseMixedBet } from '../../../src/games/betting/bot/mixed-bets';
import { rules } from '../../../src/games/input-output/rules';
import { after } from '../../support/play';
import { withStacks } from './support';

const [ALWAYS_FOLD, ALWAYS_RAISE] = [
  [1, 0, 0],
  [0, 0, 1],
];

function moveAfter(stacks: number[], moves: string, mix: number[], share: number) {
  const dealt = withStacks(rules.start({ deal: 1, options: { seats: stacks.length } }), ...stacks);
  const state = after(rules, dealt, ...moves.split(' '));
  return adviseMixedBet(rules.view(state, state.toAct!), mix, share, seededRandom(1)).move;
}

describe('a trained mix of bets', () => {
  it('folds anything but a superb hand', () => {
    expect([0.98, 0.995].map((share) => moveAfter([99, 99], 'bet', ALWAYS_FOLD, share))).toEqual(['fold', 'call']);
  });

  it('does not fold a fair hand at huge odds', () => {
    const move = (stack: number) => moveAfter([stack, 99, 99, 99], 'bet raise raise raise', ALWAYS_FOLD, 0.5);
    expect([move(99), move(5)]).toEqual(['fold', 'call']);
  });

  it('does not bluff at a pot that an all-in rival will contest', () => {
    const move = (stack: number) => moveAfter([stack, 99, 99], 'bet', ALWAYS_RAISE, 0.1);
    expect([move(99), move(4)]).toEqual(['raise', 'fold']);
  });
});
