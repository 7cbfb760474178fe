import { describe, expect, test } from 'vitest';
import { GAMES, loadGame } from '../../src/games/catalog';
import type { Guide, Lesson } from '../../src/games/screen/contract';
import { cardFace } from '../../src/table/art';
import { after } from '../support/play';

describe.each(GAMES)('$name', ({ id }) => {
  test('the lesson is a legal game, in which the learner moves only in seat 0’s turn', async () => {
    const { lesson }: { lesson: Lesson } = await import(`../../src/games/${id}/screen/lesson.ts`);
    const game = await loadGame(id);
    let state = after(game, game.start(lesson), ...(lesson.prelude ?? []));
    for (const { text, moves = [], replies = [] } of lesson.steps) {
      expect(text.length, text).toBeLessThanOrEqual(150);
      if (moves.length > 0) expect(game.toAct(state), text).toBe(0);
      state = after(game, state, ...moves, ...replies);
    }
    expect(lesson.steps.filter(({ moves }) => moves).length).toBeGreaterThanOrEqual(3);
    expect(lesson.steps.at(-1)!.moves).toBeUndefined();
  });

  test('the rules are illustrated with real cards', async () => {
    const { guide }: { guide: Guide } = await import(`../../src/games/${id}/screen/guide.ts`);
    const blocks = guide.sections.flatMap((section) => section.blocks);
    const cards = blocks.flatMap((block) => (typeof block === 'object' && 'cards' in block ? block.cards : []));
    expect(cards.length).toBeGreaterThan(5);
    for (const card of cards) expect(cardFace(card, { index: 'top', decimals: false })).toMatch(/^<svg/);
  });
});
