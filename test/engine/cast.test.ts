import { describe, expect, test } from 'vitest';
import { CAST, type Character, CHARACTERS, thinkingOf } from '../../src/engine/cast';
import { type GameId, loadBrain, loadGame } from '../../src/games/catalog';
import { reactionOf } from '../../src/games/screen/reactions';
import { playMatch, type Tally } from '../support/cast';

const SEEDS = [...Array(1000).keys()];

test('the First CEO is the strong bot itself, and a bot with no character is its level', () => {
  for (const seed of SEEDS) {
    expect(thinkingOf({ level: 'strong', character: 'F' }, seed)).toEqual({ level: 'strong', seed });
    expect(thinkingOf({ level: 'easy' }, seed)).toEqual({ level: 'easy', seed });
  }
});

test.each(CHARACTERS)('%s slips to the level below as often as its part says', (character) => {
  const { level, slips = 0 } = CAST[character];
  const levels = SEEDS.map((seed) => thinkingOf({ level, character }, seed).level);
  expect(levels).not.toContain(undefined);
  expect(levels.filter((one) => one !== level).length / SEEDS.length).toBeCloseTo(slips, 1);
});

describe('style shows in play', () => {
  async function rates(id: GameId, habit: string, deals: number, pair: readonly Character[]) {
    const tallies: Record<string, Tally> = {};
    for (let deal = 1; deal <= deals; deal++)
      playMatch(id, await loadGame(id), await loadBrain(id), deal, [...pair, ...pair], tallies);
    return pair.map((character) => tallies[character][habit].done / tallies[character][habit].chances);
  }

  test.each([
    ['input-output', 'bets', 3, 'B', 'A', 0.15],
    ['input-output', 'folds', 3, 'C', 'A', 0.25],
    ['hexadecimal', 'bets', 2, 'B', 'A', 0.15],
    ['go-access', 'forgets', 5, 'A', 'D', 0.2],
    ['lan', 'bids', 2, 'B', 'A', 0.05],
  ] as const)('in %s, who %s more', async (id, habit, deals, more, less, gap) => {
    const [higher, lower] = await rates(id, habit, deals, [more, less]);
    expect(higher - lower).toBeGreaterThan(gap);
  });
});

test('a character keeps quiet on most occasions, and has words of its own for each mood', () => {
  const said = CHARACTERS.flatMap((character) =>
    (['pleased', 'vexed'] as const).map((mood) =>
      SEEDS.flatMap((cursor) => reactionOf(character, mood, cursor, 1) ?? []),
    ),
  );
  for (const words of said) expect(words.length / SEEDS.length).toBeCloseTo(0.4, 1);
  const repertoires = said.flatMap((words) => [...new Set(words)]);
  expect(new Set(repertoires).size).toBe(repertoires.length);
});
