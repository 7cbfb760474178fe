import { adviseBet } from '../../betting/bot/bets';
import { bettingBrain } from '../../betting/bot/brain';
import { dumpMove } from '../../betting/cards';
import type { View } from '../rules';
import { modelOf } from './model';
import { adviseStrongly } from './strong';

/** Easy clings to its higher odd cards. */
const EASY_DUMP = 3;

export const brain = bettingBrain<View>(modelOf, (view, level, random) => {
  if (level === 'strong') return adviseStrongly(view, random);
  const model = modelOf(view, random);
  if (view.phase === 'betting') return adviseBet(view, model, level, random);
  const cards = model.usualDump.slice(0, level === 'easy' ? EASY_DUMP : undefined);
  const why = cards.length > 0 ? 'Keep what matches, and change low odd cards.' : 'All seven cards count: keep them.';
  return { move: dumpMove(cards), why };
});
