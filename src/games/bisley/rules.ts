import { accept, refuse, type Played, type Rules, type Seat } from '../../engine/game';
import { checkSetup } from '../../engine/spec';
import { dailyDeals } from './daily';
import { dealPiles } from './deal';
import { narrate } from './narrate';
import { afterStep, cardsInPiles, isOver, legalSteps, makeMove, movedCard, parseMove, scoreOf } from './position';
import { refusal } from './refusal';
import { countMoves, deadEnd, finish, foundationStep } from './shortcuts';
import { spec } from './spec';
import type { State, View } from './state';

export { turnOver } from './shortcuts';
export type { State, View };

function play(state: State, move: string): Played<State> {
  const step = parseMove(move);
  if (!step) return refuse('A move names a pile from 1 to 13 and where its top card goes, as in 3-7, 3-a or 3-k.');
  const reason = refusal(state, step);
  if (reason !== undefined) return refuse(isOver(state) ? 'The game is over.' : reason);
  const { piles, aces, kings } = afterStep(state, step);
  return accept({ piles, aces, kings, latest: { from: step.from, to: step.to, card: movedCard(state, step) } });
}

function winners(state: State): readonly Seat[] | undefined {
  if (cardsInPiles(state) === 0) return [0];
  return isOver(state) ? [] : undefined;
}

export const rules: Rules<State, View> = {
  start(setup): State {
    checkSetup(spec, setup);
    return {
      piles: dealPiles(setup.deal),
      aces: { C: ['AC'], D: ['AD'], H: ['AH'], S: ['AS'] },
      kings: { C: [], D: [], H: [], S: [] },
      latest: null,
    };
  },
  toAct: (state) => (isOver(state) ? undefined : 0),
  view: (state) => state,
  moves: (view) => legalSteps(view).map(makeMove),
  play,
  scores: (state) => [scoreOf(state)],
  winners,
  narrate,
  automatic(view, aids) {
    const step = aids.has('safeFoundations') ? foundationStep(view) : undefined;
    return step && makeMove(step);
  },
  finish,
  deadEnd,
  countMoves: (_start, moves) => countMoves(moves),
  dailyDeals,
};
