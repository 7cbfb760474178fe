// The first release had no option `hands`: all its games of LAN are rubbers.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { clear, setMany } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { makeChallenge, readChallenge } from '../../src/app/compare/challenge';
import { type DealLink, parseLink } from '../../src/app/links';
import { firstSetup, lastSetup } from '../../src/app/players';
import { loadLine } from '../../src/device/stored-line';
import { specOf } from '../../src/games/catalog';
import { deleteGames } from '../../src/history/deleting';
import { importBackup } from '../../src/history/import';
import { tally } from '../../src/history/statistics';
import { loadHistory } from '../../src/history/summaries';
import { readLine, summarise } from '../../src/host/line';
import { database, entriesUnder, transact } from '../../src/storage/database';
import { putEntry, unfinishedIds } from '../../src/storage/games';
import { changeSettings, loadSettings } from '../../src/storage/settings';
import { backupText } from '../support/backups';

const { games } = JSON.parse(readFileSync('test/fixtures/format-1/backup.json', 'utf8'));
const [finished, unfinished] = games.filter(({ game }) => game === 'lan');
const idsAt = (link: string) => unfinishedIds(parseLink(link) as DealLink);
const importGames = (...some: unknown[]) => importBackup([new File([backupText({ games: some })], 'backup.json')]);
const storedIds = async () => (await loadHistory()).games.map(({ id }) => id).sort();

async function storeAsReleased(record) {
  const summary = { ...summarise((await readLine(record)).value), options: {}, edition: undefined };
  const entries: [string, unknown][] = [
    [`game:${record.id}`, record],
    [`summary:${record.id}`, summary],
  ];
  if (summary.status === 'playing') entries.push([`unfinished:lan:2::${record.id}`, record.updatedAt]);
  await setMany(entries, database);
}

beforeEach(async () => {
  await clear(database);
  await loadSettings();
  for (const record of [finished, unfinished]) await storeAsReleased(record);
});

test('a link finds the unfinished one as a rubber, and not as a short game', async () => {
  const found = await Promise.all(['', '&hands=rubber', '&hands=4'].map((more) => idsAt(`#/lan?deal=2${more}`)));
  expect(found).toEqual([[unfinished.id], [unfinished.id], []]);
});

test('it resumes unchanged as a rubber, keeps its one listing, and loses it at the end', async () => {
  const line = (await loadLine(unfinished.id)).value;
  expect(line.record).toEqual(unfinished);
  expect(line.states[0]).toEqual(line.rules.start({ deal: 2, options: { hands: 'rubber' } }));
  const save = (record) => transact((store) => putEntry(store, { record, summary: summarise({ ...line, record }) }));
  await save({ ...line.record, options: { hands: 'rubber' } });
  expect(await entriesUnder('unfinished:')).toHaveLength(1);
  await save({ ...line.record, givenUp: true });
  expect(await entriesUnder('unfinished:')).toEqual([]);
});

test('the finished one makes a challenge that a rubber’s link accepts', async () => {
  const challenge = makeChallenge((await loadLine(finished.id)).value.record);
  const { record } = await readChallenge(parseLink('#/lan?deal=2') as DealLink, challenge);
  expect(record.moves).toEqual(finished.moves);
});

test('deleting it leaves no listing', async () => {
  await deleteGames([unfinished.id]);
  expect(await entriesUnder('unfinished:')).toEqual([]);
});

test('an old backup and a new one merge into them, and a short game does not', async () => {
  const further = { ...unfinished, options: { hands: 'rubber' }, moves: finished.moves, cursor: 30 };
  await importGames(finished, unfinished);
  await importGames({ ...further, updatedAt: unfinished.updatedAt + 1 });
  expect(await storedIds()).toEqual([finished.id, unfinished.id]);
  expect((await loadLine(unfinished.id)).value.record.cursor).toBe(30);
  await importGames({ ...unfinished, options: { hands: 4 } });
  expect(await storedIds()).toHaveLength(3);
});

test('statistics count them with rubbers, and the best score of a short game apart', async () => {
  const old = (await loadHistory()).games.find(({ id }) => id === finished.id)!;
  const later = (hands: string | number, score: number) => ({ ...old, options: { hands }, score });
  const { games, bestScore, bestShortScores } = tally([later(4, 90_000), later('rubber', -1), old]);
  expect([games, bestScore, [...bestShortScores!]]).toEqual([3, old.score, [[4, 90_000]]]);
});

test('a new player is offered four hands, but a bare link and an old set-up are rubbers', async () => {
  const spec = specOf('lan');
  const offered = () => [lastSetup(spec), firstSetup(spec)].map(({ options }) => options.hands);
  expect(offered()).toEqual([4, 'rubber']);
  await changeSettings({ lessonsOffered: ['lan'] });
  expect(offered()).toEqual([4, 4]);
  await changeSettings({ setups: { lan: { options: {}, seats: finished.seats } } });
  expect(offered()).toEqual(['rubber', 'rubber']);
});
