import { sum } from '../../../engine/sum';
import type { Advice, Level } from '../../../engine/brain';
import { adviseBet } from '../../betting/bot/bets';
import { bettingBrain } from '../../betting/bot/brain';
import { dumpMove } from '../../betting/cards';
import { saveMove, saveSum, worthOf } from '../saves';
import { diskNow, legalSaves, type View } from '../state';
import { modelOf } from './model';
import { adviseStrongly } from './strong';

/** Easy is slow to part with cards. */
const EASY_DUMP = 2;

/** Whether sitting out the last hand wins the match, whatever the others win from each other. */
function isOutOfReach({ players, seat, handIndex, handCount }: View): boolean {
  return handIndex + 1 === handCount && 2 * players[seat].stack > sum(players.map(({ stack, put }) => stack + put));
}

function adviseAnte(view: View, level: Level): Advice {
  if (view.mustAnte[view.seat]) return { move: 'ante', why: 'You sat out the last hand, so you must play this one.' };
  return level === 'strong' && isOutOfReach(view)
    ? { move: 'sit', why: 'This is the last hand, and nobody can catch you if you sit it out.' }
    : { move: 'ante', why: 'The ante is small, and you cannot win a hand that you sit out.' };
}

function adviseSave(view: View, level: Level): Advice {
  const saves = legalSaves(view).sort((a, b) => worthOf(b) - worthOf(a));
  const planned = diskNow(view).saves.map(saveMove);
  const save =
    level === 'easy' ? saves[0] : saves.find((next) => worthOf(next) >= 8 && planned.includes(saveMove(next)));
  return save
    ? { move: saveMove(save), why: `${saveSum(save)}. It puts the most on disk.` }
    : { move: 'done', why: 'These saves are worth little: leave them to the power surge.' };
}

export const brain = bettingBrain<View>(modelOf, (view, level, random) => {
  if (view.phase === 'ante') return adviseAnte(view, level);
  if (view.phase === 'save' && legalSaves(view).length === 0)
    return { move: 'done', why: 'None of your cards can be saved now.' };
  if (level === 'strong') return adviseStrongly(view, random);
  if (view.phase === 'save') return adviseSave(view, level);
  const model = modelOf(view, random);
  if (view.phase === 'betting') return adviseBet(view, model, level, random);
  const cards = model.usualDump.slice(0, level === 'easy' ? EASY_DUMP : undefined);
  const why = cards.length > 0 ? 'Change cards that cannot be saved yet.' : 'Every card can be saved already.';
  return { move: dumpMove(cards), why };
});
