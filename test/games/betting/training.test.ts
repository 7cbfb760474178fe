import { describe, expect, it } from 'vitest';
import { pick, randomBelow, seededRandom } from '../../../src/engine/random';
import { blankInputs, describe as describeInputs, INPUT_COUNT } from '../../../src/games/betting/bot/inputs';
import { run, unpack } from '../../../src/games/betting/bot/network';
import { spotOf } from '../../../src/games/betting/bot/spot';
import { FOLD, RAISE, STAY } from '../../../src/games/betting/bot/strategy';
import { firstHand } from '../../../src/games/betting/hand';
import { proceed } from '../../../src/games/betting/rules';
import { rankHand } from '../../../src/games/input-output/ranking';
import { flow, rules } from '../../../src/games/input-output/rules';
import { after } from '../../support/play';
import { Learner, PULL } from '../../tools/betting/learner';
import { gainOf, openTable, passTurn, playBet } from '../../../src/games/betting/judge/table';
import { withStacks } from './support';

const CHOICES = { fold: FOLD, check: STAY, call: STAY, bet: RAISE, raise: RAISE };

describe('training', () => {
  it('plays by the game’s rules, and sees each decision as the bot does', () => {
    const random = seededRandom(1);
    const inputs = blankInputs();
    for (let deal = 1; deal <= 400; deal++) {
      const stacks = Array.from({ length: 2 + (deal % 5) }, () => pick([128, 1 + randomBelow(random, 40)], random));
      const setup = { seats: stacks.length, hands: 4, bits: 128 };
      let state = proceed(flow, withStacks(firstHand(deal, setup), ...stacks));
      const table = openTable(stacks, ['first', 'dump', 'second']);
      while (!state.result) {
        const view = rules.view(state, state.toAct!);
        expect(table).toMatchObject({ ...spotOf(view), isOver: false });
        describeInputs(inputs, table, { strength: random(), kind: 9, details: [1, 1] });
        expect(inputs.count).toBeLessThanOrEqual(inputs.places.length);
        expect(Math.max(...inputs.places)).toBeLessThan(INPUT_COUNT);
        const move = pick([...rules.moves(view), ...rules.moves(view).filter((each) => each !== 'fold')], random);
        state = after(rules, state, move);
        if (move in CHOICES) playBet(table, CHOICES[move]);
        else {
          table.chairs[table.actor].drew = state.players[view.seat].drew!;
          passTurn(table);
        }
      }
      expect(table.isOver).toBe(true);
      for (const [seat, stack] of stacks.entries()) {
        const gain = gainOf(table, seat, (place) => rankHand(state.hands[place]).strength);
        expect(Math.abs(gain - (state.players[seat].stack - stack))).toBeLessThan(1);
      }
    }
  });

  it('learns what pays, and packs it as it was learnt', () => {
    const random = seededRandom(1);
    const learner = new Learner(8, 3, random);
    const table = openTable([128, 128], ['second']);
    const holding = (strength: number) => ({ strength, kind: 0, details: [0, 0] as const });
    for (let step = 0; step < 400; step++) {
      for (let hand = 0; hand < 10; hand++) {
        const strength = random();
        learner.mixFor(table, holding(strength), [STAY, RAISE]);
        learner.regret([0, 0, 4 * (strength - 0.6)], 0.3);
      }
      learner.step(0.01, step >= 300);
    }
    const network = unpack(learner.pack());
    for (const strength of [0.3, 0.6, 0.9]) {
      const [inputs, mix] = [blankInputs(), new Float64Array(3)];
      describeInputs(inputs, table, holding(strength));
      run(network, inputs, [STAY, RAISE], new Float64Array(8), mix);
      const openness = (chance: number) => (PULL / 2 - chance) * Math.log(chance);
      const worth = (raises: number) => 4 * (strength - 0.6) * raises + 0.3 * (openness(raises) + openness(1 - raises));
      const [best] = Array.from({ length: 99 }, (_, at) => (at + 1) / 100).sort((a, b) => worth(b) - worth(a));
      expect(mix[RAISE]).toBeCloseTo(best, 1);
    }
  });
});
