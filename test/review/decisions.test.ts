import { describe, expect, test } from 'vitest';
import { namesOf } from '../../src/engine/words';
import { turnOver } from '../../src/games/bisley/rules';
import { reviewing as betting } from '../../src/games/betting/screen/reviewing';
import { reviewing as bisley } from '../../src/games/bisley/screen/reviewing';
import type { GameId } from '../../src/games/catalog';
import { reviewing as goAccess } from '../../src/games/go-access/screen/reviewing';
import { reviewing as solohex } from '../../src/games/solohex/screen/reviewing';
import type { Reviewing } from '../../src/games/screen/reviewing';
import type { Line } from '../../src/host/line';
import { viewAt } from '../../src/review/counsel';
import { decisionsIn } from '../../src/review/decisions';
import { finishedHands } from '../../src/review/hands';
import { scopeOf } from '../../src/review/scope';
import { bot, hostFor, lineOf, sit, TWO_PEOPLE } from '../host/support';
import { changed, randomLine } from './support';

const whole = (line: Line) => ({ number: 1, from: 0, to: line.record.cursor, isBrokenOff: true });
const startsOf = (line: Line, person = 0) => decisionsIn(line, whole(line), person).map(({ from }) => from);

const match = await randomLine('input-output', 3, 60);
const [firstEnd, secondEnd] = [...match.record.moves.keys()].filter((at) => match.record.moves[at] === 'next');

describe('the hands that may be reviewed', () => {
  const endsAt = (cursor: number, givenUp = false) =>
    finishedHands(changed(match, { cursor, givenUp })).map(({ to, isBrokenOff }) => (isBrokenOff ? `${to} off` : to));

  test('are those that are over, whatever could be redone', () => {
    expect(endsAt(firstEnd - 1)).toEqual([]);
    expect(endsAt(firstEnd)).toEqual([firstEnd]);
    expect(endsAt(firstEnd + 1)).toEqual([firstEnd]);
    expect(endsAt(secondEnd - 1)).toEqual([firstEnd]);
    expect(endsAt(secondEnd)).toEqual([firstEnd, secondEnd]);
  });

  test('take in one that was given up', () => {
    expect(endsAt(secondEnd - 1, true)).toEqual([firstEnd, `${secondEnd - 1} off`]);
    expect(endsAt(secondEnd, true)).toEqual([firstEnd, secondEnd]);
  });

  test('are none while other phones are still in the game', () => {
    expect(finishedHands(changed(match, { seat: 0 }))).toEqual([]);
    expect(finishedHands(changed(match, { seat: 0, givenUp: true }))).not.toEqual([]);
  });

  test('do not gain one when a rubber is ended', async () => {
    const line = await lineOf('lan', 1, { moves: ['pass', 'pass', 'pass', 'pass', 'quit'] });
    expect(finishedHands(line)).toMatchObject([{ from: 0, to: 4 }]);
  });

  test('take in a patience only once it is over, stuck or given up', async () => {
    const line = await randomLine('bisley', 3, 400);
    const stuck = line.states.findIndex(
      (state) => line.rules.deadEnd!(line.rules.view(state, 0)) || line.rules.toAct(state) === undefined,
    );
    expect(stuck).toBeGreaterThan(0);
    expect(finishedHands(changed(line, { cursor: stuck }))).toMatchObject([{ to: stuck, isBrokenOff: false }]);
    expect(finishedHands(changed(line, { cursor: stuck - 1 }))).toEqual([]);
    expect(finishedHands(changed(line, { cursor: stuck - 1, givenUp: true }))).toMatchObject([{ isBrokenOff: true }]);
  });
});

describe('a link', () => {
  const line = changed(match, { cursor: secondEnd - 1 });
  const ask = (asked: object, of = line) => scopeOf(of.record, finishedHands(of), asked);

  test('opens on a hand that is over, or on all of them', () => {
    expect(ask({ hand: 1 })).toEqual({ ok: true, value: { seat: 0, hand: 1 } });
    expect(ask({})).toEqual({ ok: true, value: { seat: 0, hand: undefined } });
  });

  test('is refused for a hand in play, a bot’s seat, or a game among bots', () => {
    const bots = changed(line, { seats: line.record.seats.map(({ name }) => bot(name)) });
    const reads = [ask({ hand: 2 }), ask({ seat: 1 }), ask({}, bots), ask({}, changed(line, { cursor: 1 }))];
    expect(reads.map(({ ok }) => ok)).toEqual([false, false, false, false]);
  });

  test('to a rubber opens on one hand', async () => {
    expect(ask({}, await randomLine('lan', 2, 200))).toMatchObject({ value: { hand: 1 } });
  });
});

describe('a person’s decisions', () => {
  test('are their own, where two share a game', async () => {
    const line = await randomLine('go-access', 5, 40, TWO_PEOPLE);
    for (const person of [0, 1]) {
      const own = [...line.record.moves.keys()].filter((at) => line.rules.toAct(line.states[at]) === person);
      expect(own.length).toBeGreaterThan(0);
      expect(startsOf(line, person)).toEqual(own);
    }
  });

  test('leave out the moves of a bot that stood in', async () => {
    const line = await randomLine('go-access', 5, 40);
    const handedOver = changed(line, { standIns: [{ seat: 0, by: 'bot', from: 15 }] });
    expect(startsOf(line).at(-1)).toBeGreaterThan(15);
    expect(startsOf(handedOver)).toEqual(startsOf(line).filter((at) => at < 15));
  });

  test('take in the cards of a declarer whose seat they took over', async () => {
    const moves = ['pass', 'pass', 'bid:1r', 'pass', 'pass', 'pass'];
    for (let cards = 0; cards < 4; cards++) {
      const line = await lineOf('lan', 1, { moves });
      moves.push(line.rules.moves(viewAt(line, moves.length))[0]);
    }
    const line = await lineOf('lan', 1, { moves });
    expect(startsOf(line)).toEqual([0, 4]);
    expect(startsOf(changed(line, { standIns: [{ seat: 2, by: 0, from: 7 }] }))).toEqual([0, 4, 7, 9]);
  });

  test('count the draws up to a card as one, however they were made', async () => {
    const moves: string[] = [];
    for (let move; !move;) {
      moves.push('draw');
      const line = await lineOf('solohex', 7, { moves });
      move = line.rules.moves(viewAt(line, moves.length)).find((one) => moves.length > 1 && /^w-\d/.test(one));
      if (move) moves.push(move, 'draw');
    }
    const line = await lineOf('solohex', 7, { moves });
    const card = moves.length - 1;
    const expected = [
      { from: 0, to: card },
      { from: card, to: card + 1 },
    ];
    expect(decisionsIn(line, whole(line), 0)).toEqual(expected);
    const atOnce = changed(line, { automatic: [...Array(card).keys()].slice(1) });
    expect(decisionsIn(atOnce, whole(line), 0)).toEqual(expected);
  });

  test('count a run as one, and leave out what the aid plays', async () => {
    let [runs, aided] = [0, 0];
    for (let deal = 1; deal <= 20; deal++) {
      const host = hostFor(await lineOf('bisley', deal), { aids: () => new Set(['safeFoundations']) });
      const { client } = await sit(host);
      const made = [];
      for (let turn = 0; turn < 8; turn++) {
        const from = host.record.cursor;
        const move = client.moves.value.findLast((one) => /\d$/.test(one) && one !== host.record.moves.at(-1));
        if (!move) break;
        const [source, target] = move.split('-').map(Number);
        const run = turnOver(client.view.value as never, source, target);
        await client.play(...run);
        made.push({ from, to: from + run.length });
        runs += Number(run.length > 1);
        aided += host.record.cursor - from - run.length;
      }
      expect(decisionsIn(host.now, whole(host.now), 0)).toEqual(made);
    }
    expect(Math.min(runs, aided)).toBeGreaterThan(0);
  });
});

test.each([
  ['bisley', bisley],
  ['solohex', solohex],
  ['go-access', goAccess],
  ['input-output', betting],
  ['hexadecimal', betting],
] as [GameId, Reviewing][])('%s has words for every move', async (id, reviewing) => {
  const line = await randomLine(id, 4, 80);
  const names = namesOf(line.record.seats.map(({ name }) => name));
  for (const [at, move] of line.record.moves.entries())
    expect(reviewing.inWords(viewAt(line, at), move, names)).toMatch(/^(?!.*(undefined|:))[a-z]+( .+)?$/);
});
