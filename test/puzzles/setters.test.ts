import { describe, expect, it } from 'vitest';
import { STANDARD_DECK } from '../../src/cards/standard';
import { pick, seededRandom } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { sum } from '../../src/engine/sum';
import { setter as bisley } from '../../src/games/bisley/puzzle/setter';
import { rules, type State } from '../../src/games/bisley/rules';
import { solve } from '../../src/games/bisley/solver';
import { afterCard, type Ending, isDeclarersTurn, isMade, legalCards } from '../../src/games/lan/puzzle/ending';
import { isOver, tricksLeft, tricksTaken } from '../../src/games/lan/puzzle/ending';
import { bestCard } from '../../src/games/lan/puzzle/play';
import { setter as lan } from '../../src/games/lan/puzzle/setter';
import { startSolver } from '../../src/games/lan/solver/solver';
import { choosePuzzle, makePuzzle } from '../../src/puzzles/setting';
import frozen from '../fixtures/puzzles.json';
import { minimax } from '../games/lan/minimax';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const joined = (groups: readonly (readonly string[])[]) => groups.map((cards) => cards.join(' ')).join('|');

describe('a Bisley position', () => {
  const made = new Map(Object.keys(frozen.bisley).map((number) => [number, bisley.make(Number(number))]));

  function after(state: State, ...moves: readonly string[]) {
    const replayed = replay(rules, state, moves);
    if (!replayed.ok) throw new Error(replayed.reason);
    return replayed.states.at(-1)!;
  }
  const verdicts = (state: State) =>
    rules.moves(state).map((move) => ({ move, ...solve(after(state, move), { nodes: 1e7 }) }));

  it('is the same in every release', () => {
    expect(Object.fromEntries([...made].map(([number, { piles }]) => [number, joined(piles)]))).toEqual(frozen.bisley);
  });

  it.each([...made])('%s holds the whole deck, and one of several moves keeps the win', (_, start) => {
    const { piles, aces, kings } = start;
    expect([piles, Object.values(aces), Object.values(kings)].flat(2).sort()).toEqual(STANDARD_DECK.toSorted());
    expect(piles.every((pile, index) => pile.length <= (index < 4 ? 3 : 4))).toBe(true);
    expect(rules.moves(start).length).toBeGreaterThanOrEqual(4);
    expect(rules.winners(after(start, ...bisley.solve(start).moves))).toEqual([0]);

    for (let state = start, verdict = 'right'; verdict === 'right';) {
      expect(rules.automatic!(state, new Set(['safeFoundations']))).toBeUndefined();
      const all = verdicts(state);
      const [key, ...others] = all.filter((one) => one.verdict !== 'impossible');
      expect([key.verdict, others, bisley.solve(state).moves[0]]).toEqual(['solved', [], key.move]);
      for (const { move } of all.filter((one) => one !== key)) {
        const ruling = bisley.rule(state, move);
        const end = after(state, move, ...ruling.sequel);
        expect([ruling.verdict, rules.deadEnd!(end) || rules.winners(end)?.length === 0]).toEqual(['wrong', true]);
      }
      const ruling = bisley.rule(state, key.move);
      expect(ruling.verdict).not.toBe('wrong');
      [state, verdict] = [after(state, key.move, ...ruling.sequel), ruling.verdict];
    }
  });

  it('says so when its last move wins the game', () => {
    let [state, why] = [bisley.make(20270241), ''];
    while (!rules.winners(state)) {
      const [key] = bisley.solve(state).moves;
      const ruling = bisley.rule(state, key);
      [state, why] = [after(state, key, ...ruling.sequel), ruling.why];
    }
    expect(why).toContain('That wins the game.');
  });
});

describe('a LAN ending', () => {
  /** North and South's tricks in all, by a search that knows only the rules. */
  function worth(ending: Ending, card?: string) {
    const tricks = minimax(ending, ending.strain, card);
    return tricksTaken(ending) + (isDeclarersTurn(ending) ? tricks : tricksLeft(ending) - tricks);
  }
  // The plain search takes seconds over some endings of six cards, so there is only one.
  const NUMBERS = [...upTo(24).filter((number) => tricksLeft(lan.make(number)) < 6), 15];
  const ORDER = '0FEDCBA987654321';
  const above = ({ hands }: Ending, card: string, seats: number[]) =>
    seats
      .flatMap((seat) => hands[seat])
      .filter((other) => other[1] === card[1] && ORDER.indexOf(other[0]) < ORDER.indexOf(card[0]));

  it('is the same in every release', () => {
    for (const [number, text] of Object.entries(frozen.lan)) {
      const { target, strain, hands } = lan.make(Number(number));
      expect(`${target} in ${strain}: ${joined(hands)}`).toBe(text);
    }
  });

  it.each(NUMBERS)('%i has one lead that makes its tricks, and cashing a winner fails', (number) => {
    const start = lan.make(number);
    const leads = start.hands[0].map((card) => ({ card, tricks: worth(start, card) }));
    expect(Math.max(...leads.map(({ tricks }) => tricks))).toBe(start.target);
    const keys = leads.filter(({ tricks }) => tricks === start.target).map(({ card }) => card);
    // Cards with none of another hand's between them are one lead.
    expect(new Set(keys.map((card) => card[1] + above(start, card, [1, 2, 3]).length)).size).toBe(1);
    const winners = start.hands[0].filter((card) => above(start, card, [1, 2, 3]).length === 0);
    expect(winners.length).toBeGreaterThan(0);
    expect(winners.filter((card) => keys.includes(card))).toEqual([]);
    expect(isMade(lan.solve(start).moves.reduce(afterCard, start))).toBe(true);
  });

  it.each(NUMBERS)('%i is ruled on rightly along any winning line, and its defence gives nothing away', (number) => {
    const random = seededRandom(number);
    let ending = lan.make(number);
    while (!isOver(ending)) {
      const here = ending;
      const rulings = legalCards(here).map((card) => ({ card, ...lan.rule(here, card) }));
      for (const { card, verdict, sequel } of rulings) {
        expect(verdict !== 'wrong').toBe(worth(here, card) >= here.target);
        const end = [card, ...sequel].reduce(afterCard, here);
        expect([isOver(end), isMade(end)]).toEqual([verdict !== 'right', verdict === 'solved']);
      }
      const { card, sequel } = pick(
        rulings.filter(({ verdict }) => verdict !== 'wrong'),
        random,
      );
      ending = afterCard(here, card);
      for (const reply of sequel) {
        expect(legalCards(ending)).toContain(reply);
        expect(worth(ending, reply)).toBe(here.target);
        ending = afterCard(ending, reply);
      }
    }
    expect(isMade(ending)).toBe(true);
  });

  it('is defended with the cards that leave declarer the most ways to go wrong', () => {
    /** The chance that random cards get through two choices, when the defence picks from its best cards by `choose`. */
    function ease(ending: Ending, choices: number, choose: (ending: Ending) => string): number {
      if (isOver(ending) || choices === 0) return Number(worth(ending) >= ending.target);
      if (!isDeclarersTurn(ending)) return ease(afterCard(ending, choose(ending)), choices, choose);
      const cards = legalCards(ending);
      const left = choices - Number(cards.length > 1);
      return sum(cards.map((card) => ease(afterCard(ending, card), left, choose))) / cards.length;
    }
    const testing = (ending: Ending) => bestCard(ending, startSolver(ending.strain, 4));
    const plain = (ending: Ending) => legalCards(ending).find((card) => worth(ending, card) === worth(ending))!;
    const led = upTo(40)
      .map(lan.make)
      .filter((start) => tricksLeft(start) === 4)
      .map((start) => afterCard(start, lan.solve(start).moves[0]));
    const [hard, soft] = [testing, plain].map((choose) => sum(led.map((ending) => ease(ending, 2, choose))));
    expect(hard).toBeLessThan(0.9 * soft);
  });
});

it('chooses a puzzle to suit the rating, and none that has been tried', async () => {
  const [easy, hard] = [await choosePuzzle('lan', 950, [], 1), await choosePuzzle('lan', 1750, [], 1)];
  expect(Math.abs(easy.rating - 950)).toBeLessThanOrEqual(100);
  expect(Math.abs(hard.rating - 1750)).toBeLessThanOrEqual(100);
  expect(easy).toEqual(await makePuzzle('lan', easy.number));
  expect((await choosePuzzle('lan', 950, [easy.number], 1)).number).not.toBe(easy.number);
});
