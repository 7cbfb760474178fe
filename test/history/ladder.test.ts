import 'fake-indexeddb/auto';
import { clear } from 'idb-keyval';
import { beforeEach, describe, expect, test } from 'vitest';
import { makeGameLink } from '../../src/app/game-link';
import { parseLink } from '../../src/app/links';
import {
  characterPlayer,
  lastSetup,
  rememberSetup,
  seatsAgainst,
  setupAgainst,
  setupForPeople,
} from '../../src/app/players';
import { CHARACTERS } from '../../src/engine/cast';
import { specOf } from '../../src/games/catalog';
import { deleteGames, restoreGames } from '../../src/history/deleting';
import { ladderOf, nextRival } from '../../src/history/ladder';
import { loadHistory } from '../../src/history/summaries';
import { type Line, newLine, readLine, summarise } from '../../src/host/line';
import { outcomesAgainst } from '../../src/host/rivals';
import { database, transact } from '../../src/storage/database';
import { beatenRivals, putEntry } from '../../src/storage/games';
import type { SavedGame } from '../../src/storage/record';
import { hostFor, person, sit } from '../host/support';
import { playedLine } from '../support/games';

const YOU = person('You');
const [A, B, C] = CHARACTERS.map((character) => characterPlayer(character));

describe('the outcome against each character', () => {
  test.each([
    ['goes by the scores', 'input-output', [YOU, A, B, C], [3], [9, 5, 9, 20], { A: 'won', B: 'drawn', C: 'lost' }],
    ['puts a winner with few books ahead', 'go-access', [YOU, A, B], [0], [1, 4, 0], { A: 'won', B: 'won' }],
    ['puts a winner ahead of more books', 'go-access', [YOU, A, B], [1], [4, 1, 0], { A: 'lost', B: 'won' }],
    ['is the worst, for one in two seats', 'input-output', [A, YOU, A], [0], [9, 5, 1], { A: 'lost' }],
    ['is lost by one who went broke', 'input-output', [YOU, A, B], [2], [0, 0, 9], { A: 'lost', B: 'lost' }],
    ['leaves a partner out', 'lan', [YOU, A, C, B], [0, 2], [9, 5, 9, 5], { A: 'won', B: 'won' }],
    ['is nobody’s among several people', 'input-output', [YOU, A, person('Bob')], [0], [9, 5, 1], undefined],
  ] as const)('%s', (_, game, seats, winners, scores, expected) => {
    expect(outcomesAgainst({ game, seats: [...seats], givenUp: false }, winners, scores)).toEqual(expected);
  });

  test('is a loss in a game given up while ahead', () => {
    expect(outcomesAgainst({ game: 'hexadecimal', seats: [YOU, A], givenUp: true }, [], [9, 1])).toEqual({ A: 'lost' });
  });
});

test.each([
  ['input-output', { seats: 2 }, 'F', ['You', 'CEO']],
  ['go-access', { seats: 5 }, 'C', ['You', 'Beta', 'Cys', 'Alpha', 'Dev']],
  ['go-access', { seats: 6 }, 'A', ['You', 'Beta', 'Cys', 'Alpha', 'Dev', 'Exec']],
  ['lan', {}, 'E', ['You', 'Exec', 'Modem', 'Dev']],
] as const)(
  'a table of %s against a rival seats the characters nearest on the ladder',
  (game, options, rival, names) => {
    expect(seatsAgainst(specOf(game), options, rival).map(({ name }) => name)).toEqual(names);
  },
);

test('a rubber that is ended early, however far ahead, beats nobody', async () => {
  const { record } = await playedLine('lan', 1, 10_000);
  const firstHand = record.moves.slice(
    0,
    record.moves.findIndex((move) => ['next', 'quit'].includes(move)),
  );
  const moves = [...firstHand, 'quit'];
  for (const seats of [
    [YOU, A, B, C],
    [A, YOU, B, C],
  ]) {
    const summary = summarise(await newLine({ ...record, seats, moves, cursor: moves.length }));
    expect(summary.status).not.toBe('playing');
    expect(summary.rivals).toBeUndefined();
  }
});

test('playing a rival forgets neither the player’s name nor the people', async () => {
  const spec = specOf('go-access');
  const options = { seats: 2 };
  await rememberSetup(spec, { options, seats: [person('Ada'), person('Bo')] });
  expect(setupAgainst(spec, 'A').seats.map(({ name }) => name)).toEqual(['You', 'Alpha']);
  await rememberSetup(spec, { options, seats: [A, person('Cy')] });
  await rememberSetup(spec, setupAgainst(spec, 'B'));
  expect(lastSetup(spec).seats.map(({ name }) => name)).toEqual(['Cy', 'Beta']);
  expect(setupForPeople(spec).seats.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
});

test('the next rival is the one above the best who has been beaten', () => {
  expect([nextRival([]), nextRival(['A']), nextRival(['A', 'D']), nextRival(['F'])]).toEqual(['A', 'B', 'E', 'F']);
});

describe('the stored ladder', async () => {
  const { record } = await playedLine('go-access', 3, 10_000, { seats: 2 });
  const finished = await newLine(record);
  const [winner] = finished.rules.winners(finished.states.at(-1))!;
  const game = (id: string, hasWon: boolean, change: Partial<SavedGame> = {}): Line => ({
    ...finished,
    record: { ...finished.record, id, seats: (winner === 0) === hasWon ? [YOU, B] : [B, YOU], ...change },
  });
  const store = (...lines: Line[]) =>
    transact((records) =>
      lines.forEach((line) => putEntry(records, { record: line.record, summary: summarise(line) })),
    );
  const rungOfB = async () => ladderOf('go-access', (await loadHistory()).games)[1];
  beforeEach(() => clear(database));

  test('counts every finished game, and is climbed only without help', async () => {
    await store(game('lost', false), game('helped', true, { assisted: true }), game('open', true, { cursor: 3 }));
    expect(await rungOfB()).toEqual({ character: 'B', won: 1, drawn: 0, lost: 1, isBeaten: false });
    expect(await beatenRivals('go-access')).toEqual([]);
    await store(game('won', true));
    expect(await rungOfB()).toMatchObject({ won: 2, isBeaten: true });
    expect([await beatenRivals('go-access'), await beatenRivals('lan')]).toEqual([['B'], []]);
  });

  test('follows a deletion, and its undoing', async () => {
    await store(game('won', true));
    const deleted = await deleteGames(['won']);
    expect(await beatenRivals('go-access')).toEqual([]);
    await restoreGames(deleted);
    expect(await beatenRivals('go-access')).toEqual(['B']);
  });

  test('a link carries the characters, and one that does not match its level is refused', async () => {
    const { record } = game('won', true, { seats: [YOU, { ...B, name: 'Beta' }] });
    const link = makeGameLink({ ...record, at: 0 });
    expect(parseLink(link)).toMatchObject({ seats: record.seats });
    expect(parseLink(link.toLowerCase().replace(/moves=.*|length=\d+/g, 'length=0'))).toMatchObject({
      seats: [{}, { character: 'B' }],
    });
    expect(parseLink(link.replace('character=1.B', 'character=1.F')).to).toBe('nowhere');
    expect((await readLine({ ...record, seats: [{ ...YOU, character: 'A' }, B] })).ok).toBe(false);
  });
});

test('a host plays a character in its own style, and a hand left to the strong bot is assisted', async () => {
  const host = hostFor(await newLine({ game: 'lan', deal: 1, seats: [A, YOU, B, C] }));
  expect(host.now.unasked).toMatchObject({ level: 'easy', style: { boldness: -0.8 } });
  const { client, ask } = await sit(host);
  expect([client.characters, host.record.assisted]).toEqual([['A', null, 'B', 'C'], false]);
  await ask('handOver');
  expect(host.record.assisted).toBe(true);
});
