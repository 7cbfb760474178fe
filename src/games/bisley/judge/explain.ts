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

/** Why a move loses a game that could be won. Only a move between piles can. */
function harmOf(position: Position, step: Step): string {
  const card = movedCard(position, step);
  const after = afterStep(position, step);
  const pile = after.piles[Number(step.to) - 1];
  const base = pile[pile.length - 2];
  // The card can leave only for its other neighbour, or follow that to a foundation.
  const awaited = makeCard(2 * rankOf(card) - rankOf(base), suitOf(card));
  const waits = `On ${the(base)}, ${the(card)} must wait for ${the(awaited)}`;
  const stuck = stuckCards(after);
  const burial = stuck.find(({ beneath }) => beneath.includes(awaited));
  if (burial && pile.includes(awaited)) return `${waits}, which lies beneath it, so that pile is blocked for good.`;
  if (burial) return `${waits}, which can then never be dug out from under ${the(burial.card)}.`;
  const inSuit = stuck.filter((other) => suitOf(other.card) === suitOf(card));
  const stranded = stuck.find((other) => pile.includes(other.card)) ?? inSuit.at(0) ?? stuck.at(0);
  if (stranded) return `With ${doing(position, step)}, ${the(stranded.card)} can never get off ${the(stranded.base)}.`;
  const pileOfAwaited = after.piles.find((cards) => cards.includes(awaited)) ?? [];
  const cover = pileOfAwaited.at(pileOfAwaited.indexOf(awaited) + 1);
  return `${waits}${cover ? `, which lies under ${the(cover)}` : ''}, and no order of play then frees every card.`;
}

export function explain(position: Position, { played, better }: Comparison): string {
  const [made, other] = [played, better].map((move) => parseMove(move) as Step);
  const [keeps, otherKeeps] = [made, other].map((step) => verdict(afterStep(position, step)) === 'solved');
  if (keeps) return `With ${doing(position, made)}, the game can still be won.`;
  if (otherKeeps) return harmOf(position, made);
  return `Neither ${doing(position, made)} nor ${doing(position, other)} leaves a way to win.`;
}
