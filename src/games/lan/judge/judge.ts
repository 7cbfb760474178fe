// Calls and cards are weighed in one unit: the points that the hand is expected to come to, for the seat's side.
import type { Critic } from '../../../engine/judge';
import { remembered } from '../../../engine/remembered';
import { type Knowledge, knowledgeOf } from '../bot/play/knowledge';
import { inNames } from '../names';
import type { LanView } from '../state';
import { CALL_MATTERS, weighCalls } from './calls';
import { cardMatters, weighCards } from './cards';
import { explainCall } from './explain-call';
import { explainCard } from './explain-card';
import { handWorth } from './worth';

/** What the seat knows, if it is to play a card. */
const turnOf = remembered((view: LanView): { readonly known?: Knowledge } => {
  const { contract, trick, toAct, seat } = view;
  return contract && trick && toAct === seat ? { known: knowledgeOf(view, contract, trick) } : {};
});

export const judge: Critic<LanView> = {
  weigh(view, how) {
    const { known } = turnOf(view);
    const isToCall = view.phase === 'auction' && view.toAct === view.seat;
    return { unit: 'points', moves: known ? weighCards(known, how) : isToCall ? weighCalls(view, how) : [] };
  },
  matters(view) {
    const { known } = turnOf(view);
    return known ? cardMatters(known).matters : CALL_MATTERS;
  },
  outcome: (view) => (view.result ? handWorth(view, view.result.contract)(view.result.tricks) : 0),
  explain(view, comparison) {
    const { known } = turnOf(view);
    return inNames(comparison.bridgeNames ?? false, () =>
      known ? explainCard(known, comparison) : explainCall(view, comparison),
    );
  },
};
