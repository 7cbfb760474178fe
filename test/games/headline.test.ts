import { expect, test } from 'vitest';
import type { Options } from '../../src/engine/game';
import { HEADLINE_ROOM, shortName } from '../../src/engine/headline';
import { isPatience } from '../../src/engine/spec';
import { type GameId, GAMES, loadGame } from '../../src/games/catalog';
import { playedGame } from '../compare/support';
import { headlinesOf } from '../support/headlines';
import { after } from '../support/play';
import { NAMES } from './betting/support';

test.each(GAMES.filter((spec) => !isPatience(spec)))(
  'every headline of $name is a sentence that fits',
  async ({ id }) => {
    const lines = await headlinesOf(id, 12);
    expect(lines.length).toBeGreaterThan(50);
    expect(lines.filter(({ length }) => length > HEADLINE_ROOM)).toEqual([]);
    expect(lines.filter((line) => !/^\w.*[.”]$/.test(line) || /undefined|null|NaN/.test(line))).toEqual([]);
  },
);

const SURGE = 'ante ante keep keep check check done done check check';

test.each<[GameId, number, Options, string, string]>([
  ['input-output', 1232, { seats: 3 }, 'check', 'Hand 1 of 16. You check.'],
  ['input-output', 1232, { seats: 3 }, 'bet raise fold', 'Ada raises to 8. Bob folds.'],
  ['input-output', 1232, { seats: 2 }, 'check check dump:6c,Am,Cr', 'You dump 3 cards.'],
  ['input-output', 1232, { seats: 2 }, 'check check keep dump:1m,5m,8t,At', 'Ada dumps 4 cards.'],
  ['input-output', 1232, { seats: 2 }, 'check bet fold', 'Ada wins the pot of 8: all others folded.'],
  [
    'input-output',
    1232,
    { seats: 2 },
    'check check dump:6c,Am,Cr dump:1m,5m,8t,At bet call',
    'You win the pot of 20 with a double binary.',
  ],
  ['hexadecimal', 5182, { seats: 2 }, 'ante ante', 'The Data Stream gets Zip, Zip and 3.'],
  ['hexadecimal', 5182, { seats: 2 }, 'ante sit', 'No hand: fewer than two players anted.'],
  [
    'hexadecimal',
    5182,
    { seats: 2 },
    'ante ante keep keep check check save:Bm:3m done',
    'You save for 11. You save no more.',
  ],
  ['hexadecimal', 2713, { seats: 2 }, SURGE, 'You win the pot of 4 in Crash & Burn.'],
  ['lan', 1, {}, 'bid:1c pass pass', 'You bid 1 Chip. Bob passes.'],
])('%s %i %o after %s', async (id, deal, options, moves, line) => {
  const game = await loadGame(id);
  const state = after(game, game.start({ deal, options }), ...moves.split(' '));
  expect(game.headline!(game.view(state, 0), NAMES, NAMES)).toBe(line);
});

test('a long name is shortened between letters', () => {
  expect(['Bartholomew', 'Alexandra Montgomery', 'e\u0301'.repeat(13)].map(shortName)).toEqual([
    'Bartholomew',
    'Alexandra M…',
    `${'e\u0301'.repeat(11)}…`,
  ]);
});

test.each(['input-output', 'hexadecimal'] as const)(
  'the last hand of %s can be told apart from its match',
  async (id) => {
    const { rules, states } = await playedGame(id, 7, { options: { hands: 4 } });
    const told = (isOfHand: boolean) => rules.headline!(rules.view(states.at(-1), 0), NAMES, NAMES, isOfHand);
    expect(told(false)).toContain('match');
    expect(told(true)).toMatch(/ (wins?|share) (the .*pot of )?\d+/);
    expect(told(true)).not.toContain('match');
  },
);
