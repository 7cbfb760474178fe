import { describe, expect, test } from 'vitest';
import { inDeckOrder, SUITED_DECK } from '../../../../src/cards/hexadec';
import { seededRandom } from '../../../../src/engine/random';
import type { Contract } from '../../../../src/games/lan/auction';
import { adviseCall } from '../../../../src/games/lan/bot/bidding';
import { chooseCall, isAsStated } from '../../../../src/games/lan/bot/bidding/choose';
import { profileOf } from '../../../../src/games/lan/bot/bidding/profile';
import { meaningOf, readAuction, stakesOf } from '../../../../src/games/lan/bot/bidding/reading';
import { simulateCall } from '../../../../src/games/lan/bot/simulation';
import { dealsFor } from '../../../../src/games/lan/bot/simulation/deals';
import { holdingsOf } from '../../../../src/games/lan/bot/simulation/holdings';
import { likelyTricks } from '../../../../src/games/lan/bot/simulation/tricks';
import { estimateFrom } from '../../../../src/games/lan/bot/simulation/value';
import { contractWorth } from '../../../../src/games/lan/bot/simulation/worth';
import { rules } from '../../../../src/games/lan/rules';
import type { LanState } from '../../../../src/games/lan/state';
import { after } from '../../../support/play';
import { example, HASTE, solved } from '../../../tools/lan-tricks/examples';
import { atScore, atSomeScore, situationIn } from '../bidding/support';
import { dealt, viewToAct } from '../play/support';
import { afterCalls } from '../support';

const strongCall = (state: LanState, seed = 1) => simulateCall(viewToAct(state), { level: 'strong', seed });
const systemCall = (state: LanState) => adviseCall(viewToAct(state), { level: 'strong', seed: 1 });

test('the estimator is within a trick or so of the solver, on examples that it was not fitted to', () => {
  const errors = Array.from({ length: 40 }, (_, index) => {
    const each = example(index);
    return likelyTricks(holdingsOf(each.hands), each.strain, 0).mean - solved(each, HASTE);
  });
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(1.1);
});

test('an estimate’s error is wider when neighbouring samples are alike', () => {
  const [mixed, sorted] = [estimateFrom([0, 2, 0, 2, 0, 2]), estimateFrom([0, 0, 0, 2, 2, 2])];
  expect(mixed).toEqual({ mean: 1, error: expect.closeTo(Math.sqrt(1 / 5)) });
  expect(sorted).toEqual({ mean: 1, error: expect.closeTo(Math.sqrt(3 / 5)) });
});

test('a contract’s worth goes by the score and the vulnerability', () => {
  const worth = (made: number[][], contract: Omit<Contract, 'strain' | 'declarer'>, mean: number) => {
    const { rubber } = atScore(rules.start({ deal: 1 }), made);
    return contractWorth(rubber, { ...contract, strain: 'n', declarer: 0 })({ mean, spread: 0.01 });
  };
  const sacrifice = { level: 4, doubling: 'doubled' } as const;
  expect([worth([], sacrifice, 10), worth([[4]], sacrifice, 10)]).toEqual([-386, -640]);
  const partScore = { level: 2, doubling: 'undoubled' } as const;
  expect(worth([[2]], partScore, 10)).toBeGreaterThan(worth([], partScore, 10) + 300);
});

test('imagined deals keep the caller’s hand, and mostly give the others hands that would call as they did', () => {
  const view = viewToAct(afterCalls('1n p'));
  const readings = [0, 1, 2].map((made) => readAuction({ ...view, calls: view.calls.slice(0, made) }, stakesOf(view)));
  const endless = dealsFor(view, readings, seededRandom(1));
  const deals = Array.from({ length: 60 }, () => endless.next().value);
  for (const hands of deals) {
    expect(hands[view.seat]).toEqual(view.hand);
    expect(inDeckOrder(hands.flat())).toEqual(inDeckOrder(SUITED_DECK));
  }
  const opens = deals.filter(([hand]) => chooseCall(hand, readings[0].situation, 'strong').meaning.call === 'bid:1n');
  expect(opens.length).toBeGreaterThan(25);
});

describe('strong', () => {
  test.each([
    ['bids a game on playing strength', '* * FEDA9851.081.0C76.8 *', '1m p 1r p 1n p', 'bid:5r'],
    ['asks for Zips with a slam in sight', '* * FEDCA85.DC7.F.0FED9 *', '1m p 2r p 5r p', 'bid:5n'],
    ['doubles a game with trumps behind it', '* * * FDB9.A62.0974.07652', '1r p 2r p 5r p p', 'double'],
    ['sacrifices with no points and a great fit', '* * * CB98765..A98765.432', '1t 2r 5t', 'bid:5r'],
  ])('%s, where the system would not', (_, hands, calls, call) => {
    const state = dealt(hands, calls);
    expect(strongCall(state).move).toBe(call);
    expect(systemCall(state).move).not.toBe(call);
  });

  test.each([
    ['does not double with no defence', '* 742.A86432.872.A932 * *', '1r p 2m p 4n', 'pass'],
    ['does not pass in place of a sound overcall', '* 0E2.EDCB21.0E7.EC75 * *', '1c', 'bid:1t'],
  ])('%s', (_, hands, calls, call) => expect(strongCall(dealt(hands, calls)).move).toBe(call));

  test('sacrifices more readily at favourable vulnerability', () => {
    const state = dealt('* * * CB98765.2.A9876.432', '1t 2r 5t');
    const saves = (made: number[][]) =>
      [1, 2, 3, 4].filter((seed) => strongCall(atScore(state, made), seed).move === 'bid:5r');
    expect(saves([[4]]).length).toBeGreaterThan(saves([[], [4]]).length + 1);
  });

  test('calls legally, the same for a seed, and says so when the hand does not fit its call', () => {
    const fits: boolean[] = [];
    for (let deal = 1; deal <= 12; deal++)
      for (let state = atSomeScore(deal); state.phase === 'auction';) {
        const { move, why } = strongCall(state);
        if (move !== systemCall(state).move) {
          const view = viewToAct(state);
          const situation = situationIn(view);
          fits.push(isAsStated(meaningOf(situation, move!), profileOf(view.hand), situation));
          expect(why.includes('does not describe this hand')).toBe(!fits.at(-1));
          expect(strongCall(state)).toEqual({ move, why });
        }
        state = after(rules, state, move!);
      }
    expect(new Set(fits)).toEqual(new Set([true, false]));
  });
});
