import { describe, expect, test } from 'vitest';
import { assess } from '../../../src/engine/judge';
import { seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { sum } from '../../../src/engine/sum';
import { decksFor } from '../../../src/games/solohex/judge/decks';
import { judge } from '../../../src/games/solohex/judge/judge';
import { changesNothing } from '../../../src/games/solohex/judge/prospects';
import { rules, type State } from '../../../src/games/solohex/rules';
import { solve } from '../../../src/games/solohex/solver';
import { searches } from '../../../src/games/solohex/solver/searches';
import { withStockKnown } from '../../../src/games/solohex/state';
import { after } from '../../support/play';
import { EVERY_OPTION, isWin, position, smallPosition } from './positions';

const wins = (state: State) => Number(solve(state, { nodes: 20_000 }).verdict === 'solved');
const weigh = ({ view }: State, include: string[] = [], seed = 1) => judge.weigh(view, { seed, include });
const valuesOf = (state: State) => Object.fromEntries(weigh(state).moves.map(({ move, value }) => [move, value]));
const explain = ({ view }: State, played: string, better: string) =>
  judge.explain(view, { played, better, seed: 1, names: [] });

describe('decks', () => {
  test('keep every seen card in its place, the stock’s too, and give each order of the rest once', () => {
    const { deck, view } = withStockKnown(rules.start({ deal: 3 }));
    const decks = decksFor(view, seededRandom(1));
    const all = Array.from({ length: decks.count }, (_, index) => decks.at(index));
    const hidden = view.columns.flat().flatMap(({ key, card }) => (card ? [] : key));
    expect(new Set(all.map(String)).size).toBe(720);
    expect(all).toContainEqual(deck);
    expect(all.every((other) => other.every((card, key) => card === deck[key] || hidden.includes(key)))).toBe(true);
  });

  test('shuffle an unseen stock with the face-down cards', () => {
    const { deck, view } = rules.start({ deal: 3 });
    const decks = decksFor(view, seededRandom(1));
    expect(decks.at(0).toSorted()).toEqual(deck.toSorted());
    expect(decks.at(0).slice(18)).not.toEqual(decks.at(1).slice(18));
  });
});

describe('the judge', () => {
  test('is exact once nothing is hidden, under every option', () => {
    const random = seededRandom(15);
    const met = new Set<number>();
    for (let count = 0; count < 200; count++) {
      const { deck, view } = withStockKnown(smallPosition(random, EVERY_OPTION[count % 4], 4));
      const columns = view.columns.map((column) => column.map(({ key }) => ({ key, card: deck[key] })));
      const state = { deck, view: { ...view, columns } };
      const { moves } = weigh(state);
      expect(moves.map(({ move }) => move).sort()).toEqual(rules.moves(state.view).toSorted());
      for (const { move, value, error } of moves) {
        expect([value, error]).toEqual([wins(after(rules, state, move)), 0]);
        if (changesNothing(state.view, move)) expect(value).toBe(wins(state));
        met.add(value);
      }
    }
    expect([...met].sort()).toEqual([0, 1]);
  });

  test('never gives a move more than the share of decks that a solver wins after it', () => {
    const random = seededRandom(16);
    let inDoubt = 0;
    for (let count = 0; count < 60; count++) {
      const { view } = withStockKnown(smallPosition(random, EVERY_OPTION[0]));
      const decks = decksFor(view, random);
      if (decks.count > 24) continue;
      for (const { move, value } of judge.weigh(view, { seed: 1 }).moves) {
        const states = Array.from({ length: decks.count }, (_, index) => ({ deck: decks.at(index), view }));
        expect(value).toBeLessThanOrEqual(
          sum(states.map((state) => wins(after(rules, state, move)))) / decks.count + 1e-9,
        );
        if (value > 0 && value < 1) inDoubt++;
      }
    }
    expect(inDoubt).toBeGreaterThan(0);
  });

  test('blames nobody for a guess, though a solver that saw the cards would wait and always win', () => {
    const columns = '(Cr) (bug) viper|(Dr) Et|worm 4j Er|Dt Dc Ct Dm Fc|5j|Em';
    const state = withStockKnown(position({ columns, waste: 'Fr', stock: 'Ft Ec Cm Fm' }));
    const decks = decksFor(state.view, seededRandom(1));
    for (let index = 0; index < decks.count; index++) expect(wins({ ...state, deck: decks.at(index) })).toBe(1);
    expect(valuesOf(state)).toEqual({ '6-4': 2 / 3, '2-4': 2 / 3, draw: 2 / 3 });
  });

  test.each([
    {
      columns: '(Et) 3j Dr|(Ec) Fm 5j|Fr Er Ft Em 4j|(viper) Dm bug worm Fc bug|viper|worm',
      played: '6-5',
      why: 'The Worm takes the place on the Viper, which is wanted for the other Worm, to free the Bug in column 4.',
    },
    {
      columns: 'Dm Em Er|Fm|(Ft) (Ec) Fr|Et 5j|Fc|bug',
      waste: 'viper',
      stock: 'worm',
      draw: 3 as const,
      played: 'draw',
      why: 'The draw puts the Viper out of reach, when it is wanted in an empty column.',
    },
  ])('names $played as a mistake, and says why', ({ played, why, ...sketch }) => {
    const state = withStockKnown(position(sketch));
    const { isMistake, best } = assess(weigh(state, [played]), played, judge.matters(state.view))!;
    expect(isMistake).toBe(true);
    expect(explain(state, played, best.move)).toBe(why);
  });

  test('owns to an error where it has only sampled', () => {
    const state = position({ columns: '(Dc) Fc|', home: '3c 3m 3t 3r' });
    const { error } = weigh(state, ['1-2']).moves.find(({ move }) => move === '1-2')!;
    expect(error).toBeGreaterThan(0);
    expect(error).toBeLessThan(judge.matters(state.view) / 2);
  });

  test('counts only a win as an outcome', () => {
    expect([position({}), position({ columns: 'Fc' })].map(({ view }) => judge.outcome(view))).toEqual([1, 0]);
  });
});

describe('par', () => {
  test('counts no draw', () => {
    expect(rules.countMoves!(rules.start({ deal: 1 }), ['draw', 'draw', 'w-3', '2-5x3', 'draw', 'w-f'])).toBe(3);
  });

  test.each([
    { deal: 5004, options: { draw: 1, stacks: 'loose' } },
    { deal: 5003, options: { draw: 3, stacks: 'runs' } },
  ])('wins deal $deal in fewer moves than the solver’s first line', (setup) => {
    const start = rules.start(setup);
    const [par, first] = [searches.par(start), solve(start, { nodes: 50_000 })].map((win) => {
      const moves = win.verdict === 'solved' ? win.moves : [];
      const line = replay(rules, start, moves);
      expect(line.ok && isWin(line.states.at(-1)!)).toBe(true);
      return rules.countMoves!(start, moves);
    });
    expect(par).toBeLessThan(first);
  });

  test('is not given for a deal that cannot be won', () => {
    expect(searches.par(rules.start({ deal: 1327 }))).toEqual({ verdict: 'impossible' });
  });
});
