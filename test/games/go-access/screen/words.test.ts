import { describe, expect, it } from 'vitest';
import { namesOf } from '../../../../src/engine/words';
import { rules } from '../../../../src/games/go-access/rules';
import { cluesTo } from '../../../../src/games/go-access/screen/clues';
import { moodOf } from '../../../../src/games/go-access/screen/mood';
import { latestAsk } from '../../../../src/games/go-access/screen/traffic';
import { answer, noteOf, question } from '../../../../src/games/go-access/screen/words';
import { position } from '../position';

const NAMES = namesOf(['Me', 'Beta', 'Wilhelmina'], 0);
const START = position(['7c 2c key 9c', '7m 7t 2m 3c', '7r 4c 5c'], { draw: 'Ac Bc Cc Dc' });

function viewAfter(moves: string) {
  let state = START;
  for (const move of moves.split(' ')) {
    const played = rules.play(state, `ask:${move}`);
    if (!played.ok) throw new Error(played.reason);
    state = played.state;
  }
  return rules.view(state, 0);
}

it.each([
  ['1:7', 'Beta, got any 7s?', 'Yes, two.'],
  ['1:punch', 'Beta, got the Punch?', 'Go Access!'],
  ['2:7', 'Have you got any 7s?', 'Yes, here.'],
  ['1:9 0:2', 'Have you got any 2s?', 'Yes, here.'],
])('after %s, one says “%s” and the other “%s”', (moves, ...words) => {
  const ask = latestAsk(viewAfter(moves))!;
  expect([question(ask, NAMES), answer(ask)]).toEqual(words);
});

it.each([
  ['the latest first', '1:7 1:2 1:9', ['9', '2', '7']],
  ['each kind once', '1:7 1:2 1:7', ['7', '2']],
  ['none of a book that is laid', '1:2 1:7 2:7', ['2']],
  ['an ask that was refused', '1:9 0:3', ['9']],
  ['none of what was taken away', '2:2 0:2', []],
])('a note has %s', (_, moves, kinds) => {
  expect(cluesTo(viewAfter(moves), 0)).toEqual(kinds);
});

describe('a note', () => {
  it('is a whole sentence where there is room', () => {
    expect(noteOf(NAMES[1], ['7', 'worm'], { columns: 20, lines: 1 })).toEqual({
      lead: 'Beta has asked for',
      lines: ['7s, Worms'],
    });
    expect(noteOf(NAMES[0], ['key'], { columns: 20, lines: 1 })).toEqual({
      lead: 'You have asked for',
      lines: ['the Key'],
    });
  });

  it('leaves the name to the tag, and marks what does not fit', () => {
    expect(noteOf(NAMES[1], ['7', 'worm', 'hacker', 'B', 'jcl'], { columns: 13, lines: 2 })).toEqual({
      lead: 'has asked for',
      lines: ['7s, Worms,', 'Hackers, Bs…'],
    });
  });
});

it.each([
  ['1:2', [undefined, undefined, undefined]],
  ['1:7', [undefined, 'vexed', undefined]],
  ['2:7 1:7', ['pleased', 'vexed', undefined]],
])('the moods after %s', (moves, moods) => {
  expect([0, 1, 2].map((seat) => moodOf(viewAfter(moves), seat))).toEqual(moods);
});
