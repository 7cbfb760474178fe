import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/engine/replay';
import { seededRandom } from '../../../src/engine/random';
import { rules } from '../../../src/games/solohex/rules';
import { FreshKnots } from '../../../src/games/solohex/solver/fresh-knots';
import { Knots } from '../../../src/games/solohex/solver/knots';
import { load } from '../../../src/games/solohex/solver/load';
import { QUICK_NODES, search } from '../../../src/games/solohex/solver/search';
import { solve } from '../../../src/games/solohex/solver';
import type { State } from '../../../src/games/solohex/state';
import { after, legalMoves } from '../../support/play';
import { carelessPlay, EVERY_OPTION, isWin, position, smallPosition } from './positions';
import { lostPosition, unprunedVerdict } from './unpruned';

/** The verdict. A solution is replayed on the rules. */
function checked(state: State, nodes = 5000) {
  const solution = solve(state, { nodes });
  if (solution.verdict === 'solved') expect(isWin(after(rules, state, ...solution.moves))).toBe(true);
  return solution.verdict;
}

function knotsAllow(state: State) {
  load(state);
  return new Knots().mayBeWon();
}

describe.each(EVERY_OPTION)('with %j', (options) => {
  test('deals are solved by moves that replay, from the start and after careless play', () => {
    const random = seededRandom(1);
    const verdicts = Array.from({ length: 20 }, (_, index) => {
      const states = carelessPlay(rules.start({ deal: index + 1, options }), random, 60);
      return [checked(states[0], 20_000), checked(states.at(-1)!)];
    });
    expect(verdicts.filter(([atStart]) => atStart === 'solved').length).toBeGreaterThanOrEqual(18);
  });

  test('what is called impossible, an unpruned search cannot win', () => {
    const random = seededRandom(2);
    const unpruned = Array.from({ length: 24 }, (_, index) =>
      unprunedVerdict(lostPosition(random, options, index % 4), 250),
    );
    expect(unpruned).not.toContain('solved');
    expect(unpruned.filter((verdict) => verdict === 'impossible').length).toBeGreaterThanOrEqual(4);
  });

  test('no legal move leads from an impossible position to one that is solved', () => {
    const random = seededRandom(3);
    const lost = Array.from({ length: 250 }, (_, index) => smallPosition(random, options, 2 + (index % 5)))
      .flatMap((start) => carelessPlay(start, random, 9).filter((_, index) => index % 4 === 0))
      .filter((state) => search(state, 500).verdict === 'impossible');
    const next = lost.flatMap((state) => legalMoves(rules, state).map((move) => after(rules, state, move)));
    expect(next.length).toBeGreaterThan(100);
    expect(next.filter((state) => search(state, 500).verdict === 'solved')).toEqual([]);
  });

  test('the knots rule out no position on the way to a win', () => {
    const random = seededRandom(4);
    const deals = Array.from({ length: 4 }, (_, index) => rules.start({ deal: index + 1, options }));
    const endings = Array.from({ length: 50 }, () => smallPosition(random, options, 5));
    const onTheWay = [...deals, ...endings].flatMap((start) => {
      const solution = solve(start, { nodes: 400 });
      const line = solution.verdict === 'solved' ? replay(rules, start, solution.moves) : undefined;
      return line?.ok ? line.states.filter(({ view }) => view.latest[0].type !== 'drew') : [];
    });
    expect(onTheWay.length).toBeGreaterThan(1000);
    expect(onTheWay.filter((state) => !knotsAllow(state))).toEqual([]);
  });

  test('the answers that the fresh knots remember are those that they would work out', () => {
    const random = seededRandom(5);
    const answers = Array.from({ length: 60 }, (_, index) => {
      const fresh = new FreshKnots();
      const start = index % 2 ? smallPosition(random, options, 5) : rules.start({ deal: index + 1, options });
      return carelessPlay(start, random, 60).map((state) => ({ worked: knotsAllow(state), kept: fresh.mayBeWon() }));
    }).flat();
    expect(new Set(answers.map(({ worked }) => worked))).toEqual(new Set([true, false]));
    expect(answers.filter(({ worked, kept }) => worked !== kept)).toEqual([]);
  });
});

test('a win is found that needs a card back from a foundation', () => {
  const solution = solve(position({ columns: '(Cc) Dc|(Ec) Fc|Fm' }), { nodes: 1000 });
  expect(solution).toMatchObject({ moves: expect.arrayContaining([expect.stringMatching(/^[mt]-/)]) });
});

test('with draw 3, a safe last card waits while the waste shows a card that would not come round again', () => {
  expect(checked(position({ waste: '5j 3j', stock: '4j Fc', draw: 3 }))).toBe('solved');
  expect(checked(position({ stock: '5j 3j 4j Fc', draw: 3 }))).toBe('impossible');
});

describe('the knots prove lost', () => {
  test.each([
    ['a JCL card over both its base and a lower one', { columns: '(2j) (0j) 1j' }],
    ['a card over both its bases and a lower one', { columns: '(8m) (8t) (2c) 7c' }],
    ['a worm over both vipers', { columns: '(viper) (viper) worm' }],
    ['two cards that need the same base', { columns: '(8m) (2c) (2r) 7c 7r' }],
    ['a third card of the stock that needs the first two', { stock: '2j 0j 1j', draw: 3 as const }],
  ])('%s', (_, sketch) => {
    expect(knotsAllow(position({ ...sketch, home: '' }))).toBe(false);
  });
});

test('the deep search wins a deal on which the quick one gives up', () => {
  const start = rules.start({ deal: 42, options: { draw: 3 } });
  expect([checked(start, QUICK_NODES), checked(start, 4 * QUICK_NODES)]).toEqual(['unknown', 'solved']);
});

describe('the budget', () => {
  const hard = rules.start({ deal: 1036 });

  test('a verdict never takes more nodes than it allows', () => {
    const start = rules.start({ deal: 1, options: { draw: 3 } });
    const { nodes } = search(start, 200_000);
    expect([checked(start, nodes), checked(start, nodes - 1), checked(start, 0)]).toEqual([
      'solved',
      'unknown',
      'unknown',
    ]);
  });

  test('every card or stack that a solution moves is a node', () => {
    const start = rules.start({ deal: 1 });
    const solution = solve(start, { nodes: 1000 });
    const moved = solution.verdict === 'solved' ? solution.moves.filter((move) => move !== 'draw').length : Infinity;
    expect(search(start, 1000).nodes).toBeGreaterThanOrEqual(moved);
  });

  test('running out is unknown, and leaves nothing behind for the next search', () => {
    const start = rules.start({ deal: 2, options: { draw: 3 } });
    const first = search(start, 20_000);
    expect(checked(hard, 3000)).toBe('unknown');
    expect(search(start, 20_000)).toEqual(first);
  });

  test('a game that is won is solved by no moves', () => {
    expect(solve(position({}), { nodes: 0 })).toEqual({ verdict: 'solved', moves: [] });
  });
});

test('the deals that the docs show take the nodes that they say', () => {
  expect([1327, 1].map((deal) => search(rules.start({ deal }), 50_000))).toMatchObject([
    { verdict: 'impossible', nodes: 730 },
    { verdict: 'solved', nodes: 99 },
  ]);
});
