import { describe, expect, test } from 'vitest';
import { accept, refuse, type Game } from '../../src/engine/game';
import { pick, seededRandom } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { shorten } from '../../src/engine/shorten';

/** A walk round a ring of 12 rooms. The door out, in room 0, needs the key from room 3. The lamp must end up off. */
interface Walk {
  room: number;
  key: boolean;
  lamp: boolean;
  crouching: boolean;
  out: boolean;
  history?: number;
}
const START: Walk = { room: 0, key: false, lamp: false, crouching: false, out: false };
const EFFECTS: Record<string, (walk: Walk) => Partial<Walk> | false> = {
  on: ({ room }) => ({ room: (room + 1) % 12 }),
  back: ({ room }) => ({ room: (room + 11) % 12 }),
  wait: () => ({}),
  switch: ({ lamp }) => ({ lamp: !lamp }),
  crouch: ({ crouching }) => !crouching && { crouching: true },
  stand: ({ crouching }) => crouching && { crouching: false },
  take: ({ room, key }) => room === 3 && !key && { key: true },
  leave: ({ room, key, lamp, crouching }) => room === 0 && key && !lamp && !crouching && { out: true },
};
const game: Game<Walk, Walk> = {
  start: () => START,
  toAct: ({ out }) => (out ? undefined : 0),
  view: (walk) => walk,
  moves: (walk) => Object.keys(EFFECTS).filter((move) => !walk.out && EFFECTS[move](walk)),
  play(walk, move) {
    if (!game.moves(walk).includes(move)) return refuse('Not now.');
    const history = walk.history === undefined ? {} : { history: walk.history + 1 };
    return accept({ ...walk, ...EFFECTS[move](walk), ...history });
  },
  scores: () => [0],
  winners: ({ out }) => (out ? [0] : undefined),
};

const line = (text: string) => text.trim().split(' ');
const BEST = line('on on on take back back back leave');
const ROUND = 'on '.repeat(12);

function wins(moves: string[]) {
  const replayed = replay(game, START, moves);
  return replayed.ok && replayed.states[moves.length].out;
}

describe('shorten', () => {
  test.each([
    ['keeps a line with nothing to spare', BEST.join(' ')],
    ['drops moves that do nothing', 'wait on on wait on take back back back wait leave'],
    ['cuts a loop', `on on ${ROUND}on take back back back leave`],
    ['cuts a there-and-back, however far apart', 'crouch on on on take back back back stand leave'],
    ['cuts two moves that cancel out, though each is legal alone', 'on on switch on take switch back back back leave'],
  ])('%s', (_, moves) => {
    expect(shorten(game, START, line(moves))).toEqual(BEST);
  });

  test('finds loops by the given key where a state records its history', () => {
    const moves = line(`${ROUND}${BEST.join(' ')}`);
    const keyOf = (walk: Walk) => JSON.stringify({ ...walk, history: 0 });
    expect(shorten(game, { ...START, history: 0 }, moves, keyOf)).toEqual(BEST);
  });

  test('still wins when the key takes different positions for the same', () => {
    expect(shorten(game, START, BEST, ({ room }) => String(room))).toEqual(BEST);
  });

  test('leaves no move of a long random win that can be left out', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const random = seededRandom(seed);
      const moves: string[] = [];
      for (let walk = START; !walk.out;) {
        moves.push(pick(game.moves(walk), random));
        walk = { ...walk, ...EFFECTS[moves.at(-1)!](walk) };
      }
      const short = shorten(game, START, moves);
      expect(wins(short)).toBe(true);
      expect(short.filter((_, index) => wins(short.toSpliced(index, 1)))).toEqual([]);
    }
  });

  test('a game that is already won needs no move', () => {
    expect(shorten(game, { ...START, out: true }, [])).toEqual([]);
  });

  test('refuses a line that is not legal or does not win', () => {
    expect(() => shorten(game, START, ['on', 'take'])).toThrow('Move 2 (take) is not legal');
    expect(() => shorten(game, START, ['on'])).toThrow('does not win');
  });
});
