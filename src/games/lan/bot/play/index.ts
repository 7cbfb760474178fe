import type { Advice, Thinking } from '../../../../engine/brain';
import { seededRandom } from '../../../../engine/random';
import { claim } from '../../claim';
import type { LanView } from '../../state';
import { checked } from './check';
import { easyCard } from './easy';
import { type CardAdvice, type Knowledge, knowledgeOf } from './knowledge';
import { playByLayouts } from './look-ahead';
import { optionsOf } from './options';

function choose(known: Knowledge, { level, seed }: Thinking): CardAdvice {
  if (known.legal.length === 1) return { card: known.legal[0], why: 'It is the only card that may be played.' };
  const claimed = claim(known.view);
  if (claimed.accepted) return claimed;
  if (level === 'easy') return easyCard(known);
  const options = optionsOf(known);
  const play = level === 'normal' ? options.plays[0] : playByLayouts(known, options, seededRandom(seed));
  return checked(known, play, options.allowed);
}

/** The card to play from the view's own hand, or from dummy if that is due. */
export function chooseCard(view: LanView, how: Thinking): Advice {
  const { contract, trick } = view;
  if (!contract || !trick || view.toAct !== view.seat) return { move: undefined, why: 'It is not your turn to play.' };
  const { card, why } = choose(knowledgeOf(view, contract, trick), how);
  return { move: card, why };
}
