import { describe, expect, test } from 'vitest';
import { assess } from '../../../src/engine/judge';
import { seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { hint } from '../../../src/games/bisley/bot/hint';
import { judge } from '../../../src/games/bisley/judge/judge';
import { stuckCards } from '../../../src/games/bisley/judge/stuck';
import { afterStep, legalSteps, makeMove, type Position } from '../../../src/games/bisley/position';
import { rules } from '../../../src/games/bisley/rules';
import { searches } from '../../../src/games/bisley/solver/searches';
import { canBeWon, LOST_TO_150, position, smallPosition } from './position';

const random = seededRandom(15);
const SMALL = Array.from({ length: 150 }, () => smallPosition(random));

function everyPosition(from: Position, met = new Map<string, Position>()) {
  if (!met.has(from.piles.join('|'))) {
    met.set(from.piles.join('|'), from);
    for (const step of legalSteps(from)) everyPosition(afterStep(from, step), met);
  }
  return met;
}

describe('the judge', () => {
  test('gives every legal move the verdict of a search with no pruning, and offers the hint in place of a mistake', () => {
    let mistakes = 0;
    for (const state of SMALL) {
      const weighing = judge.weigh(state, { seed: 0 });
      expect(weighing.moves).toHaveLength(legalSteps(state).length);
      for (const step of legalSteps(state)) {
        const { played, best, isMistake } = assess(weighing, makeMove(step), judge.matters(state))!;
        expect(played).toMatchObject({ value: Number(canBeWon(afterStep(state, step))), error: 0 });
        if (!isMistake) continue;
        mistakes++;
        expect(best.move).toBe(hint(state).move);
      }
    }
    expect(mistakes).toBeGreaterThan(5);
  });

  test('calls a card stuck only if no line moves it', () => {
    const cases = SMALL.flatMap((state) => stuckCards(state).map((stuck) => ({ state, ...stuck })));
    expect(cases.length).toBeGreaterThan(20);
    for (const { state, card, beneath } of cases) {
      const pile = state.piles.findIndex((cards) => cards.includes(card));
      const moved = [...everyPosition(state).values()].some(({ piles }) => piles[pile][beneath.length] !== card);
      expect(moved).toBe(false);
    }
  });

  test('says what a losing move shuts in', () => {
    const state = position('7H TH JH|QH|KH 9H 8H');
    const explain = (played: string, better: string) => judge.explain(state, { played, better, seed: 0, names: [] });
    expect(explain('2-1', '1-2')).toBe(
      'On the jack of hearts, the queen of hearts must wait for the king of hearts, which can then never be dug out from under the 9 of hearts.',
    );
    expect(explain('1-2', '2-1')).toBe('With the jack of hearts on the queen of hearts, the game can still be won.');
  });

  test('counts only a win as an outcome', () => {
    expect([position(''), position('7H')].map(judge.outcome)).toEqual([1, 0]);
  });
});

describe('par', () => {
  test('counts a run that is turned over as one move, and each card to a foundation', () => {
    const start = rules.start({ deal: 1 });
    expect(rules.countMoves!(start, ['3-7', '3-7', '3-7', '7-3', '3-a', '3-a', '2-k', '2-k'])).toBe(6);
  });

  test('wins, never in more moves than the demonstration, and sometimes in fewer', () => {
    const savings = [1, 2, 3, 4, 5, 6].map((deal) => {
      const start = rules.start({ deal });
      const [par, shown] = [searches.par(start), searches.demonstrate(start)].map((win) => {
        const moves = win.verdict === 'solved' ? win.moves : [];
        const line = replay(rules, start, moves);
        expect(line.ok && rules.winners(line.states.at(-1)!)).toEqual([0]);
        return rules.countMoves!(start, moves);
      });
      return shown - par;
    });
    expect(Math.min(...savings)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...savings)).toBeGreaterThan(0);
  });

  test('is not given for a deal that cannot be won', () => {
    expect(searches.par(rules.start({ deal: LOST_TO_150[0] }))).toEqual({ verdict: 'impossible' });
  });
});
