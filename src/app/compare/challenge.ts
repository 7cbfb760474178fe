// A challenge is a finished game in one word. Links that have been sent depend on its form: see docs/formats.md.
import { CHARACTERS } from '../../engine/cast';
import { ONLOOKER } from '../../engine/game';
import { hashPair } from '../../engine/random';
import { checkOptions } from '../../engine/spec';
import { specOf } from '../../games/catalog';
import { type Line, newLine } from '../../host/line';
import { ownSeat, peopleOf } from '../../host/turns';
import { resultOf } from '../../compare/result';
import { grouped } from '../../engine/words';
import { excessOf, MOST_MOVES } from '../../storage/limits';
import { wellNamed } from '../../storage/names';
import { LONGEST_CHALLENGE, type Player, PLAYER_KINDS, type SavedGame } from '../../storage/record';
import { type DealLink, makeDealLink } from '../links';
import { packMoves, unpackMoves } from '../packing/moves';
import { characterPlayer } from '../players';

/** No move starts with either. */
const [LETTER, TAKE_OVER] = ['@', '='];

/** Options at their defaults are left out, so that a game can be given new ones. */
function sealOf({ game, deal, options: given }: DealLink): string {
  const options = checkOptions(specOf(game), given);
  const chosen = specOf(game).options.filter(({ name, choices }) => options[name] !== choices[0].value);
  const text = [game, deal, ...chosen.map(({ name }) => `${name}=${options[name]}`).sort()].join();
  return [...text].reduce((hash, letter) => hashPair(hash, letter.charCodeAt(0)), 0).toString(36);
}

/** Of a game with one person in it. */
export function makeChallenge(record: SavedGame): string {
  const { seats, moves, cursor, standIns, assisted, daily = '' } = record;
  const own = ownSeat(record);
  const { name } = wellNamed(seats)[own];
  const words = [
    sealOf(record),
    seats.map(({ kind, character }) => character ?? kind[0]).join(''),
    assisted ? 'a' : '',
    daily,
    ...[...(name === 'You' ? '' : name)].map((letter) => LETTER + letter.codePointAt(0)?.toString(36)),
    ...standIns.flatMap(({ seat, by, from }) => (by === own && seat !== own && from <= cursor ? TAKE_OVER + from : [])),
    ...moves.slice(0, cursor),
  ];
  const packed = packMoves(words);
  return `${packed.length}-${words.length.toString(36)}-${packed}`;
}

export const makeChallengeLink = (record: SavedGame): string =>
  `${makeDealLink({ ...record, seat: ownSeat(record) })}&challenge=${makeChallenge(record)}`;

function playerOf(letter: string, name: string): Player {
  const character = CHARACTERS.find((one) => one === letter);
  const kind = PLAYER_KINDS.find((one) => one[0] === letter);
  if (character) return characterPlayer(character);
  if (!kind) throw new RangeError('It has a player that cannot be read.');
  return { kind, name: kind === 'person' ? name : '' };
}

async function lineOf({ game, deal, options }: DealLink, words: readonly string[]): Promise<Line> {
  const [seal, players = '', help, daily, ...rest] = words;
  if (seal !== sealOf({ game, deal, options })) throw new RangeError('It was made for another deal or other options.');
  const marked = (mark: string): string[] => rest.flatMap((word) => (word[0] === mark ? word.slice(1) : []));
  const name = marked(LETTER).map((code) => String.fromCodePoint(parseInt(code, 36)));
  const seats = [...players].map((letter) => playerOf(letter, name.join('').trim() || 'Challenger'));
  if (peopleOf({ seats }).length !== 1) throw new RangeError('It must have one person in it.');
  const moves = rest.filter((word) => word[0] !== LETTER && word[0] !== TAKE_OVER);
  const line = await newLine({ game, deal, options, seats, moves, daily, assisted: help !== '' });
  const { rules, record, states } = line;
  const own = ownSeat(record);
  const excess = excessOf({ standIns: marked(TAKE_OVER) });
  if (excess) throw new RangeError(excess);
  const standIns = marked(TAKE_OVER)
    .map(Number)
    .map((from) => {
      const open = from in states ? rules.takeOver?.(rules.view(states[from], ONLOOKER)) : undefined;
      if (open?.by !== own) throw new RangeError('It has its sender playing another seat’s cards.');
      return { ...open, from };
    });
  const givenUp = resultOf(line, own).status === 'playing';
  return { ...line, record: { ...record, seats: wellNamed(seats), standIns, givenUp } };
}

/** The challenger's game, replayed by the rules. Throws a RangeError that says how the challenge is spoilt. */
export async function readChallenge(link: DealLink, challenge: string): Promise<Line> {
  const [, size, count = '', packed = ''] = /^(\d{1,7})-([\da-z]{1,7})-(.*)/.exec(challenge) ?? [];
  const length = parseInt(count, 36);
  if (challenge.length > LONGEST_CHALLENGE || length > MOST_MOVES)
    throw new RangeError(
      `The challenge is too long: the limits are ${grouped(LONGEST_CHALLENGE)} characters and ${grouped(MOST_MOVES)} moves.`,
    );
  if (!size || packed.length < Number(size))
    throw new RangeError('The challenge is cut off or altered: its end is missing. Ask for the whole link.');
  const words = unpackMoves(packed, length);
  return lineOf(link, words).catch((error: unknown) => {
    throw error instanceof RangeError ? new RangeError(`The challenge has been altered. ${error.message}`) : error;
  });
}
