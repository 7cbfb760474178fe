import 'fake-indexeddb/auto';
import { clear, setMany } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { rememberSetup, withNameToggled } from '../../src/app/players';
import { specOf } from '../../src/games/catalog';
import { deleteGames } from '../../src/history/deleting';
import { byEvening, familyGames, standingsOf, unwon } from '../../src/history/family';
import { importBackup } from '../../src/history/import';
import { knownPeople } from '../../src/history/people';
import { loadHistory } from '../../src/history/summaries';
import { type Line, newLine, summarise } from '../../src/host/line';
import { database } from '../../src/storage/database';
import type { Player } from '../../src/storage/record';
import { loadSettings } from '../../src/storage/settings';
import { backupText } from '../support/backups';
import { playedLine } from '../support/games';

const BOT = '-';
const player = (name: string): Player => (name === BOT ? { name: '', kind: 'normal' } : { name, kind: 'person' });
const [asking, bridge] = [
  await playedLine('go-access', 1, 10_000, { seats: 3 }),
  await playedLine('lan', 1, 10_000, { hands: 1 }),
];
const passedOut = await newLine({ ...bridge.record, moves: ['pass', 'pass', 'pass', 'pass', 'quit'] });

let count = 0;
/** The names are given from the first winner's seat on. */
function game(line: Line, names: string[], when = '2027-03-05T20:00', more = {}): Line {
  const [first] = line.rules.winners(line.states.at(-1))!;
  const seats = names.map((_, seat) => player(names.at(seat - first)!));
  const updatedAt = new Date(when).getTime();
  return { ...line, record: { ...line.record, id: `g${count++}`, seats, updatedAt, ...more } };
}
const importLines = (...lines: Line[]) =>
  importBackup([new File([backupText({ games: lines.map(({ record }) => record) })], 'backup.json')]);
const played = async () => familyGames((await loadHistory()).games);
const table = async () => standingsOf(await played()).map(({ place, name, won, played }) => [place, name, won, played]);

beforeEach(async () => {
  await clear(database);
  await loadSettings();
});

test('wins go to people by name, however it is written, and to both partners', async () => {
  await importLines(
    game(asking, ['ZOË', 'Bo', BOT]),
    game(bridge, [' Zoe\u0308\u200b', 'Bo', 'Cy', 'Di'], '2027-03-05T21:00'),
    game(asking, ['Bo', 'Zoë', BOT], '2027-03-05T22:00'),
  );
  expect(await table()).toEqual([
    [1, 'Zoë', 2, 3],
    [2, 'Cy', 1, 1],
    [2, 'Bo', 1, 3],
    [4, 'Di', 0, 1],
  ]);
  expect(standingsOf(await played())[0].byGame).toEqual({
    'go-access': { won: 1, played: 2 },
    lan: { won: 1, played: 1 },
  });
});

test('a draw and a bot’s win are played but not won, and other games do not count', async () => {
  await importLines(
    game(passedOut, ['Ada', 'Bo', BOT, BOT]),
    game(asking, [BOT, 'Ada', 'Bo']),
    game(asking, ['Ada', BOT, BOT]),
    game(asking, ['Ada', 'Bo', BOT], undefined, { cursor: 3 }),
    game(asking, ['Ada', 'Bo', BOT], undefined, { cursor: 3, givenUp: true }),
  );
  expect((await table()).sort()).toEqual([
    [1, 'Ada', 0, 2],
    [1, 'Bo', 0, 2],
  ]);
  expect(unwon(await played())).toEqual({ drawn: 1, byBots: 1 });
});

test('an evening runs until five in the morning', () => {
  const times = ['2027-03-06T05:00', '2027-03-06T04:59', '2027-03-06T00:10', '2027-03-05T19:00'];
  const evenings = byEvening(times.map((when) => summarise(game(asking, ['Ada', 'Bo', BOT], when))));
  expect([...evenings].map(([date, games]) => [date, games.length])).toEqual([
    ['2027-03-06', 1],
    ['2027-03-05', 3],
  ]);
});

test('old summaries are made again from their games, and then names are found without a scan', async () => {
  const line = game(asking, ['Ada', 'Bo', BOT]);
  const { id } = line.record;
  await setMany(
    [
      [`game:${id}`, line.record],
      [`summary:${id}`, { ...summarise(line), company: undefined }],
    ],
    database,
  );
  expect((await knownPeople()).sort()).toEqual(['Ada', 'Bo']);
  const scans = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  await knownPeople();
  expect(scans.mock.calls.map(([range]) => (range as IDBKeyRange).lower)).toEqual(['company:']);
  scans.mockRestore();
  expect((await table())[0]).toEqual([1, 'Ada', 1, 1]);
});

test('people are offered once, the latest first, until their games are deleted', async () => {
  const older = game(asking, ['ada', 'Bo', '']);
  await importLines(older, game(asking, ['Ada', 'Player 2', BOT], '2027-03-06T20:00'));
  await rememberSetup(specOf('go-access'), { options: { seats: 2 }, seats: [player('Cy'), player(BOT)] });
  expect(await knownPeople()).toEqual(['Ada', 'Bo', 'Cy']);
  await deleteGames([older.record.id]);
  expect(await knownPeople()).toEqual(['Ada', 'Cy']);
});

test.each([
  [[BOT, 'Ada', ''], 'Bo', [BOT, 'Ada', 'Bo']],
  [['Ada', BOT, BOT], 'Bo', ['Ada', 'Bo', BOT]],
  [['Ada', 'BO'], 'Bo', ['Ada', '']],
  [['Ada', 'Cy'], 'Bo', ['Ada', 'Cy']],
])('at %j, a tap on %s leaves %j', (before, name, after) => {
  expect(withNameToggled(before.map(player), name)).toEqual(after.map(player));
});
