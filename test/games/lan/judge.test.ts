import { describe, expect, test } from 'vitest';
import { assess } from '../../../src/engine/judge';
import { seededRandom } from '../../../src/engine/random';
import { namesOf } from '../../../src/engine/words';
import { CHAINS, estimateOf } from '../../../src/games/lan/judge/chains';
import { judge } from '../../../src/games/lan/judge/judge';
import { raceOnChains } from '../../../src/games/lan/judge/race';
import { rules } from '../../../src/games/lan/rules';
import type { LanState } from '../../../src/games/lan/state';
import { after } from '../../support/play';
import { atScore } from './bidding/support';
import { dealt, playedBy, viewToAct } from './play/support';
import { afterCalls, playedOut, withOneSuitEach } from './support';

function verdict(state: LanState, move: string) {
  const view = viewToAct(state);
  return assess(judge.weigh(view, { seed: 1, include: [move] }), move, judge.matters(view))!;
}

function why(state: LanState, played: string, better: string, bridgeNames = false) {
  const view = viewToAct(state);
  const names = namesOf(['South', 'West', 'North', 'East'], view.seat);
  return judge.explain(view, { played, better, seed: 1, names, bridgeNames });
}

const valuesOf = (state: LanState, include: string[] = []) =>
  Object.fromEntries(judge.weigh(viewToAct(state), { seed: 1, include }).moves.map(({ move, value }) => [move, value]));

describe('calls', () => {
  const forced = dealt('* * 0F953.E94.0B87.D632 *', '2c p');
  const weak = dealt('9753.8642.B871.D632 * * *', '');

  test('passing a forcing bid with game values is a mistake', () => {
    const { isMistake, gap, best } = verdict(forced, 'pass');
    expect([isMistake, gap > 300]).toEqual([true, true]);
    expect(verdict(forced, best.move).gap).toBe(0);
    expect(why(forced, 'pass', best.move)).toMatch(/^Partner’s call was forcing: passing .*your 2 Chips/);
  });

  test('a wild jump is a mistake beside the system’s pass', () => {
    expect(verdict(weak, 'bid:5r')).toMatchObject({ isMistake: true, best: { move: 'pass' } });
    expect(why(weak, 'bid:1r', 'pass', true)).toMatch(/^1 Spade promises 16 points, and the hand has 3: /);
  });

  test('a bluff is never worth more than the system’s opening call', () => {
    const { moves } = judge.weigh(viewToAct(weak), { seed: 1, include: ['bid:1r', 'bid:1n', 'bid:2t'] });
    expect(moves).toHaveLength(4);
    for (const { value } of moves)
      expect(value).toBeLessThanOrEqual(moves.find(({ move }) => move === 'pass')!.value + 1e-9);
  });

  test('lists the legal calls in `include`, and no others of them', () => {
    const { moves } = judge.weigh(viewToAct(forced), { seed: 1, include: ['bid:8n', 'bid:1c', 'next', '0r'] });
    const listed = moves.map(({ move }) => move);
    expect(listed).toContain('bid:8n');
    expect(rules.moves(viewToAct(forced))).toEqual(expect.arrayContaining(listed));
  });

  test('the pass that ends a hand is worth exactly nothing', () => {
    const last = dealt('* * * 9753.8642.B871.D632', 'p p p');
    expect(verdict(last, 'pass').played).toEqual({ move: 'pass', value: 0, error: 0 });
    expect(judge.outcome(rules.view(after(rules, last, 'pass'), 3))).toBe(0);
  });
});

describe('cards', () => {
  /** In 1 Chip, South has won 14 tricks and leads a last trump. A small RAM is left, and dummy has the Zip of RAMs. */
  function lastTrump(hands: string | number) {
    const cards = dealt('1...0FEDCBA98765432 ..0FEDCBA987654321. 0.FEDCBA987654321.. *', '').hands;
    const runs = [...'23456789ABCDE'].flatMap((rank, at) => [
      `${'3456789ABCDEF'[at]}c`,
      `${rank}m`,
      `${rank}t`,
      at === 0 ? '1c' : `${rank}r`,
    ]);
    const state = afterCalls('1c p p p', { ...rules.start({ deal: 1, options: { hands } }), hands: cards });
    return after(rules, state, '1m', '1t', '2r', '2c', ...runs, '0c', 'Fm');
  }

  test.each(['rubber', 1])('a short ending is exact, and forecasts the outcome, with `hands` at %s', (hands) => {
    const state = lastTrump(hands);
    const { moves } = judge.weigh(viewToAct(state), { seed: 1 });
    expect(moves.map(({ error }) => error)).toEqual([0, 0]);
    for (const { move, value } of moves)
      expect(value).toBeCloseTo(judge.outcome(rules.view(playedOut(after(rules, state, move, '0t')), 0)));
  });

  const game = (cards: string) =>
    dealt('0FE953.0F4.0F8.9632 D4.ED95.B7632.FED54 CBA8.CBA8.EDC.CBA87 *', '1r p 5r p p p', cards);
  const noTrump = (cards: string) =>
    dealt('0F95.0F43.0F8.98632 D43.ED95.B7632.FE54 EBA8.CBA8.EDC9.CBA7 C7621.7621.A541.0D1', '1n p 4n p p p', cards);

  test('declarer who drops a top card under the trick’s winner makes a mistake', () => {
    expect(verdict(noTrump('Fc 7c 1c 2c Et 8t 1t 0t 0r 3r'), 'Er')).toMatchObject({ isMistake: true });
  });

  test('a defender who overtakes partner’s winner for nothing makes a mistake', () => {
    const state = noTrump('Fc 7c');
    const { isMistake, best } = verdict(state, '0c');
    expect([isMistake, best.move]).toEqual([true, '1c']);
    expect(why(state, '0c', '1c')).toMatch(/^The 1 of Chips lets West’s F of Chips run, and keeps the Zip of Chips: /);
  });

  test('throwing a sure winner from dummy is a mistake, though it costs only an overtrick', () => {
    const state = lastTrump('rubber');
    const { isMistake, best, gap } = verdict(state, '0r');
    expect([isMistake, best.move]).toEqual([true, 'Ft']);
    expect(gap).toBeCloseTo(15);
    expect(why(state, '0r', 'Ft')).toMatch(
      /^The F of CRTs keeps the Zip of RAMs, a winner: that gains a trick on all /,
    );
  });

  test('the opening lead lists every card, and touching cards share a value', () => {
    const values = valuesOf(game(''), ['Fc']);
    expect(Object.keys(values).sort()).toEqual([...rules.moves(viewToAct(game('')))].sort());
    expect([values.Ec, values.Dc, values.Dt]).toEqual([values.Fc, values.Fc, values.Et]);
    expect(new Set(Object.values(values)).size).toBeGreaterThan(2);
  });

  test('hidden cards make no difference', () => {
    const state = playedBy(
      ['normal', 'normal'],
      game(''),
      ({ tricks, trick }) => tricks.length === 7 && trick!.cards.length === 0,
    ).at(-1)!;
    const { seat, contract } = viewToAct(state);
    const [one, other] = [0, 1, 2, 3].filter((at) => at !== seat && at !== contract!.declarer + 2);
    const swapped = { ...state, hands: state.hands.with(one, state.hands[other]).with(other, state.hands[one]) };
    expect(valuesOf(swapped)).toEqual(valuesOf(state));
  });
});

describe('the outcome', () => {
  /** South makes all sixteen tricks in Chips. */
  const outcomes = (start: LanState, bid: string) => {
    const end = playedOut(afterCalls(`${bid} p p p`, withOneSuitEach(start)));
    return [0, 1].map((seat) => judge.outcome(rules.view(end, seat)));
  };
  const start = (hands: string | number) => rules.start({ deal: 1, options: { hands } });

  test('counts a game and a part score towards the rubber', () => {
    expect(outcomes(start('rubber'), '6c')).toEqual([130 + 520, -130 - 520]);
    expect(outcomes(start('rubber'), '2c')[0]).toBeCloseTo(130 + 0.3 * 0.3 * 520);
  });

  test('counts only what is scored in the last hand', () => {
    expect(outcomes(start(1), '6c')).toEqual([130 + 480, -130 - 480]);
    expect(outcomes(start(1), '2c')).toEqual([130, -130]);
  });

  test('is this hand’s alone, when it wins the rubber', () => {
    expect(outcomes(atScore(start('rubber'), [[4]]), '6c')[0]).toBe(130 + 1200 - 520);
  });

  test('is forecast in the same measure by a call in the last hand', () => {
    const passing = (hands: string | number) => {
      const { hands: cards } = dealt('* * 0FE953.0F4.0F8.9632 *', '');
      return verdict(afterCalls('1r p', { ...start(hands), hands: cards }), 'pass').played.value;
    };
    expect(passing(1)).toBeLessThan(passing('rubber') - 10);
  });

  test('nothing is weighed out of turn, or between hands', () => {
    const playing = afterCalls('1c p p p');
    const views = [rules.view(start(4), 1), rules.view(playing, 0), rules.view(playedOut(playing), 0)];
    expect(views.map((view) => judge.weigh(view, { seed: 1, include: ['next', 'pass'] }).moves)).toEqual([[], [], []]);
  });
});

describe('the race', () => {
  /** The second move is so far behind, give or take 100 on each deal. */
  function raced(gap: number) {
    const random = seededRandom(5);
    let deals = 0;
    const [, second] = raceOnChains({
      ...{ moves: ['a', 'b'], asked: ['b'], matters: 50, least: 24 },
      sample: (moves) =>
        ++deals > 600 ? undefined : moves.map((move) => (move === 'a' ? 0 : (random() < 0.5 ? 100 : -100) - gap)),
    });
    return { deals, ...second };
  }

  test('spends its deals where the gap is near what matters', () => {
    const [plain, near, none] = [raced(300), raced(50), raced(0)];
    expect(plain.deals).toBe(24);
    expect(near.deals).toBeGreaterThan(3 * none.deals);
    expect(Math.abs(near.value + 50)).toBeLessThan(3 * near.error);
  });

  test('an error is no smaller for deals that only repeat their chain', () => {
    const samples = (length: number) => Array.from({ length }, (_, deal) => deal % CHAINS);
    expect(estimateOf(samples(20 * CHAINS)).error).toBeCloseTo(estimateOf(samples(CHAINS)).error);
  });
});
