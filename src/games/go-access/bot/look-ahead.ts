import type { Advice } from '../../../engine/brain';
import type { Move } from '../../../engine/game';
import { assess } from '../../../engine/judge';
import type { Random } from '../../../engine/random';
import { percent } from '../../../engine/words';
import { chances } from '../judge/chances';
import type { Effort } from '../judge/race';
import type { View } from '../state';
import { aimOf } from './choice';

const [LOW_DRAW, SHORT_HAND] = [20, 5];
/** The gain in the chance of winning for which the usual ask is given up. */
const WORTH_IT = 0.06;
const EFFORT: Effort = { round: 60, trials: 1500, trialsInDoubt: 3000 };

/**
 * Near the end of a race, who asks whom next counts for more than any trait shows, so the asks are played out. With the
 * Draw empty they are not, since waiting could then go on for ever.
 */
export function betterLate(view: View, usual: Move, random: Random): Advice | undefined {
  const { drawSize, hand } = view;
  if (aimOf(view) !== 'out' || drawSize === 0 || drawSize > LOW_DRAW || hand.length > SHORT_HAND) return undefined;
  const moves = chances(view, random, { watched: [usual], matters: WORTH_IT, effort: EFFORT });
  const found = assess({ unit: 'chance', moves }, usual, WORTH_IT);
  if (!found?.isMistake) return undefined;
  const { move, value } = found.best;
  return { move, why: `Played out over the ways that the cards may lie, it wins most often: about ${percent(value)}.` };
}
