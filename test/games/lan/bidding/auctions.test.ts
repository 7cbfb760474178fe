import { describe, expect, it } from 'vitest';
import { SUITS } from '../../../../src/cards/hexadec';
import { LEVELS } from '../../../../src/engine/brain';
import { pick, seededRandom } from '../../../../src/engine/random';
import { bidOf, legalCalls } from '../../../../src/games/lan/auction';
import { adviseCall, explainCall, inferHands } from '../../../../src/games/lan/bot/bidding';
import { chooseCall } from '../../../../src/games/lan/bot/bidding/choose';
import type { Range } from '../../../../src/games/lan/bot/bidding/meaning';
import { cardsOfSuit, pointCount } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import { SLAM_LEVEL } from '../../../../src/games/lan/scoring';
import { SEATS } from '../../../../src/games/lan/seats';
import type { LanState } from '../../../../src/games/lan/state';
import { after } from '../../../support/play';
import { atSomeScore, dealWith, sidePoints, situationIn } from './support';

const within = (value: number, { min, max }: Range) => value >= min && value <= max;
const PLAIN_SENTENCE = /^[A-Z](?!.*(undefined|NaN|Infinity| -\d)).*\.$/;

/** Bids a hand, with South calling at random where `person` gives a call. Checks each bot's call as it is made. */
function bidChecked(dealt: LanState, deal: number, person: (state: LanState) => string | undefined = () => undefined) {
  let state = dealt;
  const stretched = new Set<number>();
  while (state.phase === 'auction') {
    const seat = rules.toAct(state)!;
    const chosen = seat === 0 ? person(state) : undefined;
    const level = LEVELS[(deal + seat) % LEVELS.length];
    const { move, why } = adviseCall(rules.view(state, seat), { level, seed: deal });
    const [partners, last] = [state.calls.length - 2, state.calls.length - 1];
    expect(why).toMatch(PLAIN_SENTENCE);
    if (!chooseCall(state.hands[seat], situationIn(state), level).isApt) stretched.add(seat);
    const canBid = legalCalls(state).some(bidOf);
    if (move === 'pass' && partners >= 0 && !bidOf(state.calls[last]) && canBid)
      expect(explainCall(state, partners, state.calls[partners]).forcing, `deal ${deal}: ${state.calls}`).toBe(false);
    state = after(rules, state, chosen ?? move!);
  }
  return { state, stretched };
}

function keptItsWord(state: LanState, seat: number) {
  const [shown, hand] = [inferHands(state)[seat], state.hands[seat]];
  return (
    within(pointCount(hand), shown.points) &&
    within(hand.filter((card) => card[0] === '0').length, shown.zips) &&
    SUITS.every((suit) => within(cardsOfSuit(hand, suit).length, shown.lengths[suit]))
  );
}

describe('bots of every level', () => {
  it('hold what their calls show, never pass a forcing call, and seldom lack a call', () => {
    let stretches = 0;
    for (let deal = 1; deal <= 240; deal++) {
      const { state, stretched } = bidChecked(
        deal % 4 === 0 ? dealWith(34 + (deal % 17), deal) : atSomeScore(deal),
        deal,
      );
      stretches += stretched.size;
      for (const seat of SEATS)
        if (!stretched.has(seat))
          expect(keptItsWord(state, seat), `deal ${deal}, seat ${seat}: ${state.calls}`).toBe(true);
    }
    expect(stretches).toBeLessThanOrEqual(4);
  });

  it('cope with a person who calls at random', () => {
    for (let deal = 1; deal <= 240; deal++) {
      const random = seededRandom(deal, 5);
      const person = (state: LanState) => pick(legalCalls(state).slice(0, pick([3, 8, 14, 43], random)), random);
      const { state, stretched } = bidChecked(atSomeScore(deal), deal, person);
      for (const seat of [1, 2, 3])
        if (!stretched.has(seat))
          expect(keptItsWord(state, seat), `deal ${deal}, seat ${seat}: ${state.calls}`).toBe(true);
      const { lengths, points: range } = inferHands(state)[0];
      expect(range.min).toBeLessThanOrEqual(range.max);
      expect(SUITS.reduce((sum, suit) => sum + lengths[suit].min, 0)).toBeLessThanOrEqual(16);
      expect(SUITS.reduce((sum, suit) => sum + lengths[suit].max, 0)).toBeGreaterThanOrEqual(16);
      const { contract } = state;
      const pushedIntoSlam = contract && contract.declarer % 2 === 1 && contract.level >= SLAM_LEVEL;
      if (pushedIntoSlam) expect(sidePoints(state, 1), `deal ${deal}: ${state.calls}`).toBeGreaterThanOrEqual(36);
    }
  });
});

it('explains every legal call at every turn in a plain sentence', () => {
  for (let deal = 1; deal <= 6; deal++) {
    const { state } = bidChecked(dealWith(24 + 4 * deal, deal), deal);
    state.calls.forEach((_, index) => {
      for (const call of legalCalls({ dealer: state.dealer, calls: state.calls.slice(0, index) })) {
        const { meaning, forcing } = explainCall(state, index, call);
        expect(meaning).toMatch(PLAIN_SENTENCE);
        expect(meaning.includes(' Forcing')).toBe(forcing);
      }
    });
  }
});
