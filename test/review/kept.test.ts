import 'fake-indexeddb/auto';
import { clear, set } from 'idb-keyval';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { loadLine } from '../../src/device/stored-line';
import { deleteGames, restoreGames } from '../../src/history/deleting';
import { exportBackup } from '../../src/history/export';
import { importBackup, MOST_TRIES } from '../../src/history/import';
import { loadHistory } from '../../src/history/summaries';
import { type Line, summarise } from '../../src/host/line';
import { viewAt } from '../../src/review/counsel';
import { finishedHands } from '../../src/review/hands';
import { loadMistake } from '../../src/review/stored';
import { noteStudied } from '../../src/review/studied';
import { database, entriesUnder, transact } from '../../src/storage/database';
import { putEntry, storedRecord } from '../../src/storage/games';
import { MOST_MOVES } from '../../src/storage/limits';
import { puzzleDays } from '../../src/storage/puzzle-days';
import { keepTry, storedTries } from '../../src/storage/puzzles';
import { accuracyOf, isMistaken, NO_REVIEW } from '../../src/storage/review-record';
import { accuracies, keepReview, keptMistakes, storedReview } from '../../src/storage/reviews';
import { hostFor, lineOf, sit } from '../host/support';
import { backupText } from '../support/backups';
import { changed, memoryShelf, randomLine, reviewed } from './support';

vi.mock('../../src/ui/finger', () => ({ fingerLifted: async () => undefined }));

const line = await randomLine('lan', 2, 200);
const { record } = line;
const { id } = record;
const hands = finishedHands(line);
const shelf = memoryShelf(record);
await reviewed(line, shelf);
const review = shelf.kept;
const ofFirstHand = review.findings.filter(({ to }) => to <= hands[0].to);

const store = (one: Line) => transact((records) => putEntry(records, { record: one.record, summary: summarise(one) }));
const accuracyNow = async (of = id) => (await accuracies((await loadHistory()).games)).get(of);
const importText = (text: string) => importBackup([new File([text], 'backup.json')]);

async function exported(partBytes?: number) {
  const texts = [];
  for await (const { content } of exportBackup(undefined, partBytes)) texts.push(await content.text());
  return texts;
}

/** The same game, played another way at the first decision of its second hand. */
async function branched() {
  const { at } = review.findings[ofFirstHand.length];
  const other = line.rules.moves(viewAt(line, at)).find((move) => move !== record.moves[at])!;
  const anew = await lineOf('lan', 2, { moves: [...record.moves.slice(0, at), other] });
  return changed(anew, { id, automatic: record.automatic.filter((index) => index < at) });
}

beforeEach(async () => {
  await clear(database);
  await store(line);
  await keepReview(id, review);
});

describe('a kept review', () => {
  test('gives the game’s accuracy, and its costliest mistakes', async () => {
    expect(await storedReview(record)).toEqual(review);
    expect(await accuracyNow()).toBe(accuracyOf(review.findings));
    const kept = await keptMistakes();
    expect(kept).toHaveLength(Math.min(10, review.findings.filter(isMistaken).length));
    expect((await loadMistake(kept[0]))?.finding).toEqual(review.findings.find(({ at }) => at === kept[0].at));
  });

  test('counts for nothing until a hand is wholly judged', async () => {
    await clear(database);
    await store(line);
    await keepReview(id, { ...review, spans: [] });
    expect([await accuracyNow(), await keptMistakes()]).toEqual([undefined, []]);
  });

  test('counts only the hands that are wholly judged', async () => {
    await clear(database);
    await store(line);
    await keepReview(id, { ...review, spans: review.spans.slice(1, 2) });
    const ofSecondHand = review.findings.filter(({ at }) => hands[1].from <= at && at < hands[1].to);
    expect(await accuracyNow()).toBe(accuracyOf(ofSecondHand));
    expect(accuracyOf(ofSecondHand)).not.toBe(accuracyOf(review.findings.filter(({ at }) => at < hands[1].to)));
  });

  test('tells nothing of a hand that is taken back, until it is redone', async () => {
    const [mistake] = await keptMistakes();
    await store(changed(line, { cursor: hands[0].to - 1 }));
    expect([await accuracyNow(), await keptMistakes(), await loadMistake(mistake)]).toEqual([undefined, [], undefined]);
    await store(line);
    expect(await accuracyNow()).toBe(accuracyOf(review.findings));
  });

  test('holds only as far as the game is played the same way', async () => {
    const other = await branched();
    await store(other);
    expect((await storedReview(other.record)).findings).toEqual(ofFirstHand);
    expect(await accuracyNow()).toBe(accuracyOf(ofFirstHand));
  });

  test('goes with its game, comes back with it, and is not written without it', async () => {
    const before = await entriesUnder('');
    const deleted = await deleteGames([id]);
    await keepReview(id, review);
    expect(await entriesUnder('')).toEqual([]);
    await restoreGames(deleted);
    expect(await entriesUnder('')).toEqual(before);
  });

  test.each([null, 'junk', { id, cursor: record.cursor, updatedAt: record.updatedAt, accuracy: 'x', mistakes: [1] }])(
    'counts as none if it is damaged: %j',
    async (junk) => {
      for (const prefix of ['review:', 'accuracy:', 'mistakes:']) await set(prefix + id, junk, database);
      expect([await storedReview(record), await accuracyNow(), await keptMistakes()]).toEqual([
        NO_REVIEW,
        undefined,
        [],
      ]);
    },
  );
});

test('a stuck patience that has been reviewed is a fair loss, and is assisted once it is played on', async () => {
  const stuck = await randomLine('bisley', 3, 400);
  await store(stuck);
  noteStudied(stuck);
  const read = await loadLine(stuck.record.id);
  if (!read?.ok) throw new Error('The game is gone.');
  expect(summarise(read.value)).toMatchObject({ status: 'lost', assisted: false });
  for (const [one, isAssisted] of [
    [stuck, false],
    [read.value, true],
  ] as const) {
    const host = hostFor(one);
    const { client, ask } = await sit(host);
    await ask('seek', 0);
    await client.play(client.moves.value[0]);
    expect([host.record.cursor, host.record.assisted]).toEqual([1, isAssisted]);
  }
});

describe('a backup', () => {
  const tried = { puzzle: 'lan/7', at: 5, solved: true, endedAt: 9, daily: '2027-02-28' };

  test('holds reviews and puzzle results, in however many files and however often it is imported', async () => {
    await keepTry(tried);
    const texts = await exported(100);
    expect(texts).toHaveLength(2);
    await clear(database);
    const files = texts.map((text) => new File([text], 'part.json'));
    expect(await importBackup(files)).toMatchObject({ added: 1, tries: 1, problems: [] });
    expect(await importBackup(files)).toMatchObject({ known: 1, tries: 0, problems: [] });
    expect([await storedRecord(id), await storedReview(record)]).toEqual([record, review]);
    expect([await accuracyNow(), await storedTries()]).toEqual([accuracyOf(review.findings), [tried]]);
    expect((await puzzleDays()).get(tried.daily)).toMatchObject({ solved: true });
  });

  test('that is further on forgets neither that the game was studied, nor its challenge, nor what was given', async () => {
    const stuck = await randomLine('bisley', 3, 400);
    const here = { screen: { studied: true }, challenge: '1-1-a', given: [2], cursor: 3 };
    await store(changed(stuck, here));
    const theirs = { ...stuck.record, moves: stuck.record.moves.slice(0, 5), cursor: 5, updatedAt: 9e12 };
    expect(await importText(backupText({ games: [theirs] }))).toMatchObject({ advanced: 1 });
    expect(await storedRecord(theirs.id)).toMatchObject({ ...here, cursor: 5 });
  });

  test('adds to a review that is here', async () => {
    const [text] = await exported();
    await clear(database);
    await store(line);
    await keepReview(id, { ...review, findings: ofFirstHand, spans: review.spans.slice(0, 1) });
    await importText(text);
    expect(await storedReview(record)).toEqual(review);
  });

  test('gives the review to the copy that it is of, where the game here went another way', async () => {
    const [text] = await exported();
    await clear(database);
    await store(await branched());
    await importText(text);
    const added = (await loadHistory()).games.find((game) => game.id !== id)!;
    expect([await accuracyNow(), await accuracyNow(added.id)]).toEqual([undefined, accuracyOf(review.findings)]);
  });

  test.each([
    [{ ...review, findings: [{ ...review.findings[0], gap: -1 }] }, '“findings.0.gap” is missing or wrong'],
    [{ ...review, spans: Array(MOST_MOVES + 1).fill(0) }, 'the limit is 100,000'],
    [{ ...review, edition: 2 }, 'another release'],
    [7, 'not a review'],
  ])('brings a game in without a bad review, and names the cause: %#', async (bad, cause) => {
    await clear(database);
    const imported = await importText(backupText({ games: [{ ...record, review: bad }] }));
    expect(imported).toMatchObject({ added: 1, refused: 0, problems: [expect.stringContaining(cause)] });
    expect(await entriesUnder('review:')).toEqual([]);
  });

  test.each([
    ['junk', 0, 'not a list'],
    [Array(MOST_TRIES + 1).fill(0), 0, 'the limit is 1,000,000'],
    [[{ ...tried, solved: 1 }, tried], 1, '“solved” is missing or wrong'],
  ])('brings the games in without bad puzzle results: %#', async (tries, added, cause) => {
    await clear(database);
    const imported = await importText(backupText({ games: [record], tries }));
    expect(imported).toMatchObject({ added: 1, tries: added, problems: [expect.stringContaining(cause)] });
  });
});
