import { makeCard, rankOf, type StandardCard, standardName, suitOf } from '../../../cards/standard';
import type { Comparison } from '../../../engine/judge';
import { afterStep, movedCard, parseMove, type Position, type Step, topOf } from '../position';
import { verdict } from '../solver/plan';
import { stuckCards } from './stuck';

const the = (card: StandardCard): string => `the ${standardName(card)}`;

function doing(position: Position, step: Step): string {
  const base = typeof step.to === 'number' && topOf(position, step.to);
  return `${the(movedCard(position, step))} ${base ? `on ${the(base)}` : 'on its foundation'}`;
}

/** What a move between piles that loses the game shuts in. */
function harmOf(position: Position, step: Step): string | undefined {
  const card = movedCard(position, step);
  const after = afterStep(position, step);
  const pile = after.piles[Number(step.to) - 1];
  const stuck = stuckCards(after);
  const blocked = stuck.find((other) => pile.includes(other.card));
  const otherBase = makeCard(2 * rankOf(card) - rankOf(pile[pile.length - 2]), suitOf(card));
  if (blocked && stuck.some(({ beneath }) => beneath.includes(otherBase))) {
    const buried = blocked.beneath.includes(otherBase)
      ? 'in the same pile'
      : `and so is ${the(blocked.base)}`;
    return `it could move on only to ${the(otherBase)}, which is then buried for good${buried.startsWith('and') ? ',' : ''} ${buried}`;
  }
  const distance = (other: StandardCard): number =>
    suitOf(other) === suitOf(card) ? Math.abs(rankOf(other) - rankOf(card)) : Infinity;
  const nearest = blocked ?? stuck.toSorted((a, b) => distance(a.card) - distance(b.card) || 0).at(0);
  return nearest && `no line of play ever gets ${the(nearest.card)} off ${the(nearest.base)}`;
}

export function explain(position: Position, { played, better }: Comparison): string {
  const [made, other] = [played, better].map((move) => parseMove(move) as Step);
  const [keeps, otherKeeps] = [made, other].map((step) => verdict(afterStep(position, step)) === 'solved');
  if (keeps) return `With ${doing(position, made)}, the game can still be won.`;
  if (!otherKeeps) return `Neither ${doing(position, made)} nor ${doing(position, other)} leaves a way to win.`;
  const harm = harmOf(position, made) ?? `every line ends in a block, which ${doing(position, other)} avoids`;
  return `With ${doing(position, made)}, ${harm}.`;
}
