import type { Advice } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import { counted } from '../../../engine/words';
import { adviseMixedBet } from '../../betting/bot/mixed-bets';
import { spotOf } from '../../betting/bot/spot';
import { drawFrom, type Mix, strategyOf } from '../../betting/bot/strategy';
import { dumpMove } from '../../betting/cards';
import type { View } from '../rules';
import { headsUpMix } from './heads-up';
import { codeOf, dumpOf, holdingOf, mostToDump, oddCardsIn, spoilerIn } from './holding';
import { NETWORKS } from './networks';
import { showdownShare } from './prospects';

export const strategy = strategyOf(NETWORKS);

/** The chance of each of the strong bot's choices. */
export function mixFor(view: View): Mix {
  const cards = view.hand.map(codeOf);
  const holding = holdingOf(cards, view.round === 2);
  const limit = Math.min(view.dumpLimit, mostToDump(cards));
  return headsUpMix(view, holding, limit) ?? strategy(spotOf(view), holding, limit);
}

function whyDump(cards: readonly number[], count: number, limit: number): string {
  const odd = oddCardsIn(cards);
  if (odd === 0 && count === 0) return 'All seven cards count: keep them.';
  if (count === 1 && spoilerIn(cards) !== undefined) return 'One card more would make a straight or a flush.';
  if (count === 0) return 'Keeping every card makes the hand look like a very good one.';
  if (odd === cards.length && count >= Math.min(limit, 4)) return 'Nothing matches, so change the low cards.';
  if (count === Math.min(odd, limit)) return 'Keep what matches, and change low odd cards.';
  return `Changing only ${counted(count, 'card')} keeps your highest, and hides what you hold.`;
}

export function adviseStrongly(view: View, random: Random): Advice {
  const cards = view.hand.map(codeOf);
  if (view.phase === 'betting') return adviseMixedBet(view, mixFor(view), showdownShare(view), random);
  const count = drawFrom(mixFor(view), random);
  const dumped = dumpOf(cards, count).map((code) => view.hand[cards.indexOf(code)]);
  return { move: dumpMove(dumped), why: whyDump(cards, count, view.dumpLimit) };
}
