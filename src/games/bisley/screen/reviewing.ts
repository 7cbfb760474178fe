import { standardName } from '../../../cards/standard';
import type { Reviewing } from '../../screen/reviewing';
import { foundationName, movedCard, parseMove } from '../position';
import type { View } from '../state';

export const reviewing: Reviewing<View> = {
  inWords(view, move) {
    const step = parseMove(move);
    if (!step) return move;
    const card = standardName(movedCard(view, step));
    if (typeof step.to === 'string') return `play the ${card} to the ${foundationName(step.to)}`;
    return `put the ${card} on the ${standardName(view.piles[step.to - 1].slice(-1)[0])}`;
  },
};
