import type { Advice, Brain, Thinking } from '../../../engine/brain';
import { inNames } from '../names';
import { matchName } from '../rubber';
import type { LanView } from '../state';
import { adviseCall } from './bidding';
import { chooseCard } from './play';
import { simulateCall } from './simulation';

const whyGoOn = ({ rubber }: LanView): string =>
  rubber.limit ? 'The match has a hand still to play.' : 'The rubber goes on until one side has two games.';

function advise(view: LanView, how: Thinking): Advice {
  if (view.phase === 'over') return { move: undefined, why: `The ${matchName(view.rubber)} is over.` };
  if (view.toAct !== view.seat) return { move: undefined, why: 'It is not your turn.' };
  if (view.phase === 'between') return { move: 'next', why: whyGoOn(view) };
  if (view.phase === 'play') return chooseCard(view, how);
  return how.level === 'strong' ? simulateCall(view, how) : adviseCall(view, how);
}

export const brain: Brain<LanView> = {
  advise: (view, how) => inNames(how.bridgeNames ?? false, () => advise(view, how)),
};
