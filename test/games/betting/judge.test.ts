import { describe, expect, it } from 'vitest';
import type { Game } from '../../../src/engine/game';
import { assess, type Critic } from '../../../src/engine/judge';
import { seededRandom } from '../../../src/engine/random';
import type { Cards } from '../../../src/games/betting/judge/dealer';
import { evened, rightBets } from '../../../src/games/betting/judge/mixes';
import { raceInBatches } from '../../../src/games/betting/judge/race';
import { rangeOf } from '../../../src/games/betting/judge/ranges';
import { explainBet, onDump } from '../../../src/games/betting/judge/reasons';
import { openTable } from '../../../src/games/betting/judge/table';
import { trialsOf } from '../../../src/games/betting/judge/trials';
import { dealerOf as hexDealer } from '../../../src/games/hexadecimal/judge/dealer';
import { judge as hexJudge } from '../../../src/games/hexadecimal/judge/judge';
import { rules as hex } from '../../../src/games/hexadecimal/rules';
import { dealerOf as ioDealer } from '../../../src/games/input-output/judge/dealer';
import { judge as ioJudge } from '../../../src/games/input-output/judge/judge';
import { rules as io } from '../../../src/games/input-output/rules';
import { after, randomPlay } from '../../support/play';
import { cardsOf, NAMES, withHands, withStacks } from './support';

const NUTS = '0r Fr Er Dr Cr Br Ar';
const JUNK = '1c 2m 3t 4c 6m 7t 9c';
const OTHER = '1m 2t 3c 4m 6t 8c 8m';

function judging<State, View>(rules: Game<State, View>, judge: Critic<View>, state: State, move: string) {
  const view = rules.view(state, rules.toAct(state)!);
  const verdict = assess(judge.weigh(view, { seed: 1, include: [move] }), move, judge.matters(view))!;
  const why = () => judge.explain(view, { played: move, better: verdict.best.move, seed: 1, names: NAMES });
  return { ...verdict, why };
}

describe("I/O's judge", () => {
  const headsUp = (hand: string) => withHands(io.start({ deal: 1, options: { seats: 2 } }), hand, OTHER);
  const facingLastBet = (hand: string) => after(io, headsUp(hand), 'check', 'check', 'keep', 'dump:1m', 'check', 'bet');

  it('blames folding the best hand there is, and values the fold exactly', () => {
    const { isMistake, played, best } = judging(io, ioJudge, facingLastBet(NUTS), 'fold');
    expect([isMistake, played.value, best.move]).toEqual([true, -2, 'raise']);
    expect(best.value).toBeGreaterThan(10);
  });

  it('blames a call with no chance, and sets the chance beside the price', () => {
    const { isMistake, played, why } = judging(io, ioJudge, facingLastBet(JUNK), 'call');
    expect(isMistake).toBe(true);
    expect(played.value).toBeCloseTo(-10, 0);
    expect(why()).toMatch(/almost no showdowns against what Ada is .* 8 bits for a pot of 20 needs 40%/);
  });

  it('blames dumping a made hand, and says what the better dump keeps', () => {
    const state = after(io, headsUp('Fc Ft Dm Dt 5c 7r 9r'), 'bet', 'call');
    const { isMistake, best, why } = judging(io, ioJudge, state, 'dump:Fc,Dm');
    expect(isMistake).toBe(true);
    expect(best.move).not.toMatch(/[FD]/);
    expect(why()).toMatch(/two Fs.* two Ds/);
  });

  it('gives a short stack only the pot that it can win', () => {
    const start = io.start({ deal: 1, options: { seats: 3 } });
    const state = after(io, withStacks(withHands(start, NUTS, OTHER, JUNK), 3, 126, 126), 'check', 'bet', 'raise');
    expect(judging(io, ioJudge, state, 'call').played.value).toBe(10);
  });

  it('credits a dump with later betting only while the seat can still bet', () => {
    const start = io.start({ deal: 1, options: { seats: 2 } });
    const reason = (stack: number) =>
      onDump(io.view(after(io, withStacks(start, stack, 126), 'bet', 'call'), 0), [0.3, 0.3], [2, 3]);
    expect(reason(126)).toMatch(/more in the betting/);
    expect(reason(4)).toMatch(/larger share of the pot/);
  });

  it('names the side pot where a call cannot win the main one', () => {
    const start = withStacks(withHands(io.start({ deal: 1, options: { seats: 3 } }), JUNK, OTHER, NUTS), 126, 126, 1);
    const view = io.view(after(io, start, 'check', 'bet', 'call'), 0);
    const lost = { gain: 0, share: 0, allFolded: false };
    const trials = { work: () => 0, batch: () => [[lost]] };
    const why = explainBet(view, 'It', trials, { played: 'fold', better: 'call', seed: 1, names: NAMES });
    expect(why).toMatch(/side pot/);
  });

  it('states an error that matches how seeds differ', () => {
    const view = io.view(facingLastBet('Fc Ft Dm Dt 5c 7r 9r'), 0);
    const folds = Array.from({ length: 16 }, (_, seed) => {
      const random = seededRandom(seed);
      const [call, fold] = raceInBatches(
        trialsOf(view, ioDealer(view, random), random),
        ['call', 'fold'],
        ['fold'],
        99,
      );
      return { gap: call.value - fold.value, error: fold.error };
    });
    const middle = folds.reduce((total, { gap }) => total + gap, 0) / folds.length;
    const ratio = Math.hypot(...folds.map(({ gap }) => gap - middle)) / Math.hypot(...folds.map(({ error }) => error));
    expect(ratio).toBeGreaterThan(0.6);
    expect(ratio).toBeLessThan(1.5);
  });

  it('forecasts what the stack gains', () => {
    const end = after(io, facingLastBet(NUTS), 'call');
    expect([0, 1].map((seat) => ioJudge.outcome(io.view(end, seat)))).toEqual([10, -10]);
    expect(ioJudge.weigh(io.view(end, 0), { seed: 1, include: ['next'] }).moves).toEqual([]);
  });
});

describe("HexaDecimal's judge", () => {
  function dealt(hand: string, stream: string, saves = 'single') {
    const state = after(hex, hex.start({ deal: 1, options: { seats: 2, saves } }), 'ante', 'ante');
    const held = withHands(state, hand, '2c 2m 2t 6c 6m 6t');
    return { ...held, stream: cardsOf(stream), deck: held.deck.filter((card) => !stream.includes(card)) };
  }
  const GOOD = 'Fc Fm Ft Dc Dm Bc';

  it('blames dumping cards that can all be saved', () => {
    const { isMistake, best, why } = judging(hex, hexJudge, dealt(GOOD, '7r 5r 3r'), 'dump:Dc,Fc,Fm,Ft');
    expect([isMistake, best.move]).toEqual([true, 'keep']);
    expect(why()).toContain('82 ready to save');
  });

  it('blames a save that uses up the stream card which a better one needs', () => {
    const start = dealt('8m 3c 1c 9c 3r 0t', 'Dt 5t 9m', 'combine');
    const { isMistake, why } = judging(
      hex,
      hexJudge,
      after(hex, start, 'keep', 'dump:2c,2m', 'bet', 'call'),
      'save:1c:5t',
    );
    expect(isMistake).toBe(true);
    expect(why()).toContain('the 1 against the 5');
  });

  it("counts a rival's saved cards in its hand", () => {
    const state = after(hex, dealt(GOOD, '7r 5r 3r'), 'keep', 'keep', 'check', 'check', 'save:Fc:7r', 'save:Fm:7r');
    const dealer = hexDealer(hex.view(state, 1), seededRandom(1));
    const chair = { ...openTable([9, 9], ['dump']).chairs[0], drew: 0 };
    for (let hand = 0; hand < 100; hand++) expect(dealer.imagine(0).score(chair)).toBeGreaterThanOrEqual(30);
  });

  it('has nothing to choose between anteing and sitting out', () => {
    const { moves } = hexJudge.weigh(hex.view(hex.start({ deal: 1 }), 0), { seed: 1 });
    expect(moves.map(({ move, value }) => [move, value])).toEqual([
      ['ante', 0],
      ['sit', 0],
    ]);
  });
});

it.each([
  ['I/O, six seats', io, ioDealer, { seats: 6 }],
  ['I/O, two seats', io, ioDealer, { seats: 2 }],
  ['HexaDecimal, five seats', hex, hexDealer, { seats: 5 }],
  ['HexaDecimal, combining', hex, hexDealer, { seats: 3, saves: 'combine' }],
])('plays out any position of %s within the bits at stake', (_, game, dealerOf, options) => {
  const rules = game as typeof hex;
  const random = seededRandom(3);
  const { states, moves } = randomPlay(rules, rules.start({ deal: 3, options: { ...options, bits: 32 } }), random, 90);
  const turns = moves
    .map((move, index) => ({ move, view: rules.view(states[index], states[index].toAct!) }))
    .filter(({ view }, index) => index % 4 === 0 && !view.result && view.phase !== 'ante');
  expect(turns.length).toBeGreaterThan(3);
  for (const { view, move } of turns) {
    const { stack, put } = view.players[view.seat];
    const [endings] = trialsOf(view, (dealerOf as typeof hexDealer)(view, random), random).batch([move]);
    for (const { gain } of endings) {
      if (move === 'fold') expect(gain).toBe(-put);
      expect(gain).toBeGreaterThanOrEqual(-stack - put);
      expect(gain).toBeLessThanOrEqual((stack + put) * (options.seats - 1));
    }
  }
});

it("samples a rival's hands as often as they would have done what it did", () => {
  const random = seededRandom(1);
  const handOf = (raises: number): Cards => ({
    mixAt: () => [0, 1 - raises, raises],
    shareAt: () => 0,
    score: () => 0,
  });
  const [good, poor] = [handOf(0.9), handOf(0.1)];
  const raised = { table: openTable([9, 9], ['first']), choice: 2 };
  const range = rangeOf([raised], () => (random() < 0.1 ? good : poor), 0, random);
  const hands = Array.from({ length: 200 }, () => range(24)).flat();
  expect(hands.filter((hand) => hand === good).length / hands.length).toBeCloseTo(0.49, 1);
});

describe('mixed strategies', () => {
  /** Both go by fold, call and raise. Gives each move's gap to the best. */
  function gaps(values: number[], chances: number[], share: number) {
    const view = { ...io.view(io.start({ deal: 1 }), 0), toCall: 8 };
    const moves = ['fold', 'call', 'raise'].map((move, at) => ({
      move,
      value: values[at],
      error: 0,
      chance: chances[at],
    }));
    const drawn = evened(moves, rightBets(view, moves, share), 1).map(({ value }) => value);
    return drawn.map((value) => Math.round(10 * (Math.max(...drawn) - value)) / 10);
  }

  it.each([
    ['a bluff in the mix is excused, and a call with no chance is not', [0, -8, -4], [0.5, 0.2, 0.3], 0.1, [0, 8, 1]],
    ['a bluff outside the mix is not excused', [0, -8, -4], [1, 0, 0], 0.1, [0, 8, 4]],
    ['nobody has to bluff', [0, -8, 4], [1, 0, 0], 0.1, [1, 9, 0]],
    ['a slow play in the mix is excused, and a fold is not', [0, 20, 26], [0, 1, 0], 0.99, [21, 1, 0]],
    ['a slow play outside the mix is not excused', [0, 20, 26], [0, 0, 1], 0.99, [26, 6, 0]],
    ["the strong bot's own bad call is not excused", [0, -4, -9], [0, 1, 0], 0.7, [0, 4, 9]],
    ['the best move stays the best', [0, -5, 5], [0, 1, 0], 0.7, [0, 5, 0]],
  ])('%s', (_, values, chances, share, expected) => expect(gaps(values, chances, share)).toEqual(expected));
});
