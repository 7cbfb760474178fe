import type { Brain, Thinking } from '../../../engine/brain';
import { seededRandom } from '../../../engine/random';
import { askMove, type View } from '../state';
import { chooseByOdds } from './by-odds';
import { chooseByRule } from './by-rule';
import { aimOf } from './choice';
import { betterLate } from './look-ahead';
import { recall } from './memory';

/** In events of the log, for each seat at the table: what easy remembers, and how long a bot lets a game stand still. */
const EASY_SPAN = 1.5;
const STALL = 4;

/** A bot that forgets thinks back over the whole game when nothing has been drawn or laid down for long. */
function spanOfMemory({ log, handSizes }: View, { level, style }: Thinking): number {
  const isStalled = log.slice(-STALL * handSizes.length).every((event) => event.type === 'ask');
  const span = style?.memory ?? (level === 'easy' ? EASY_SPAN : Infinity);
  return isStalled ? Infinity : Math.ceil(span * handSizes.length);
}

export const brain: Brain<View> = {
  advise(view, how) {
    const { level, seed } = how;
    if (view.toAct !== view.seat)
      return { move: undefined, why: view.toAct === null ? 'The game is over.' : 'It is not your turn.' };
    const random = seededRandom(seed, view.log.length);
    const { ask, why } =
      level === 'strong'
        ? chooseByOdds(view, random)
        : chooseByRule(view, recall(view, spanOfMemory(view, how)), level === 'easy' ? 'books' : aimOf(view), random);
    const move = askMove(ask.target, ask.kind);
    return (level === 'strong' ? betterLate(view, move, random) : undefined) ?? { move, why };
  },
};
