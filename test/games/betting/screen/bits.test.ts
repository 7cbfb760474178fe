import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/sum';
import { moodOf } from '../../../../src/games/betting/screen/mood';
import { type Heap, slidesBetween } from '../../../../src/games/betting/screen/slides';
import { pilesOf } from '../../../../src/games/betting/screen/stacks';
import { rules } from '../../../../src/games/input-output/rules';
import { factsOf } from '../../../../src/games/input-output/screen/layout';
import { after } from '../../../support/play';
import { NAMES } from '../support';

function momentAfter(moves: string) {
  const start = rules.start({ deal: 1232, options: { seats: 2 } });
  const view = rules.view(after(rules, start, ...moves.split(' ').filter(Boolean)), 0);
  return { view, facts: factsOf(view, NAMES) };
}
const named = (heap: Heap) => (heap.kind === 'pot' ? 'pot' : `${heap.kind}${heap.seat}`);
const slides = (before: string, now: string) =>
  slidesBetween(momentAfter(before), momentAfter(now)).map((wave) =>
    wave.map(({ bits, from, to }) => `${bits} ${named(from)}>${named(to)}`),
  );

test.each([
  ['', 'check', []],
  ['', 'bet', [['4 purse0>bet0']]],
  ['bet', 'bet call', [['4 purse1>bet1'], ['4 bet0>pot', '4 bet1>pot']]],
  ['bet', 'bet fold', [['4 bet0>pot'], ['8 pot>purse0']]],
  ['bet fold', 'bet fold next', [['2 purse0>pot', '2 purse1>pot']]],
  ['bet call', 'bet', []],
  ['bet fold next', 'bet fold', []],
])('bits slide from “%s” to “%s”', (before, now, waves) => {
  expect(slides(before, now)).toEqual(waves);
});

test('a stack never shrinks as its bits grow, and each size of bet has its own height', () => {
  const chips = Array.from({ length: 769 }, (_, bits) => sum(pilesOf(bits)));
  expect(chips).toEqual(chips.toSorted((a, b) => a - b));
  expect([0, 1, 2, 4, 8, 16, 24, 32].map((bits) => chips[bits])).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(pilesOf(128)).toEqual([8, 6]);
});

test('a dump is a seat’s last action until it bets again', () => {
  const acts = (moves: string) => momentAfter(`check check keep dump:1m,5m ${moves}`).facts.map(({ act }) => act);
  expect(acts('')).toEqual(['kept all', 'dumped 2']);
  expect(acts('bet')).toEqual(['bet 8', 'dumped 2']);
});

test('only a big pot at a showdown moves anyone', () => {
  const moods = (moves: string) => [0, 1].map((seat) => moodOf(momentAfter(moves).view, seat));
  const drawn = 'bet call dump:6c,Am,Cr dump:1m,5m,8t,At';
  expect(moods(`${drawn} bet call`)).toEqual(['pleased', 'vexed']);
  for (const ending of ['check check', 'bet raise', 'bet raise raise fold'])
    expect(moods(`${drawn} ${ending}`)).toEqual([undefined, undefined]);
});
