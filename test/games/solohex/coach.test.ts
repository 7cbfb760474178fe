import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/brain';
import { seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { DRAW, isFoundation, parseTransfer } from '../../../src/games/solohex/notation';
import { rules, type State } from '../../../src/games/solohex/rules';
import { search } from '../../../src/games/solohex/solver/search';
import { searches } from '../../../src/games/solohex/solver/searches';
import { columnPlays, movesOf } from '../../../src/games/solohex/bot/plays';
import { after, legalMoves } from '../../support/play';
import { follow, hint } from './follow';
import { carelessPlay, EVERY_OPTION, isWin, position, smallPosition } from './positions';

const AIDS = [[], ['safeFoundations']];
const LOST = position({ columns: '(2j) (0j) 1j|3j|4j|5j', stock: 'Fc' });

describe('advise', () => {
  test.each([
    [{ columns: '(5m) 7c|8m', home: '' }, '1-2', 'The 7 of Chips to column 2. It turns up a card.'],
    [{ columns: '5m 7c|8m', home: '' }, '1-2', 'The 7 of Chips to column 2. It frees the 5 of Mice.'],
    [{ columns: '7c|8m', home: '' }, '1-2', 'The 7 of Chips to column 2. It empties a column.'],
    [{ columns: '0c', home: '' }, '1-f', 'The Zip of Chips to its foundation. Nothing needs it any more.'],
    [{ columns: '7c', home: '' }, 'draw', 'See the whole stock before you build from it.'],
    [{ columns: 'key', waste: 'punch' }, 'w-1', 'The Punch card to column 1. It retires a set.'],
    [{ columns: 'key', stock: 'punch' }, 'draw', 'Draw to reach the Punch card.'],
    [{ stock: 'Fc' }, 'draw', 'Draw to reach the F of Chips.'],
    [{}, undefined, 'Every card is home.'],
  ])('says why: %j', (sketch, move, why) => expect(hint(position(sketch))).toEqual({ move, why }));

  test('takes a card back from a foundation where that wins', () => {
    const { state, hints } = follow(position({ columns: '(Cc) Dc|(Ec) Fc|Fm' }), hint);
    expect(isWin(state)).toBe(true);
    const takenBack = hints.filter(({ move }) => move && move !== DRAW && isFoundation(parseTransfer(move)!.from));
    expect(takenBack[0]).toEqual({ move: 'm-4', why: 'The E of Mice to column 4. It is needed to build on.' });
  });

  test('gives up on a game that it can see is lost', () => {
    expect(follow(LOST, hint).hints.at(-1)!.why).toBe('There is nothing left to try.');
  });

  describe.each(EVERY_OPTION)('with %j', (options) => {
    test('wins a whole deal by itself', () => {
      const aids = AIDS[Number(options.stacks === 'runs')];
      expect(isWin(follow(rules.start({ deal: 5, options }), hint, aids).state)).toBe(true);
    });

    test('always ends, in a win or with nothing left to try', () => {
      const random = seededRandom(1);
      const ends = Array.from({ length: 24 }, (_, index) =>
        follow(smallPosition(random, options), hint, AIDS[index % 2]),
      );
      for (const { state, hints } of ends)
        expect(hints.at(-1)).toEqual({
          move: undefined,
          why: isWin(state) ? 'Every card is home.' : 'There is nothing left to try.',
        });
      expect(ends.filter(({ state }) => isWin(state)).length).toBeGreaterThan(12);
    });
  });
});

describe('peek', () => {
  test('says that it looked at the hidden cards, and names what it found there', () => {
    expect(searches.peek(position({ columns: 'key', stock: '(punch)' }))).toEqual({
      move: 'draw',
      why: 'Draw to reach the Punch card. This hint looked at the hidden cards.',
    });
  });

  test('offers no move in a lost game', () => {
    expect([searches.verdict(LOST), searches.demonstrate(LOST)]).toEqual(['impossible', { verdict: 'impossible' }]);
    expect(searches.peek(LOST)).toEqual({
      move: undefined,
      why: 'A look at the hidden cards shows no way to win: there is nothing left to try.',
    });
  });

  test.each(EVERY_OPTION)('wins wherever its first hint has a move, with %j', (options) => {
    const random = seededRandom(2);
    const starts = Array.from({ length: 12 }, () => smallPosition(random, options, 4)).filter(
      (state) => searches.verdict(state) === 'solved',
    );
    expect(starts.length).toBeGreaterThan(5);
    starts.forEach((start, index) =>
      expect(isWin(follow(start, (state) => searches.peek(state), AIDS[index % 2]).state)).toBe(true),
    );
  });
});

describe('rejoin', () => {
  const state = position({ columns: '(2j) 3j', stock: '4j Fc 5j Fr' });
  const solution = searches.ponder(state);
  const known = { state, moves: solution.verdict === 'solved' ? solution.moves : [] };

  test('gives what is left of a win, with the draws that it needs from there', () => {
    for (const moves of [known.moves.slice(0, 1), ['draw'], ['draw', 'draw', 'draw']]) {
      const later = after(rules, state, ...moves);
      expect(isWin(after(rules, later, ...searches.rejoin(later, known)!))).toBe(true);
    }
  });

  test('gives nothing where that does not win', () => expect(searches.rejoin(LOST, known)).toBeUndefined());
});

test.each(EVERY_OPTION)('demonstrate wins by moves of which none can be left out, with %j', (options) => {
  const start = carelessPlay(rules.start({ deal: 5, options }), seededRandom(1), 8).at(-1)!;
  const solution = searches.demonstrate(start);
  const moves = solution.verdict === 'solved' ? solution.moves : [];
  const wins = (from: State, line: readonly string[]) => {
    const replayed = replay(rules, from, line);
    return replayed.ok && isWin(replayed.states.at(-1)!);
  };
  expect(wins(start, moves)).toBe(true);
  expect(moves.length).toBeLessThan(400);
  let state = start;
  moves.forEach((move, index) => {
    expect(wins(state, moves.slice(index + 1))).toBe(false);
    state = after(rules, state, move);
  });
});

describe.each(EVERY_OPTION)('grade, with %j', (options) => {
  const graded = Array.from({ length: 60 }, (_, index) => ({ deal: index + 1, options })).map((setup) => ({
    start: rules.start(setup),
    grade: searches.grade(setup),
  }));

  test.each(DIFFICULTIES)('finds %s deals', (wanted) => {
    expect(graded.filter(({ grade }) => grade === wanted).length).toBeGreaterThanOrEqual(5);
  });

  test('grades only winnable deals', () => {
    expect(graded.filter(({ start, grade }) => grade && searches.verdict(start) !== 'solved')).toEqual([]);
  });

  test('an easy deal is won from the view alone, by playing whatever comes', () => {
    for (let { start: state } of graded.filter(({ grade }) => grade === 'easy').slice(0, 5)) {
      for (let moves = 0; moves < 1000 && !isWin(state); moves++) {
        const fromWaste = legalMoves(rules, state).find((move) => move.startsWith('w'));
        const [play] = columnPlays(state.view);
        state = after(rules, state, play ? movesOf(play)[0] : (fromWaste ?? 'draw'));
      }
      expect(isWin(state)).toBe(true);
    }
  });
});

test('a deal that cannot be won has no grade', () => {
  expect([searches.verdict(rules.start({ deal: 1125 })), searches.grade({ deal: 1125 })]).toEqual([
    'impossible',
    undefined,
  ]);
});

describe('the daily deals', () => {
  const bitmap = Buffer.from(rules.dailyDeals!, 'base64');
  const deals = Array.from({ length: bitmap.length * 8 }, (_, index) => index + 1);
  const isMarked = (deal: number) => (bitmap[(deal - 1) >> 3] & (1 << ((deal - 1) & 7))) !== 0;

  test('never change', () => {
    expect([deals.length, deals.filter((deal) => !isMarked(deal))]).toEqual([
      2048,
      [957, 1036, 1125, 1293, 1327, 1485, 1605, 1667, 1718, 1745, 1789],
    ]);
  });

  test('are all winnable', () => {
    const unsolved = deals.filter(
      (deal) => isMarked(deal) && search(rules.start({ deal }), 200_000).verdict !== 'solved',
    );
    expect(unsolved).toEqual([]);
  });
});
