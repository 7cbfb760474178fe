import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/engine/random';
import { namesOf } from '../../src/engine/words';
import { GAMES, loadGame, loadJudge } from '../../src/games/catalog';
import { randomOptions } from '../support/options';
import { after, legalMoves } from '../support/play';

const UNITS = {
  bisley: 'chance',
  solohex: 'chance',
  'go-access': 'chance',
  'input-output': 'bits',
  hexadecimal: 'bits',
  lan: 'points',
};
const GAMES_PLAYED = 2;
const MOST_MOVES = 100;
const JUDGED_IN_EACH = 4;
const names = namesOf(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'], 0);

describe.each(GAMES)('the judge of $name keeps the contract', async (spec) => {
  const [game, judge] = await Promise.all([loadGame(spec.id), loadJudge(spec.id)]);
  const random = seededRandom(spec.id.length, 15);
  const isBetweenHands = (state: unknown) => legalMoves(game, state).some((move) => spec.tableMoves?.includes(move));
  const plays = Array.from({ length: GAMES_PLAYED }, (_, index) => {
    const states = [game.start({ deal: 40 + index, options: randomOptions(spec, random) })];
    for (let [state] = states; states.length < MOST_MOVES && game.toAct(state) !== undefined; states.push(state))
      state = after(game, state, isBetweenHands(state) ? 'next' : pick(legalMoves(game, state), random));
    return states;
  });
  const decisions = plays.flatMap((states) => {
    const choices = states.filter((state) => legalMoves(game, state).length > 1 && !isBetweenHands(state));
    const chosen = Array.from({ length: JUDGED_IN_EACH }, () => pick(choices, random));
    return chosen.map((state) => game.view(state, game.toAct(state)!));
  });

  test('it weighs legal moves, those asked for among them, and the same way each time', () => {
    for (const [seed, view] of decisions.entries()) {
      const legal = game.moves(view);
      const how = { seed, include: [pick(legal, random), 'nonsense', 'next'] };
      const weighing = judge.weigh(view, how);
      const listed = weighing.moves.map(({ move }) => move);
      expect(weighing.unit).toBe(UNITS[spec.id]);
      expect(listed).toContain(how.include[0]);
      expect(legal).toEqual(expect.arrayContaining(listed));
      expect(new Set(listed).size).toBe(listed.length);
      const isSound = ({ value, error }: { value: number; error: number }) =>
        Number.isFinite(value + error) && error >= 0 && (weighing.unit !== 'chance' || (value >= 0 && value <= 1));
      expect(weighing.moves.filter((weighed) => !isSound(weighed))).toEqual([]);
      if (seed % 4 === 0) expect(judge.weigh(JSON.parse(JSON.stringify(view)), how)).toEqual(weighing);
    }
  });

  test('it weighs nothing out of turn, between hands or at the end', () => {
    for (const state of plays.flat())
      for (const seat of game.scores(state).keys())
        if (seat !== game.toAct(state) || isBetweenHands(state))
          expect(judge.weigh(game.view(state, seat), { seed: 1, include: ['next', 'quit'] }).moves).toEqual([]);
  });

  test('it has a sentence for any two moves, and a gap that matters', () => {
    for (const [seed, view] of decisions.entries()) {
      const legal = game.moves(view);
      const played = pick(legal, random);
      const better = legal.find((move) => move !== played)!;
      const sentence = judge.explain(view, { played, better, seed, names });
      expect(sentence).toMatch(/\w.*\.$/s);
      expect(sentence).not.toMatch(/undefined|NaN|Infinity/);
      expect(judge.matters(view)).toBeGreaterThan(0);
    }
  });
});
