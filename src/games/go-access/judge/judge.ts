import type { Critic } from '../../../engine/judge';
import type { Effort } from '../../../engine/race';
import { seededRandom } from '../../../engine/random';
import type { View } from '../state';
import { chances } from './chances';
import { explain } from './explain';

/** One game in eight. */
const MATTERS = 0.125;
const EFFORT: Effort = { round: 150, trials: 12_000, trialsInDoubt: 60_000 };

export const judge: Critic<View> = {
  weigh: (view, { seed, include = [] }) => ({
    unit: 'chance',
    moves: chances(view, seededRandom(seed, view.log.length), { watched: include, matters: MATTERS, effort: EFFORT }),
  }),
  matters: () => MATTERS,
  outcome: ({ winners, seat }) => (winners?.includes(seat) ? 1 / winners.length : 0),
  explain,
};
