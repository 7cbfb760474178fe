import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { clear } from 'idb-keyval';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalog';
import { type Backup, LARGEST_BACKUP, makeBackup, readBackup } from '../../src/history/backup-file';
import { collectBackup } from '../../src/history/export';
import { importBackup } from '../../src/history/import';
import { loadHistory } from '../../src/history/summaries';
import { database } from '../../src/storage/database';
import { currentSummaries } from '../../src/storage/games';
import { changeSettings, settings } from '../../src/storage/settings';
import { playedLine } from '../support/games';

const lines = await Promise.all(GAMES.map(({ id }) => playedLine(id, 9, 10)));
const games = lines.map(({ record }) => ({
  ...record,
  revision: 1,
  seats: record.seats.with(0, { name: 'Zoë', kind: 'person' }),
}));
const backup: Backup = { settings: { theme: 'dark', pace: 'slow' }, games, setAside: { 'x@1': 'junk' } };
const text = makeBackup(backup, new Date(0));
const read = (content: string | Uint8Array) => readBackup(new Blob([content as BlobPart]));
const only = (...some: unknown[]): Backup => ({ games: some, setAside: {} });

const reordered = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe('the file', () => {
  test.each([
    ['as written', text],
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with other indentation and key order', JSON.stringify(JSON.parse(text), reordered, '\t')],
    ['in UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in UTF-16LE with no mark', Buffer.from(text, 'utf16le')],
    ['in UTF-16BE with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads the same %s', async (_, content) => expect(await read(content)).toMatchObject({ ok: true, value: backup }));

  test.each([
    ['cut off', text.slice(0, -40), /cut off/],
    ['empty', '', /empty/],
    ['another program’s JSON', '{"name":"nibble","games":[]}', /not a Nibble backup/],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a Nibble backup/],
    ['from a newer release', '{"app":"nibble","format":2}', /newer release/],
    ['without its games', '{"app":"nibble","format":1}', /“games”/],
    ['too large', new Uint8Array(LARGEST_BACKUP + 1), /over 50 MB/],
  ])('is refused when %s', async (_, content, reason) => {
    expect(await read(content)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });

  test('any bytes give a backup or a clear refusal', async () => {
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(30), fc.string())
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json(), spliced), async (content) => {
      const result = await read(content);
      if (!result.ok) return void expect(result.reason).toMatch(/^That .*\.$/s);
      const { added, advanced, known, refused } = await importBackup(result.value);
      expect(added + advanced + known + refused.length).toBe(result.value.games.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

describe('importing', () => {
  beforeEach(() => clear(database));

  test('brings everything in, and adds nothing the second time', async () => {
    expect(await importBackup(backup)).toEqual({ added: 6, advanced: 0, known: 0, refused: [] });
    expect(await importBackup(backup)).toEqual({ added: 0, advanced: 0, known: 6, refused: [] });
    const { backup: exported } = await collectBackup();
    expect(exported.games).toEqual(expect.arrayContaining(games));
    expect(exported).toMatchObject({ games: { length: 6 }, settings: backup.settings, setAside: backup.setAside });
  });

  test('reports a bad game, and lets the rest in', async () => {
    const imported = await importBackup(only(games[0], { ...games[1], moves: ['x'], cursor: 0 }, games[2]));
    expect(imported).toMatchObject({
      added: 2,
      refused: [expect.stringMatching(/^Game 2: Move 1 \(x\) is not legal/)],
    });
  });

  test('keeps whichever copy of a game was played further', async () => {
    const earlier = { ...games[1], moves: games[1].moves.slice(0, 4), cursor: 4 };
    await importBackup(only(earlier));
    expect(await importBackup(only(games[1]))).toMatchObject({ added: 0, advanced: 1 });
    expect(await importBackup(only(earlier))).toMatchObject({ added: 0, known: 1 });
    expect((await loadHistory()).games).toMatchObject([{ cursor: 10 }]);
  });

  test('does not double a game in which a move has since been undone', async () => {
    await importBackup(only({ ...games[1], cursor: 9 }));
    expect(await importBackup(only(games[1]))).toMatchObject({ added: 0, known: 1 });
  });

  test('keeps both where they went different ways, once', async () => {
    const other = { ...games[1], moves: Array(30).fill('draw'), cursor: 30 };
    await importBackup(only(games[1]));
    expect([await importBackup(only(other)), await importBackup(only(other))]).toMatchObject([
      { added: 1 },
      { added: 0 },
    ]);
    expect((await loadHistory()).games.map(({ cursor }) => cursor).sort()).toEqual([10, 30]);
  });

  test('offers to resume the game that came in, and not the finished one whose id it had', async () => {
    await importBackup(only({ ...games[1], givenUp: true }));
    await importBackup(only({ ...games[1], moves: Array(30).fill('draw'), cursor: 30 }));
    expect(await currentSummaries()).toMatchObject([{ status: 'playing', cursor: 30 }]);
  });

  test('counts a refused game in its progress', async () => {
    const progress: number[] = [];
    await importBackup(only(games[0], 'junk'), (done) => progress.push(done));
    expect(progress).toEqual([2]);
  });

  test('leaves the settings that were chosen here', async () => {
    await changeSettings({ theme: 'light' });
    await importBackup(backup);
    expect(settings.value).toMatchObject({ theme: 'light', pace: 'slow' });
  });
});
