import type { Critic, Weighed } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { aimOf } from '../bot/choice';
import type { View } from '../state';
import { chances } from './chances';
import { explain } from './explain';
import type { Effort } from './race';

/** One game in eight. */
const MATTERS = 0.125;
const EFFORT: Effort = { round: 150, trials: 12_000, trialsInDoubt: 60_000 };

/** In a race, strong wins this times `p(1 − p)` more than its quick copy's `p`, as fitted on deals from 5,001. */
const LIFT = 0.4;

/** All asks rise alike, so that their gaps stay as they were sampled, but for those that hardly ever win. */
function lifted(moves: readonly Weighed[]): Weighed[] {
  const best = Math.max(...moves.map(({ value }) => value));
  return moves.map((one) => ({ ...one, value: one.value + LIFT * (1 - best) * Math.min(best, 4 * one.value) }));
}

export const judge: Critic<View> = {
  weigh(view, { seed, include = [] }) {
    const random = seededRandom(seed, view.log.length);
    const moves = chances(view, random, { watched: include, matters: MATTERS, effort: EFFORT });
    return { unit: 'chance', moves: aimOf(view) === 'out' && view.drawSize > 0 ? lifted(moves) : moves };
  },
  matters: () => MATTERS,
  outcome: ({ winners, seat }) => (winners?.includes(seat) ? 1 / winners.length : 0),
  explain,
};
