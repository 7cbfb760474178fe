import { expect, it } from 'vitest';
import { type HexCard, type Suit, SUITS } from '../../../../src/cards/hexadec';
import { legalCalls } from '../../../../src/games/lan/auction';
import { adviseCall } from '../../../../src/games/lan/bot/bidding';
import type { Count, Meaning, Range } from '../../../../src/games/lan/bot/bidding/meaning';
import { profileOf } from '../../../../src/games/lan/bot/bidding/profile';
import { meaningOf } from '../../../../src/games/lan/bot/bidding/reading';
import { statedPoints } from '../../../../src/games/lan/bot/bidding/shown';
import type { Situation } from '../../../../src/games/lan/bot/bidding/situation';
import { sureTricks } from '../../../../src/games/lan/bot/bidding/sure-tricks';
import { meaningsIn } from '../../../../src/games/lan/bot/bidding/system';
import { cardsOfSuit, pointCount, strengthOf, ZIP } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import { after } from '../../../support/play';
import { afterCalls } from '../support';
import { advice, situationIn } from './support';
import { named, sampleAuctions } from './turns';

const ADMISSION = /this is the nearest|does not describe this hand/;

const sum = (values: number[]) => values.reduce((total, value) => total + value);
const within = (value: number, range?: Range) => !range || (value >= range.min && value <= range.max);

/** Counts a hand from the words of the system card, without the bots' own valuation. */
function counted(hand: readonly HexCard[], count: Count, { partner }: Situation) {
  const held = (suit: Suit) => cardsOfSuit(hand, suit).length;
  const length = Math.min(2, sum(SUITS.map((suit) => Math.max(0, held(suit) - 5))));
  const shape = (trumps: Suit) => {
    const shortness = sum(SUITS.map((suit) => (suit === trumps ? 0 : ([4, 2, 1][held(suit)] ?? 0))));
    const extraTrumps = Math.max(0, held(trumps) + Math.max(2, partner.lengths[trumps].min) - 9);
    return Math.max(length, Math.min(8, shortness + 2 * extraTrumps));
  };
  const [c, m, t, r] = SUITS.map(shape);
  return pointCount(hand) + { high: 0, n: length / 2, length, best: Math.max(c, m, t, r), c, m, t, r }[count];
}

function isWithin(hand: readonly HexCard[], meaning: Meaning, situation: Situation) {
  const { count = 'length', lengths = {}, stoppers = [], anyShapeFrom = Infinity, orSureTricks = Infinity } = meaning;
  const points = counted(hand, count, situation);
  const stops = (cards: readonly HexCard[]) => cards.some((card) => strengthOf(card) + cards.length > ZIP);
  return (
    sureTricks(profileOf(hand), situation) >= orSureTricks ||
    (within(points, statedPoints(meaning, situation.me)) &&
      (points >= anyShapeFrom || SUITS.every((suit) => within(cardsOfSuit(hand, suit).length, lengths[suit]))) &&
      stoppers.every((suit) => stops(cardsOfSuit(hand, suit))) &&
      within(hand.filter((card) => strengthOf(card) === ZIP).length, meaning.zips))
  );
}

const withEmptyRange = (meanings: Meaning[], { me }: Situation) =>
  meanings.filter((meaning) =>
    [statedPoints(meaning, me), meaning.zips, ...Object.values(meaning.lengths ?? {})].some(
      (range) => range && !(range.min <= range.max),
    ),
  );

const everyMeaning = (situation: Situation) => legalCalls(situation.auction).map((call) => meaningOf(situation, call));

it('states no empty range after 1 Chip, 2 Chips and an overcall of 2 RAMs', () => {
  const situation = situationIn(afterCalls('1c p 2c 2r'));
  expect(withEmptyRange(everyMeaning(situation), situation)).toEqual([]);
});

it('states no empty range, and knows when a hand is not as stated, in thousands of auctions', () => {
  const untrue: string[] = [];
  let stretches = 0;
  for (const bidOut of sampleAuctions(2000))
    for (const turn of bidOut.turns) {
      const { situation } = turn.before;
      const meanings = bidOut.dealt.deal <= 150 ? everyMeaning(situation) : meaningsIn(situation).flat();
      for (const { call } of withEmptyRange(meanings, situation)) untrue.push(`${call} at ${named(bidOut, turn)}`);
      const { meaning, isApt } = turn.chosen;
      if (isWithin(turn.hand, meaningOf(situation, meaning.call), situation) !== isApt)
        untrue.push(named(bidOut, turn));
      if (isApt) continue;
      stretches++;
      const view = { ...rules.view(bidOut.dealt, turn.seat), calls: situation.auction.calls };
      expect(adviseCall(view, { level: 'normal', seed: 1 }).why).toMatch(ADMISSION);
    }
  expect(untrue).toEqual([]);
  expect(stretches).toBeGreaterThan(0);
});

it('admits it at the strong level just when the hand is not as stated', () => {
  const admitted = new Set<boolean>();
  for (let deal = 1; deal <= 8 || (deal <= 100 && admitted.size < 2); deal++)
    for (let state = rules.start({ deal }); state.phase === 'auction';) {
      const { move, why } = advice(state, 'strong');
      const situation = situationIn(state);
      const meaning = everyMeaning(situation).find(({ call }) => call === move)!;
      expect(ADMISSION.test(why), why).toBe(!isWithin(state.hands[rules.toAct(state)!], meaning, situation));
      admitted.add(ADMISSION.test(why));
      state = after(rules, state, move!);
    }
  expect(admitted.size).toBe(2);
});
