import 'fake-indexeddb/auto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { clear, set } from 'idb-keyval';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalog';
import { LARGEST_BACKUP, readBackup } from '../../src/history/backup-file';
import { exportBackup, type Part } from '../../src/history/export';
import { importBackup, type Progress } from '../../src/history/import';
import { loadHistory } from '../../src/history/summaries';
import { database, entriesUnder } from '../../src/storage/database';
import { currentSummaries, storedRecord } from '../../src/storage/games';
import { MOST_MOVES } from '../../src/storage/limits';
import { changeSettings, loadSettings, readSettings, settings } from '../../src/storage/settings';
import { readSetups } from '../../src/storage/setups';
import { backupText } from '../support/backups';
import { playedLine } from '../support/games';

const lines = await Promise.all(GAMES.map(({ id }) => playedLine(id, 9, 10)));
const games = lines.map(({ record }) => ({
  ...record,
  revision: 1,
  seats: record.seats.with(0, { name: 'Zoë 🂡', kind: 'person' }),
}));
const solohex = games[1];
const backup = { settings: { theme: 'dark', pace: 'slow' }, games, setAside: { 'x@1': 'junk' } };
const text = backupText(backup);
/** As the first release wrote it, with its letters unescaped. */
const unescaped = JSON.stringify(JSON.parse(text), null, 1);

const fileOf = (content: string | Uint8Array | Blob, name = 'backup.json') => new File([content as BlobPart], name);
const read = (content: string | Uint8Array) => readBackup(fileOf(content));
const importText = (content: string) => importBackup([fileOf(content)]);
const importGames = (...some: unknown[]) => importText(backupText({ games: some }));
const draws = (count: number) => ({ ...solohex, moves: Array(count).fill('draw'), cursor: count });
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

async function exported(partBytes?: number) {
  const parts: Part[] = [];
  for await (const part of exportBackup(undefined, partBytes)) parts.push(part);
  return parts;
}
const filesOf = (parts: Part[]) => parts.map(({ content, name }) => fileOf(content, name));

const reordered = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

beforeEach(async () => {
  await clear(database);
  await loadSettings();
});

describe('the file', () => {
  test('is plain ASCII', () => expect(text).toMatch(/^[\n -~]*$/));

  test.each([
    ['as written', text],
    ['with its letters unescaped', unescaped],
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with other indentation and key order', JSON.stringify(JSON.parse(text), reordered, '\t')],
    ['saved again as Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads the same %s', async (_, content) => expect(await read(content)).toMatchObject({ ok: true, value: backup }));

  test('may have a name with the replacement character in it', async () => {
    const result = await read(unescaped.replaceAll('ë', '\ufffd'));
    expect(result.ok && result.value.games[0]).toMatchObject({ seats: [{ name: 'Zo\ufffd 🂡' }] });
  });

  test('may be larger than the first release could import', async () => {
    expect(await read(text + ' '.repeat(53e6))).toMatchObject({ ok: true, value: backup });
  });

  const [before, after] = unescaped.split('junk');
  const strayByte = Buffer.concat([Buffer.from(before), Buffer.from([0xe9]), Buffer.from(after)]);
  test.each([
    ['cut off', text.slice(0, -40), /cut off/],
    ['cut off within a letter', Buffer.from(unescaped).subarray(0, Buffer.from(unescaped).indexOf('ë') + 1), /cut off/],
    ['empty', '', /empty/],
    ['another program’s JSON', '{"name":"nibble","games":[]}', /not a Nibble backup/],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a Nibble backup/],
    ['copied with a chat’s code fence', `\`\`\`json\n${text}\`\`\``, /other text round it/],
    ['zipped', new Uint8Array([0x50, 0x4b, 3, 4, 20, 0]), /Unzip it/],
    ['gzipped', gzipSync(text), /Unzip it/],
    ['from a newer release', '{"app":"nibble","format":2}', /newer release/],
    ['without its games', '{"app":"nibble","format":1}', /“games”/],
    ['in UTF-16LE with no mark', Buffer.from(text, 'utf16le'), /UTF-16 with no byte-order mark/],
    ['in UTF-16BE with no mark', Buffer.from(text, 'utf16le').swap16(), /UTF-16 with no byte-order mark/],
    ['in Windows-1252', Buffer.from(unescaped.replaceAll('🂡', ''), 'latin1'), /not UTF-8, and may be Windows-1252/],
    ['in UTF-8 but for one byte', strayByte, new RegExp(`line ${before.split('\n').length} is not UTF-8`)],
  ])('is refused when %s', async (_, content, reason) => {
    expect(await read(content)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });

  test('is refused past the largest size', async () => {
    const huge = Object.defineProperty(fileOf(text), 'size', { value: LARGEST_BACKUP + 1 });
    expect(await readBackup(huge)).toEqual({ ok: false, reason: expect.stringMatching(/over 512 MB/) });
  });

  test('any bytes give a backup or a clear refusal', async () => {
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(30), fc.string())
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json(), spliced), async (content) => {
      const result = await read(content);
      if (!result.ok) return void expect(result.reason).toMatch(/^That .*\.$/s);
      const { added, advanced, known, refused } = await importBackup([fileOf(content)]);
      expect(added + advanced + known + refused).toBe(result.value.games.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

describe('importing', () => {
  test('brings everything in, and adds nothing the second time', async () => {
    expect(await importText(text)).toEqual({
      added: games.length,
      advanced: 0,
      known: 0,
      refused: 0,
      tries: 0,
      files: 1,
      problems: [],
    });
    expect(await importText(text)).toMatchObject({ added: 0, advanced: 0, known: 6, refused: 0 });
    const [part, ...more] = await exported();
    expect([part, more]).toMatchObject([{ name: expect.stringMatching(/^nibble-[\d-]+$/), games: 6, whole: true }, []]);
    const written = JSON.parse(await part.content.text());
    expect(written.games).toEqual(expect.arrayContaining(games));
    expect(written).toMatchObject({
      games: { length: games.length },
      settings: backup.settings,
      setAside: backup.setAside,
    });
  });

  test('reports a bad game, and lets the rest in', async () => {
    expect(await importGames(games[0], { ...solohex, moves: ['x'], cursor: 0 }, games[2])).toMatchObject({
      added: 2,
      problems: [expect.stringMatching(/^Game 2: Move 1 \(x\) is not legal/)],
    });
  });

  test('names a bad file, and lets the others in', async () => {
    expect(await importBackup([fileOf('hello', 'notes.txt'), fileOf(text)])).toMatchObject({
      added: games.length,
      problems: ['notes.txt: That file is not a Nibble backup.'],
    });
  });

  const copy = (length: number, cursor: number, updatedAt: number) => ({ ...draws(length), cursor, updatedAt });
  test.each([
    ['played further', copy(4, 4, 1), copy(10, 10, 2), 10, 10],
    ['played further, though the other was opened since', copy(4, 4, 2), copy(10, 10, 1), 10, 10],
    ['redone', copy(10, 4, 1), copy(10, 10, 2), 10, 10],
    ['redone, with no later time', copy(10, 4, 1), copy(10, 10, 1), 10, 10],
    ['undone', copy(10, 10, 1), copy(10, 9, 2), 10, 9],
    ['played further and then restarted', copy(4, 4, 1), copy(10, 0, 2), 10, 0],
    ['given up', copy(10, 10, 2), { ...copy(10, 10, 1), givenUp: true }, 10, 10],
  ])('keeps the copy that was %s, whichever comes first', async (_, behind, ahead, length, cursor) => {
    const kept = { cursor, moves: { length }, givenUp: ahead.givenUp };
    await importGames(behind);
    expect(await importGames(ahead)).toMatchObject({ added: 0, advanced: 1 });
    expect(await importGames(behind, ahead)).toMatchObject({ added: 0, advanced: 0, known: 2 });
    expect(await storedRecord(solohex.id)).toMatchObject(kept);
    expect((await loadHistory()).games).toMatchObject([{ cursor }]);
  });

  test('keeps the moves that could be redone here', async () => {
    await importGames(copy(12, 3, 1));
    await importGames(copy(10, 10, 2));
    expect(await storedRecord(solohex.id)).toMatchObject({ cursor: 10, moves: { length: 12 } });
  });

  test('never takes a result out of the history, and brings one in', async () => {
    const { record: finished } = await playedLine('go-access', 9, 10_000);
    const undone = { ...finished, cursor: 3, updatedAt: finished.updatedAt + 1 };
    await importGames(undone);
    expect(await importGames(finished)).toMatchObject({ advanced: 1 });
    expect(await importGames(undone)).toMatchObject({ known: 1 });
    expect((await loadHistory()).games).toMatchObject([{ cursor: finished.cursor }]);
  });

  test('keeps both where they went different ways, once', async () => {
    await importGames(solohex);
    expect([await importGames(draws(30)), await importGames(draws(30))]).toMatchObject([{ added: 1 }, { added: 0 }]);
    expect((await loadHistory()).games.map(({ cursor }) => cursor).sort()).toEqual([10, 30]);
  });

  test('offers to resume the game that came in, and not the finished one whose id it had', async () => {
    await importGames({ ...solohex, givenUp: true });
    await importGames(draws(30));
    expect(await currentSummaries()).toMatchObject([{ status: 'playing', cursor: 30 }]);
  });

  test('offers to resume the latest game of all the files', async () => {
    const files = [1, 3, 2].map((time) =>
      fileOf(backupText({ games: [{ ...copy(time, time, time), id: `g${time}` }] })),
    );
    await importBackup(files);
    expect(await currentSummaries()).toMatchObject([{ id: 'g3' }]);
  });

  test.each([1, -1])(
    'does not offer to resume a game that another of the files has ended (order %i)',
    async (order) => {
      const older = backupText({ games: [{ ...copy(2, 2, 1), id: 'waiting' }, copy(4, 4, 2)] });
      const newer = backupText({ games: [{ ...copy(4, 4, 3), givenUp: true }] });
      await importBackup((order > 0 ? [older, newer] : [newer, older]).map((one) => fileOf(one)));
      expect(await currentSummaries()).toMatchObject([{ id: 'waiting' }]);
    },
  );

  test('counts a refused game in its progress', async () => {
    const progress: Progress[] = [];
    await importBackup([fileOf(backupText({ games: [games[0], 'junk'] }))], (at) => progress.push(at));
    expect(progress).toEqual([{ file: 1, done: 2, total: 2 }]);
  });
});

test.each([
  [{}, true],
  [{ fourColour: false }, true],
  [{ fourColour: true }, true],
  [{ fourColour: false, bridgeFourColour: true }, true],
  [{ fourColour: true, bridgeFourColour: false }, false],
])('with %j chosen, LAN has four colours: %s', async (chosen, expected) => {
  await changeSettings(chosen);
  await loadSettings();
  expect(settings.value.bridgeFourColour).toBe(expected);
});

describe('the settings of a backup', () => {
  test('bring LAN’s choices, but an older backup’s default colours are no choice', async () => {
    await importText(backupText({ settings: { fourColour: false } }));
    expect(settings.value).toMatchObject({ bridge: false, bridgeFourColour: true });
    await importText(backupText({ settings: readSettings({ bridge: true, bridgeFourColour: false }) }));
    expect(settings.value).toMatchObject({ bridge: true, bridgeFourColour: false });
  });

  /** A backup lists every setting, chosen or not. */
  test('one that is damaged takes its default, and leaves the others alone', async () => {
    const damaged = { theme: 'puce', sound: 0, aids: { a: 1, b: true }, lessonsOffered: 'lan', setups: { lan: 7 } };
    await importText(backupText({ settings: { ...damaged, pace: 'slow' } }));
    expect(settings.value).toEqual({ ...readSettings({}), aids: { b: true }, pace: 'slow' });
    await changeSettings({ setups: damaged.setups });
    expect(readSetups()).toEqual({});
  });

  const importSettings = (chosen: object) => importText(backupText({ settings: readSettings(chosen) }));

  test('leave those that were chosen here, even at their default', async () => {
    await changeSettings({ theme: 'auto', aids: { alwaysAnte: false } });
    await importSettings({ theme: 'dark', pace: 'slow', aids: { alwaysAnte: true, forcedCards: true } });
    expect(settings.value).toMatchObject({
      theme: 'auto',
      pace: 'slow',
      aids: { alwaysAnte: false, forcedCards: true },
    });
  });

  test('come in after those of another backup', async () => {
    await importSettings({ theme: 'dark', pace: 'slow', deals: 'any', aids: { a: true }, lessonsOffered: ['lan'] });
    await changeSettings({ deals: 'easy' });
    await importSettings({
      theme: 'light',
      sound: false,
      deals: 'hard',
      aids: { b: true },
      lessonsOffered: ['bisley'],
    });
    expect(settings.value).toEqual(
      readSettings({
        ...{ theme: 'light', pace: 'slow', sound: false, deals: 'easy' },
        ...{ aids: { a: true, b: true }, lessonsOffered: ['lan', 'bisley'] },
      }),
    );
  });
});

describe('a backup in several files', () => {
  const many = Array.from({ length: 600 }, (_, index) => ({ ...games[index % 6], id: `copy-${index}` }));
  const PART_BYTES = 100_000;

  test('holds everything once, and comes back in any order', async () => {
    await importText(backupText({ ...backup, games: many }));
    const [stored, chosen] = [await entriesUnder('game:'), settings.value];
    const parts = await exported(PART_BYTES);
    expect(parts.length).toBeGreaterThan(2);
    expect(Math.max(...parts.map(({ content }) => content.size))).toBeLessThan(PART_BYTES * 1.02);
    expect(parts.at(-1)).toMatchObject({ games: 600, last: true, name: expect.stringMatching(/-part-\d$/) });

    await clear(database);
    const imported = await importBackup(filesOf(parts).reverse());
    expect(imported).toMatchObject({ added: 600, known: 0, problems: [], missingPart: undefined });
    expect(await entriesUnder('game:')).toEqual(stored);
    expect([await entriesUnder('aside:'), settings.value]).toEqual([[['x@1', 'junk']], chosen]);
  });

  test('is known to lack a part', async () => {
    await importGames(...many);
    const files = filesOf(await exported(PART_BYTES));
    for (const index of files.keys())
      expect(await importBackup(files.toSpliced(index, 1))).toMatchObject({ missingPart: index + 1 });
  });
});

describe('the limits', () => {
  test.each([
    ['moves', JSON.stringify(draws(MOST_MOVES + 1)), 'It has 100,001 moves, and the limit is 100,000.'],
    [
      'automatic moves',
      JSON.stringify({ ...solohex, automatic: Array(MOST_MOVES + 1).fill(0) }),
      'Its “automatic” has 100,001 entries, and the limit is 100,000.',
    ],
    [
      'depth',
      JSON.stringify(solohex).replace('"screen":{}', `"screen":{"order":${nested(100_000)}}`),
      'Its “screen” is nested deeper than the limit of 32 levels.',
    ],
    [
      'the screen’s size',
      JSON.stringify({ ...solohex, screen: { a: 'x'.repeat(100_000) } }),
      'Its “screen” has 100,008 characters, and the limit is 100,000.',
    ],
  ])('refuse a game by its %s, and let the rest in', async (_, game, reason) => {
    const imported = await importText(backupText({ games: [games[0], '?', games[2]] }).replace('"?"', game));
    expect(imported).toMatchObject({ added: 2, refused: 1, problems: [`Game 2: ${reason}`] });
  });

  test('let in a game of the most moves', async () => {
    expect(await importGames(draws(MOST_MOVES))).toMatchObject({ added: 1 });
  });

  test('keep nesting in the rest of a file from stopping its import', async () => {
    const deep = backupText({
      games: [{ ...solohex, extra: '?' }],
      setAside: { a: '?', b: 1 },
      settings: { sound: false, x: '?' },
    });
    expect(await importText(deep.replaceAll('"?"', nested(100_000)))).toMatchObject({
      added: 1,
      problems: ['The damaged record “a” is nested deeper than the limit of 32 levels.'],
    });
    expect([await entriesUnder('aside:'), settings.value.sound]).toEqual([[['b', 1]], false]);
  });

  test('do not keep what the first release stored past them out of a backup', async () => {
    const [long, deep] = [draws(MOST_MOVES + 1), { ...solohex, screen: { a: JSON.parse(nested(50)) } }];
    await Promise.all([set('game:long', long, database), set('game:deep', deep, database)]);
    const files = filesOf(await exported());
    await clear(database);
    expect(await importBackup(files)).toMatchObject({ problems: [] });
    expect(Object.fromEntries(await entriesUnder('aside:'))).toEqual({ long, deep: JSON.stringify(deep) });
  });
});
