import type { Critic } from '../../../engine/judge';
import { isWon, type View } from '../state';
import { explain } from './explain';
import { MATTERS, weigh } from './weigh';

export const judge: Critic<View> = {
  weigh,
  matters: () => MATTERS,
  outcome: (view) => Number(isWon(view)),
  explain,
};
