import { describe, expect, test } from 'vitest';
import { sum } from '../../src/engine/sum';
import { judgeMoves, viewAt } from '../../src/review/counsel';
import { courseOf, ledgerOf, mistakesOn, swingsOn } from '../../src/review/course';
import { finishedHands } from '../../src/review/hands';
import { Reviewer } from '../../src/review/reviewer';
import { accuracyOf, isMistaken } from '../../src/storage/review-record';
import { lineOf } from '../host/support';
import { changed, counselOf, finding, memoryShelf, randomLine, reviewed, standInJudge } from './support';

const line = await randomLine('lan', 2, 200);
const { rules, record } = line;
const first = await reviewed(line);
const findings = first.findings.value;

describe('a review', () => {
  test('judges each choice of the person’s in the hands that are over, and nothing else', () => {
    const end = finishedHands(line).at(-1)!.to;
    const own = [...Array(end).keys()].filter(
      (at) => rules.toAct(line.states[at]) === 0 && record.moves[at] !== 'next',
    );
    const choices = own.filter((at) => rules.moves(viewAt(line, at)).length > 1);
    expect(end).toBeLessThan(record.cursor);
    expect(choices.length).toBeLessThan(own.length);
    expect(findings.map(({ at }) => at)).toEqual(choices);
    const poor = choices.filter((at) => rules.moves(viewAt(line, at)).indexOf(record.moves[at]) > 1);
    expect(findings.filter(isMistaken).map(({ at }) => at)).toEqual(poor);
    expect([first.stage.value, first.done.value]).toEqual(['done', first.total]);
  });

  test('shows what it has found, keeps it when it is left, and goes on from there', async () => {
    const [shelf, left, asked] = [memoryShelf(record), new AbortController(), [] as string[]];
    const reviewer = new Reviewer(line, 0, finishedHands(line), shelf);
    reviewer.findings.subscribe(({ length }) => length === 5 && left.abort());
    await reviewer.run(counselOf(standInJudge(rules)), left.signal);
    expect(shelf.kept).toMatchObject({ findings: findings.slice(0, 5), spans: [] });

    expect((await reviewed(line, shelf, asked)).findings.value).toEqual(findings);
    expect(asked).toHaveLength(findings.length - 5);
    await reviewed(line, shelf, asked);
    expect(asked).toHaveLength(findings.length - 5);
  });

  test('is made again only from where the game went another way', async () => {
    const old = changed(await randomLine('go-access', 5, 60), { givenUp: true });
    const shelf = memoryShelf(old.record);
    const { at } = (await reviewed(old, shelf)).findings.value[3];
    const other = old.rules.moves(viewAt(old, at)).find((move) => move !== old.record.moves[at])!;
    const anew = changed(await lineOf('go-access', 5, { moves: [...old.record.moves.slice(0, at), other] }), {
      givenUp: true,
      automatic: old.record.automatic.filter((index) => index < at),
    });
    const asked: string[] = [];
    expect((await reviewed(anew, memoryShelf(anew.record, shelf.kept), asked)).findings.value).toHaveLength(4);
    expect(asked).toEqual([other]);
  });

  test('does not trust a kept finding whose better move is not legal', async () => {
    const forged = { edition: 1 as const, spans: [], findings: findings.with(0, { ...findings[0], better: 'junk' }) };
    expect((await reviewed(line, memoryShelf(record, forged))).findings.value).toEqual(findings);
  });

  test('says when the judge breaks down, and can be run again', async () => {
    const reviewer = new Reviewer(line, 0, finishedHands(line), memoryShelf(record));
    const counsel = counselOf(standInJudge(rules));
    await reviewer.run({ ...counsel, opinion: () => Promise.reject(new Error()) }, new AbortController().signal);
    expect(reviewer.stage.value).toBe('failed');
    await reviewer.run(counsel, new AbortController().signal);
    expect([reviewer.stage.value, reviewer.findings.value]).toEqual(['done', findings]);
  });

  test('blames a decision of several moves on its costliest end', async () => {
    const draws = await lineOf('solohex', 7, { moves: Array(30).fill('draw') });
    const [from, , last] = [...Array(30).keys()].filter((at) => draws.rules.moves(viewAt(draws, at)).length > 1);
    for (const costly of [from, last]) {
      const opinion = async (view: unknown) => finding({ gap: view === viewAt(draws, costly) ? 5 : 1 });
      const counsel = { ...counselOf(standInJudge(draws.rules)), opinion };
      expect(await judgeMoves(counsel, draws, { from, to: last + 1 })).toMatchObject({ at: costly, gap: 5 });
    }
  });
});

test.each([
  ['the best move', [{}], 100],
  ['a loss that just matters', [{ gap: 2 }], 50],
  ['twice that, or more', [{ gap: 4 }, { gap: 40 }], 0],
  ['a gap within the sampling error', [{ gap: 3, error: 1.5 }], 100],
  ['a small gap, beyond it', [{ gap: 1.5, error: 0.25 }], 75],
  ['a mistake among moves that could not go wrong', [{ gap: 4 }, {}, { isTest: false }], 50],
  ['nothing that could go wrong', [{ isTest: false }], undefined],
])('the accuracy of %s', (_, parts, accuracy) => expect(accuracyOf(parts.map(finding))).toBe(accuracy));

describe('the course of a game', () => {
  const chapter = (from: number, to: number, ats: number[], isBrokenOff = false) => ({
    ...{ number: 1, from, to, isBrokenOff },
    decisions: ats.map((at) => ({ from: at, to: at + 1 })),
  });
  const at = (index: number, best: number, gap = 0, matters = 2) =>
    finding({ at: index, to: index + 1, best, gap, matters });
  const chapters = [chapter(0, 5, [0, 2]), chapter(6, 9, [7])];
  const found = [at(0, 1), at(2, 6, 4), at(7, -1, 1)];
  const stations = courseOf(chapters, found, [20, -2], 3);

  test('adds each hand to those before it', () => {
    expect(stations.map(({ before, after }) => `${before} ${after}`)).toEqual([
      '1 1',
      '6 2',
      '20 20',
      '19 18',
      '18 18',
    ]);
    expect(ledgerOf(stations, false)).toEqual({ start: 0, play: -5, cards: 23, result: 18 });
  });

  test('turns at a mistake, and at a large swing', () => {
    expect(mistakesOn(stations)).toMatchObject([{ station: { at: 2 }, change: -4 }]);
    expect(swingsOn(stations, false)).toMatchObject([{ station: { at: 5 }, change: 18 }]);
  });

  test('charges the play with a mistake just as it is listed, and with no sampling noise', () => {
    const noisy = [finding({ gap: 5, error: 1 }), finding({ at: 1, to: 2, gap: 1.8, error: 1 })];
    const course = courseOf([chapter(0, 2, [0, 1])], noisy, [0], 2);
    expect([ledgerOf(course, false).play, ...mistakesOn(course).map(({ change }) => change)]).toEqual([-5, -5]);
  });

  test('keeps its places as more is judged, and gives no result early', () => {
    expect(courseOf(chapters, found.slice(0, 1), [20, -2], 1)).toEqual(stations.slice(0, 1));
    expect(courseOf(chapters, found.slice(0, 2), [20, -2], 2)).toEqual(stations.slice(0, 3));
  });

  test('blames the play for a win thrown away, and the cards for no game given up', () => {
    const ledger = (isBrokenOff: boolean, gap: number) =>
      ledgerOf(courseOf([chapter(0, 2, [0, 1], isBrokenOff)], [at(0, 1), at(1, 1, gap, 0.5)], [0], 2), true);
    expect(ledger(false, 1)).toEqual({ start: 1, play: -1, cards: 0, result: 0 });
    expect(ledger(true, 0)).toEqual({ start: 1, play: 0, cards: 0, result: 1 });
  });

  test('ends at what the hands came to', () => {
    const { chapters, outcomes, done } = first;
    const { result, play } = ledgerOf(courseOf(chapters, findings, outcomes.value!, done.value), false);
    expect([result, play]).toEqual([7 * chapters.length, -sum(findings.map(({ gap }) => gap))]);
  });
});
