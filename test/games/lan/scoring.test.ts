import { describe, expect, test } from 'vitest';
import { bidOf, type Contract, STRAINS } from '../../../src/games/lan/auction';
import { explainScore } from '../../../src/games/lan/narrate';
import { afterHand, afterQuitting, isRubberWon, NEW_RUBBER, type Rubber } from '../../../src/games/lan/rubber';
import { bidReward, gameLevel, scoreContract } from '../../../src/games/lan/scoring';

const DOUBLINGS = ['undoubled', 'doubled', 'redoubled'] as const;

/** "3t", "3tx", "3txx". */
const contract = (text: string, declarer = 0): Contract => ({
  ...bidOf(`bid:${text.slice(0, 2)}`)!,
  declarer,
  doubling: DOUBLINGS[text.length - 2],
});

function score(text: string, tricks: number, vulnerable = false) {
  const totals = { below: 0, above: 0, defenders: 0 };
  for (const { side, line, points } of scoreContract(contract(text), tricks, vulnerable))
    totals[side === 0 ? line : 'defenders'] += points;
  return totals;
}

describe('a contract made', () => {
  test.each([
    ['n', [25, 50, 75, 100, 125, 150, 175, 200]],
    ['r', [20, 40, 60, 80, 100, 120, 140, 160]],
    ['t', [20, 40, 60, 80, 100, 120, 140, 160]],
    ['m', [15, 30, 45, 60, 75, 100, 115, 130]],
    ['c', [15, 30, 45, 60, 75, 100, 115, 130]],
  ])('in %s scores its tricks below the line', (strain, points) => {
    expect(points.map((_, index) => score(`${index + 1}${strain}`, 9 + index).below)).toEqual(points);
  });

  test.each([
    ['4n', 13, false, 100, 25],
    ['5c', 14, false, 75, 25],
    ['3tx', 12, false, 120, 40],
    ['7r', 16, true, 140, 1620],
  ])('%s making %i is the published check', (text, tricks, vulnerable, below, above) => {
    expect(score(text, tricks, vulnerable)).toEqual({ below, above, defenders: 0 });
  });

  test('ruling: overtricks score as the tricks they are, and making a doubled contract earns no bonus', () => {
    expect(score('2mx', 10)).toEqual({ below: 60, above: 0, defenders: 0 });
    expect(score('4mxx', 15, true)).toEqual({ below: 240, above: 220, defenders: 0 });
  });

  test.each([
    ['7', 15, false, 1000],
    ['7', 15, true, 1600],
    ['8', 16, false, 2400],
    ['8', 16, true, 3600],
  ])('at level %s with %i tricks, vulnerable %s, earns %i, never doubled', (level, tricks, vulnerable, bonus) => {
    for (const doubling of ['', 'x', 'xx']) expect(score(`${level}n${doubling}`, tricks, vulnerable).above).toBe(bonus);
  });

  test('earns no slam bonus unless the slam is bid', () => {
    expect(score('6n', 16).above).toBe(50);
  });
});

describe('a contract defeated', () => {
  const penalties = (text: string, vulnerable: boolean) =>
    Array.from({ length: 10 }, (_, index) => score(text, 15 - index, vulnerable).defenders);

  test.each([
    [false, [128, 386, 640, 1128, 1512, 1640, 2128, 2560, 2944, 3328]],
    [true, [256, 640, 1128, 1512, 1640, 2128, 2560, 3200, 3584, 3968]],
  ])('ruling: doubled, vulnerable %s, costs the mended table, and twice that redoubled', (vulnerable, row) => {
    expect(penalties('8cx', vulnerable)).toEqual(row);
    expect(penalties('8cxx', vulnerable)).toEqual(row.map((points) => 2 * points));
  });

  test.each([
    [false, 64],
    [true, 128],
  ])('ruling: undoubled, vulnerable %s, costs %i a trick', (vulnerable, each) => {
    expect(penalties('8c', vulnerable)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((down) => down * each));
  });

  test('5m redoubled making 10 is the published check, and explains itself', () => {
    const scores = scoreContract(contract('5mxx'), 10, false);
    expect(scores).toMatchObject([{ side: 1, line: 'above', points: 1280 }]);
    expect(explainScore(scores[0].reason)).toBe('5 Mice redoubled went 3 tricks down, not vulnerable.');
  });
});

describe('the rubber', () => {
  const rubberOf = (...hands: [text: string, declarer: number, tricks: number][]) =>
    hands.reduce(
      (rubber, [text, declarer, tricks], index) => afterHand(rubber, index, contract(text, declarer), tricks),
      NEW_RUBBER,
    );

  test('game takes level 6 in a minor, 5 in a major and 4 at no trump, and less with a part score', () => {
    expect(STRAINS.map((strain) => gameLevel(strain))).toEqual([6, 6, 5, 5, 4]);
    expect(STRAINS.map((strain) => gameLevel(strain, 60))).toEqual([3, 3, 2, 2, 2]);
    const rewards = ['4r', '5r', '7c', '8c'].map((text) => bidReward(contract(text)));
    expect(rewards).toEqual(['partScore', 'game', 'slam', 'majorSlam']);
    expect(bidReward(contract('4r'), 20)).toBe('game');
  });

  test('part scores add up to a game, after which both sides start from nothing', () => {
    expect(rubberOf(['3t', 0, 16], ['2n', 1, 10])).toMatchObject({ games: [], partScores: [60, 50] });
    const rubber = rubberOf(['3t', 0, 11], ['2n', 1, 10], ['2r', 2, 10], ['2n', 1, 10]);
    expect(rubber).toMatchObject({ games: [0], partScores: [0, 50], totals: [100, 100] });
    expect(rubber.sheet.map((entry) => entry.game)).toEqual([0, 0, 0, 1]);
  });

  test('a side with one game is vulnerable', () => {
    expect(rubberOf(['4n', 0, 12], ['1n', 0, 8], ['1n', 1, 8]).totals).toEqual([100 + 64, 128]);
  });

  test('two games take it, with 1,200 if the other side has none and 800 if it has one', () => {
    expect(rubberOf(['4n', 0, 12], ['4n', 2, 12]).totals).toEqual([1400, 0]);
    expect(isRubberWon(rubberOf(['4n', 0, 12], ['4n', 1, 12]))).toBe(false);
    const rubber = rubberOf(['4n', 0, 12], ['4n', 1, 12], ['4n', 3, 12]);
    expect([isRubberWon(rubber), rubber.totals]).toEqual([true, [100, 1000]]);
  });

  test('ruling: on quitting, the last game scores 480 if it is the only one, or else 160', () => {
    expect(afterQuitting(rubberOf(['3n', 0, 11])).totals).toEqual([75, 0]);
    expect(afterQuitting(rubberOf(['4n', 0, 12])).totals).toEqual([580, 0]);
    expect(afterQuitting(rubberOf(['4n', 0, 12], ['4n', 1, 12])).totals).toEqual([100, 260]);
  });

  test('the bonus that ends a rubber, won or unfinished, is no hand’s', () => {
    const lines = ({ sheet }: Rubber) => sheet.map(({ hand, points }) => `${hand}: ${points}`);
    expect(lines(afterQuitting(rubberOf(['4n', 0, 12])))).toEqual(['0: 100', 'null: 480']);
    expect(lines(rubberOf(['4n', 0, 12], ['4n', 2, 12]))).toEqual(['0: 100', '1: 100', 'null: 1200']);
  });
});
