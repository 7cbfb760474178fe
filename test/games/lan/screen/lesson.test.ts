import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/replay';
import { brain } from '../../../../src/games/lan/bot/brain';
import { pointCount } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import { lesson } from '../../../../src/games/lan/screen/lesson';

const script = lesson.steps.flatMap(({ moves = [], replies = [] }) => [
  ...moves.map((move) => ({ move, learners: true })),
  ...replies.map((move) => ({ move, learners: false })),
]);
const replayed = replay(
  rules,
  rules.start(lesson),
  script.map(({ move }) => move),
);
if (!replayed.ok) throw new Error(replayed.reason);
const { states } = replayed;

test('the lesson is legal, gives the learner just their own moves, and goes as it says', () => {
  expect(script.map((_, index) => rules.toAct(states[index]) === 0)).toEqual(script.map(({ learners }) => learners));
  expect(pointCount(rules.view(states[0], 0).hand)).toBe(20);
  expect(rules.view(states.at(-1)!, 0)).toMatchObject({
    contract: { level: 5, strain: 'r', declarer: 0 },
    tricksWon: [3, 0],
  });
});

const turns = states.flatMap((state, index) =>
  state.phase === 'auction' ? [{ view: rules.view(state, rules.toAct(state)!), ...script[index] }] : [],
);

test('a hint makes each of the learner’s calls, whatever the seed', () => {
  const own = turns.filter(({ learners }) => learners);
  expect(own).toHaveLength(2);
  for (const { view, move } of own)
    for (let seed = 1; seed <= 12; seed++) expect(brain.advise(view, { level: 'strong', seed }).move).toBe(move);
});

test('every call in the lesson is the system’s, so that its explanation is true', () => {
  for (const { view, move } of turns) expect(brain.advise(view, { level: 'normal', seed: 1 }).move).toBe(move);
});
