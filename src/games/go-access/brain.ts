import type { Brain } from '../../engine/brain';
import { pick, seededRandom } from '../../engine/random';
import { indexOfKind, recall } from './memory';
import { estimate } from './odds';
import { legalAsks } from './rules';
import { askMove, type View } from './state';

export const brain: Brain<View> = {
  advise(view, { seed }) {
    const asks = legalAsks(view);
    if (asks.length === 0) return { move: undefined, why: 'It is not your turn.' };
    const { chance } = estimate(view, recall(view));
    const chances = asks.map(({ target, kind }) => chance[target][indexOfKind(kind)]);
    const best = Math.max(...chances);
    const likeliest = asks.filter((_, index) => chances[index] === best);
    const { target, kind } = pick(likeliest, seededRandom(seed));
    return { move: askMove(target, kind), why: 'This is the ask most likely to bring cards.' };
  },
};
