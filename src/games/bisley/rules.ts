import { STANDARD_DECK, standardName, type StandardCard } from '../../cards/standard';
import { accept, refuse, type Played, type Rules, type Seat } from '../../engine/game';
import { checkSetup } from '../../engine/spec';
import { counted } from '../../engine/words';
import { dailyDeals } from './daily';
import { dealPiles } from './deal';
import {
  afterStep,
  cardsInPiles,
  legalSteps,
  makeMove,
  movedCard,
  parseMove,
  type Position,
  type Step,
} from './position';
import { refusal } from './refusal';
import { deadEnd, finish, foundationStep } from './shortcuts';
import { spec } from './spec';

export { turnOver } from './shortcuts';

export interface State extends Position {
  /** The latest move, and the card that it moved; null at the deal. */
  readonly latest: (Step & { readonly card: StandardCard }) | null;
}

/** Every card lies face up, so the player sees the whole state. */
export type View = State;

const isOver = (position: Position): boolean => legalSteps(position).length === 0;
const score = (position: Position): number => STANDARD_DECK.length - cardsInPiles(position);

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

function latestInWords({ latest, piles }: View): string {
  if (!latest) return 'Thirteen piles are dealt face up, and the four aces start their foundations.';
  const { card, to } = latest;
  if (to === 'a' || to === 'k')
    return `The ${standardName(card)} goes to the ${to === 'a' ? 'ace' : 'king'}’s foundation.`;
  const [base] = piles[to - 1].slice(-2);
  return `The ${standardName(card)} goes on the ${standardName(base)}, in pile ${to}.`;
}

function narrate(view: View): string[] {
  const sentences = [latestInWords(view)];
  if (view.latest) {
    const { from } = view.latest;
    const uncovered = view.piles[from - 1].at(-1);
    sentences.push(uncovered ? `Pile ${from} now shows the ${standardName(uncovered)}.` : `Pile ${from} is empty.`);
  }
  if (cardsInPiles(view) === 0) sentences.push('Every card is on the foundations: the game is won.');
  else if (isOver(view)) sentences.push(`No move is left, with ${counted(score(view), 'card')} on the foundations.`);
  return sentences;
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
  scores: (state) => [score(state)],
  winners,
  narrate,
  automatic(view, aids) {
    const step = aids.has('safeFoundations') ? foundationStep(view) : undefined;
    return step && makeMove(step);
  },
  finish,
  deadEnd,
  dailyDeals,
};
