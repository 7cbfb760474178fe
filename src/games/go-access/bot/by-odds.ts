import type { Random } from '../../../engine/random';
import { percent } from '../../../engine/words';
import type { View } from '../state';
import { aimOf, best, countShown, IS_SURE, type Aim, type Choice } from './choice';
import { recall, type Memory } from './memory';
import { prospects, type Prospect, type Traits } from './prospects';
import { WEIGHTS } from './weights';

function explain(aim: Aim, memory: Memory, { ask, traits }: Prospect): string {
  if (countShown(memory, ask) > 0) return traits.makesBook === 1 ? 'It cannot fail, and it makes you a book.' : IS_SURE;
  if (traits.chance === 0) {
    if (aim === 'duel') return 'This will be refused, but any card that you took would help your rival to go out.';
    return 'Nobody can hold what you need, so ask in order to draw a card.';
  }
  const odds = `The chance is about ${percent(traits.chance)}`;
  if (aim === 'duel' && traits.gainsCritter > 0)
    return `${odds}, and critters are worth holding: asking for your own is a safe way to end a turn.`;
  if (traits.sure) return `${odds}.`;
  if (aim === 'out' && traits.rivalLearns > 0.5) return `${odds}, and if not, someone may take yours off you.`;
  if (traits.lacksOne) return `${odds}, and that would make a book.`;
  return traits.tells ? `${odds}.` : `${odds}, and asking gives nothing away.`;
}

/** For strong: weighs the odds of every ask against what it tells the table. */
export function chooseByOdds(view: View, random: Random): Choice {
  const memory = recall(view);
  const aim = aimOf(view);
  const weights = Object.entries(WEIGHTS[aim]) as [keyof Traits, number][];
  const worth = ({ traits }: Prospect): number =>
    weights.reduce((sum, [name, weight]) => sum + weight * traits[name], 0);
  const chosen = best(prospects(view, memory), worth, random);
  return { ask: chosen.ask, why: explain(aim, memory, chosen) };
}
