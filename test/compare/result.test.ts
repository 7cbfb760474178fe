import { expect, test } from 'vitest';
import { endedLike, firstStrangeMove, playedOn, seatsForBest } from '../../src/compare/bots';
import { wholeHands, firstHands, isDealtAlike, lead, type Result, resultOf } from '../../src/compare/result';
import { characterPlayer } from '../../src/app/players';
import { loadGame } from '../../src/games/catalog';
import type { LanView } from '../../src/games/lan/state';
import { type Line, newLine, summarise } from '../../src/host/line';
import { restOfHand } from '../../src/host/rest-of-hand';
import { bot, hostFor, lineOf, person } from '../host/support';
import { adviceOf, playedGame, wonPatience } from './support';

const cutAt = (line: Line, cursor: number, givenUp = false) => ({
  ...line,
  record: { ...line.record, cursor, givenUp },
});
const FOUR_HANDS = { options: { hands: 4 } };

test('a hand is finished only at its result, and a line is cut before the next is dealt', async () => {
  const line = await playedGame('input-output', 7, FOUR_HANDS);
  const hands = wholeHands(line);
  expect(hands).toHaveLength(4);
  const { start, end } = hands[2];
  const counts = [start, end - 1, end].map((cursor) => wholeHands(cutAt(line, cursor)).length);
  expect(counts).toEqual([2, 2, 3]);
  expect(wholeHands(cutAt(line, end - 1, true))).toHaveLength(2);
  expect(firstHands(line, 2).record.moves).toEqual(line.record.moves.slice(0, start - 1));
  expect(firstHands(cutAt(line, 1)).record.moves).toEqual([]);
});

test('a game of one hand has none to show until it is over', async () => {
  for (const line of [await playedGame('go-access', 3), await wonPatience('bisley', 1)]) {
    expect([line, cutAt(line, 5), cutAt(line, 5, true)].map((one) => wholeHands(one).length)).toEqual([1, 0, 1]);
  }
});

test('a patience is measured in the moves that count against par, in its summary too', async () => {
  const line = await wonPatience('solohex', 1);
  const counted = line.record.moves.filter((move) => move !== 'draw').length;
  expect(counted).toBeLessThan(line.record.cursor);
  expect([resultOf(line, 0).moves, summarise(line).counted]).toEqual([counted, counted]);
  expect(summarise(cutAt(line, 9, true)).counted).toBeUndefined();
});

test('LAN deals every seat the same cards however earlier hands went, and scores the lead', async () => {
  const others = [person(''), characterPlayer('D'), characterPlayer('A'), characterPlayer('B')];
  const [a, b] = [await playedGame('lan', 5, { hands: 3 }), await playedGame('lan', 5, { hands: 3, seats: others })];
  const dealt = (line: Line) =>
    wholeHands(line).map(({ end }) => (line.rules.view(line.states[end], 0) as LanView).dealt);
  expect(a.record.moves).not.toEqual(b.record.moves);
  expect(dealt(a)).toEqual(dealt(b));
  const [ours, theirs] = a.rules.scores(a.states.at(-1));
  expect([resultOf(a, 0).score, resultOf(a, 1).score]).toEqual([ours - theirs, theirs - ours]);
});

test('the same play comes out level, though the player ended the rubber and had its closing points', async () => {
  for (let deal = 1; ; deal++) {
    const line = await playedGame('lan', deal, { hands: 1 });
    const own = await newLine({ ...line.record, moves: [...line.record.moves, 'quit'] });
    if (resultOf(own, 0).score === resultOf(line, 0).score) continue;
    expect(resultOf(endedLike(own, line), 0)).toEqual(resultOf(own, 0));
    expect(wholeHands(own)).toEqual([{ start: 0, end: own.record.cursor }]);
    return expect(endedLike(line, line)).toBe(line);
  }
});

test('a betting hand has other cards once a seat is not in it', async () => {
  const rules = await loadGame('hexadecimal');
  const after = async (antes: string[], choose: (moves: readonly string[]) => string) => {
    let line = await lineOf('hexadecimal', 2, { moves: antes });
    while (wholeHands(line).length === 0) {
      const state = line.states.at(-1);
      const move = choose(rules.moves(rules.view(state, rules.toAct(state)!)));
      line = await lineOf('hexadecimal', 2, { moves: [...line.record.moves, move] });
    }
    return line;
  };
  const all = ['ante', 'ante', 'ante', 'ante'];
  const usual = await after(all, (moves) => moves[0]);
  expect(isDealtAlike(usual, await after(all, (moves) => moves.at(-1)!), 0)).toBe(true);
  expect(isDealtAlike(usual, await after(all.with(2, 'sit'), (moves) => moves[0]), 0)).toBe(false);
});

const result = (status: Result['status'], score: number, more = {}): Result => ({
  status,
  score,
  givenUp: false,
  ...more,
});

test.each([
  ['bisley', result('won', 52, { moves: 60 }), result('won', 52, { moves: 61 })],
  ['bisley', result('won', 52, { moves: 99 }), result('lost', 51)],
  ['bisley', result('lost', 20, { givenUp: true }), result('lost', 19)],
  ['go-access', result('won', 2), result('lost', 5)],
  ['input-output', result('lost', 10), result('lost', 128, { givenUp: true })],
  ['lan', result('playing', 900), result('won', 800)],
])('in %s, %j is ahead of %j', (game, better, worse) => {
  expect([lead(game, better, worse), lead(game, worse, better), lead(game, worse, worse)].map(Math.sign)).toEqual([
    1, -1, 0,
  ]);
});

test.each(['go-access', 'input-output', 'hexadecimal'] as const)(
  'in %s the best meets the rivals that a host would give it',
  async (game) => {
    const table = [person('Ada'), characterPlayer('C'), person('Bob'), bot('Cy')];
    const seats = seatsForBest(table, 2);
    expect(seats.map(({ kind, character }) => character ?? kind)).toEqual(['normal', 'C', 'strong', 'easy']);
    const start = await newLine({ game, deal: 11, seats });
    let line = start;
    for await (line of playedOn(start, 1, await adviceOf(game)));
    const host = hostFor(start);
    const hosted = await restOfHand(host.now, host.surroundings, { stale: host.stale, onFailure() {} });
    expect(line.record.moves).toEqual(hosted.record.moves.filter((move) => move !== 'next'));
  },
);

test('a rival’s move that its bot would not make is found', async () => {
  const advise = await adviceOf('go-access');
  const line = await playedGame('go-access', 3, { seats: [person(''), characterPlayer('C')] });
  expect(await firstStrangeMove(line, advise)).toBe(-1);
  const { rules, states, record } = line;
  const index = states.findIndex((state) => rules.toAct(state) === 1);
  const other = rules.moves(rules.view(states[index], 1)).find((move) => move !== record.moves[index])!;
  const forged = await newLine({ ...record, moves: [...record.moves.slice(0, index), other] });
  expect(await firstStrangeMove(forged, advise)).toBe(index);
});

test('the cards that a claim plays for the defenders are not held against them', async () => {
  const advise = await adviceOf('lan');
  for (let deal = 1; ; deal++) {
    const { rules, states, record } = await playedGame('lan', deal, { hands: 1 });
    const at = states.findIndex((state) => rules.toAct(state) === 0 && rules.claim!.holds(rules.view(state, 0)));
    if (at < 0) continue;
    let line = await newLine({ ...record, moves: record.moves.slice(0, at) });
    while (wholeHands(line).length === 0) {
      const state = line.states.at(-1);
      const move = rules.claim!.next(rules.view(state, rules.toAct(state)!))!;
      line = await newLine({ ...record, moves: [...line.record.moves, move] });
    }
    if ((await firstStrangeMove({ ...line, rules: { ...rules, claim: undefined } }, advise)) < 0) continue;
    return expect(await firstStrangeMove(line, advise)).toBe(-1);
  }
});
