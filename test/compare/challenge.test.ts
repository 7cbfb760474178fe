import { expect, test } from 'vitest';
import { makeChallenge, makeChallengeLink, readChallenge } from '../../src/app/compare/challenge';
import { parseLink } from '../../src/app/links';
import { packMoves, unpackMoves } from '../../src/app/packing/moves';
import { characterPlayer } from '../../src/app/players';
import { resultOf } from '../../src/compare/result';
import { ONLOOKER } from '../../src/engine/game';
import { GAMES } from '../../src/games/catalog';
import { readLine } from '../../src/host/line';
import { bot, person } from '../host/support';
import { playedGame, wonPatience } from './support';

async function opened(text: string) {
  const route = parseLink(text);
  if (route.to !== 'challenge') throw new Error(route.to === 'nowhere' ? route.reason : `It leads to ${route.to}.`);
  return readChallenge(route, route.challenge);
}

const seats = [characterPlayer('C'), bot('Cy'), person('Zoë & 李 🂡'), characterPlayer('A')];
const match = await playedGame('input-output', 4_000_000_000, { options: { hands: 4 }, seats });
const link = `https://example.org/nibble/${makeChallengeLink(match.record)}`;

test.each(GAMES)('a challenge at $name holds the whole game, and fits a message', async ({ id, seats }) => {
  const line = await (seats === 1 ? wonPatience(id, 1) : playedGame(id, 1));
  const hash = makeChallengeLink(line.record);
  const read = await opened(hash);
  expect(read.record.moves).toEqual(line.record.moves);
  expect(resultOf(read, 0)).toEqual(resultOf(line, 0));
  expect(hash.length).toBeLessThan(1500);
});

test('it keeps the seat, the rivals, the name, the day and the help, but no undone move', async () => {
  const record = { ...match.record, assisted: true, daily: '2027-02-28', cursor: 9, givenUp: true };
  const read = (await opened(makeChallengeLink(record))).record;
  expect(read.seats.map(({ kind, character }) => character ?? kind)).toEqual(['C', 'easy', 'person', 'A']);
  expect(read.seats[2].name).toBe('Zoë & 李 🂡');
  expect(read).toMatchObject({ assisted: true, daily: '2027-02-28', givenUp: true, moves: record.moves.slice(0, 9) });
});

test('a challenge that has been sent still opens', async () => {
  const { record } = await opened(
    '#/hexadecimal?deal=77&seats=3&hands=4&bits=128&saves=single&seat=1&challenge=50-9-NO3sfbf1U5lS1Xdewf27q9fV2nZIupgpOeMJhzweAGfzKmLM70',
  );
  expect(record).toMatchObject({ game: 'hexadecimal', deal: 77, moves: ['ante', 'sit'], assisted: true });
  expect(record.seats.map(({ name }) => name)).toEqual(['Beta', 'Ada', 'Modem']);
});

test('a release that knows no challenges reads the deal', () => {
  const { game, deal, options } = match.record;
  expect(parseLink(link.replace('challenge=', 'unknown='))).toEqual({ to: 'deal', game, deal, options, seat: 2 });
});

test.each([
  `Nibble · Input/Output · deal 4000000000\nWon · 200 bits\nCan you do better with the same cards?\n${link}`,
  `[try this](${link}), 100 bits!`,
  `${link}. Good luck`,
  `<${link.replaceAll('&', '&amp;')}>`,
  encodeURIComponent(link),
  `${link.slice(0, -20)}\u200b${link.slice(-20)}`,
  `${link}&utm_source=chat`,
  link.replace('input-output?deal', 'Input-Output?Deal').replace('challenge', 'Challenge'),
])('as it is pasted: %#', async (text) => {
  expect((await opened(text)).record.moves).toEqual(match.record.moves);
});

test('one that is cut off anywhere is named as such', async () => {
  for (let end = link.indexOf('challenge=') + 'challenge='.length; end < link.length; end++)
    await expect(opened(link.slice(0, end))).rejects.toThrow(/cut off/);
});

test('a changed letter, deal, option or game is named as such', async () => {
  const letters = Array.from({ length: 40 }, (_, step) => link.length - 12 - step * 2);
  const altered = [
    ...letters.map((at) => link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1)),
    link.replace('deal=4000000000', 'deal=4000000001'),
    link.replace('hands=4', 'hands=8'),
    link.replace('input-output', 'hexadecimal'),
  ];
  for (const text of altered) await expect(opened(text)).rejects.toThrow(/altered/);
});

/** The challenge with other words in it, well packed. */
function forged(challenge: string, change: (words: string[]) => string[]) {
  const [, count, text] = challenge.split('-');
  const words = change(unpackMoves(text, parseInt(count, 36)));
  return `${packMoves(words).length}-${words.length.toString(36)}-${packMoves(words)}`;
}

test.each<[(words: string[]) => string[], RegExp]>([
  [(words) => [...words, 'raise'], /not legal/],
  [(words) => words.with(1, 'pppp'), /one person/],
  [(words) => words.with(1, 'pn'), /2 players/],
  [(words) => words.with(1, 'pnnZ'), /player/],
  [(words) => [...words, '=0'], /another seat/],
  [(words) => [...words, ...Array(2001).fill('=0')], /the limit is 2,000/],
  [(words) => [...words, '@zzzzzz'], /altered/],
  [() => [], /altered/],
])('a forged one is refused with the cause: %#', async (change, cause) => {
  await expect(readChallenge(match.record, forged(makeChallenge(match.record), change))).rejects.toThrow(cause);
});

test('one past the limits is refused unread', async () => {
  for (const text of ['9-zzzzzz-abcdefghi', `9-9-${'a'.repeat(100_000)}`])
    await expect(readChallenge(match.record, text)).rejects.toThrow(/too long/);
});

test('dummy may have played for declarer', async () => {
  const { rules, record, states } = await playedGame('lan', 5, { hands: 4 });
  const from = states.findIndex((state) => rules.takeOver!(rules.view(state, ONLOOKER))?.by === 0);
  const standIns = [{ seat: 2, by: 0, from }];
  expect((await opened(makeChallengeLink({ ...record, standIns }))).record.standIns).toEqual(standIns);
});

test('a saved game keeps its challenge through JSON, as in a backup', async () => {
  const challenge = makeChallenge(match.record);
  const read = await readLine(JSON.parse(JSON.stringify({ ...match.record, challenge })));
  expect(read.ok && read.value.record.challenge).toBe(challenge);
});
