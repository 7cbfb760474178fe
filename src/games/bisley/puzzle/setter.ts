import {
  makeCard,
  rankName,
  rankOf,
  type StandardCard,
  standardName,
  SUIT_NAMES,
  suitOf,
} from '../../../cards/standard';
import type { Setter } from '../../../puzzles/contract';
import { stuckCards } from '../judge/stuck';
import { afterStep, cardsInPiles, legalSteps, makeMove, movedCard, parseMove } from '../position';
import type { Position, Step } from '../position';
import { plan } from '../solver/plan';
import { spell } from '../solver/spell';
import type { State } from '../state';
import { intoBlock, onlyStep, reach, settled } from './line';
import { isWinnable, make } from './make';

const FURTHEST_LOOK = 5;
const POINTS = { base: 560, look: 170, bait: 200, step: 90, card: 8 };

const the = (card: StandardCard): string => `the ${standardName(card)}`;
const baseOf = (position: Position, { to }: Step): StandardCard => movedCard(position, { from: Number(to), to });

function idea(position: Position, step: Step): string {
  const buried = position.piles[step.from - 1].at(-2);
  const gain = buried ? `uncovers ${the(buried)}` : 'must go first';
  return `The ${standardName(movedCard(position, step))} ${gain}, and ${the(baseOf(position, step))} can wait.`;
}

function harm(position: Position, step: Step): string {
  const [card, base] = [movedCard(position, step), baseOf(position, step)];
  const other = makeCard(2 * rankOf(card) - rankOf(base), suitOf(card));
  const [under, beyond] = [base, other].map((one) => `the ${rankName(rankOf(one))}`);
  const block = position.piles.some((pile) => pile.at(-1) === other)
    ? `blocks either ${under} or ${beyond}`
    : `blocks ${under} until ${beyond} is free`;
  const stuck = stuckCards(afterStep(position, step));
  const worst = stuck.find(({ beneath }) => beneath.includes(other)) ?? stuck.at(0);
  const end = worst ? `Nothing can then get ${the(worst.card)} off ${the(worst.base)}.` : 'Every line then gets stuck.';
  return `The ${standardName(card)} now ${block}. ${end}`;
}

/** Harder the further one must look to see that the move digs out most, and where a wrong move does more at once. */
function pointsFrom(position: Position): number {
  const key = onlyStep(position);
  if (!key) return 0;
  const others = legalSteps(position).filter((step) => makeMove(step) !== makeMove(key));
  const lead = (lifts: number): number =>
    reach(afterStep(position, key), lifts) - Math.max(...others.map((step) => reach(afterStep(position, step), lifts)));
  let look = 0;
  while (look < FURTHEST_LOOK && lead(look) <= 0) look++;
  const points = POINTS.look * look + (lead(0) < 0 ? POINTS.bait : 0);
  return POINTS.step + Math.max(points, pointsFrom(settled(afterStep(position, key)).position));
}

export const setter: Setter<State> = {
  make,
  grade: (start) => POINTS.base + POINTS.card * cardsInPiles(start) + pointsFrom(start),
  rule(state, move) {
    const step = parseMove(move) as Step;
    const after = afterStep(state, step);
    if (!isWinnable(after)) return { verdict: 'wrong', why: harm(state, step), sequel: intoBlock(after) };
    const { position, moves } = settled(after);
    const isOver = !onlyStep(position);
    const ending = cardsInPiles(position) > 0 ? 'The game can still be won.' : 'That wins the game.';
    const outlook = isOver ? ending : 'Again, only one move keeps the win.';
    return { verdict: isOver ? 'solved' : 'right', why: `${idea(state, step)} ${outlook}`, sequel: moves };
  },
  solve(state) {
    const key = onlyStep(state) as Step;
    const suits = new Set(legalSteps(state).map((step) => suitOf(movedCard(state, step))));
    const [base, after] = [baseOf(state, key), afterStep(state, key)];
    return {
      nudge: suits.size > 1 ? `The move is in ${SUIT_NAMES[suitOf(base)]}.` : `A card must go on ${the(base)}.`,
      why: idea(state, key),
      moves: [makeMove(key), ...spell(after, plan(after).lifts)],
    };
  },
};
