import type { Advice, Brain, Level } from '../../../engine/brain';
import { type Random, seededRandom } from '../../../engine/random';
import type { BettingView } from '../view';
import { leaning } from './leaning';
import { type Model, shareAsItStands } from './model';

/** A brain that leaves only the decisions within a hand to `decide`. */
export const bettingBrain = <View extends BettingView>(
  modelOf: (view: View, random: Random) => Model,
  decide: (view: View, level: Level, random: Random) => Advice,
): Brain<View> => ({
  advise(view, { level, seed, style }) {
    if (view.toAct === null) return { move: undefined, why: 'The match is over.' };
    if (view.toAct !== view.seat) return { move: undefined, why: 'It is not your turn.' };
    if (view.phase === 'between') return { move: 'next', why: 'This hand is over: deal the next one.' };
    const random = seededRandom(seed);
    const usual = decide(view, level, random);
    if (!style || view.phase !== 'betting') return usual;
    return leaning(view, usual.move, style, () => shareAsItStands(modelOf(view, random), view.round), random) ?? usual;
  },
});
