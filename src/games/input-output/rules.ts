import { type HexCard, SUITED_DECK } from '../../cards/hexadec';
import type { Rules, Seat } from '../../engine/game';
import { checkSetup } from '../../engine/spec';
import { does, type Names } from '../../engine/words';
import { dealEach, startDump } from '../betting/cards';
import { ante, endShown, endUnshown, firstHand, nextHand, showHands, yetToAnte } from '../betting/hand';
import { bettingNews, latestNews, resultNews } from '../betting/headline';
import { tellBettingEvent } from '../betting/narrate';
import { startRound } from '../betting/round';
import { bettingRules, type Flow, proceed } from '../betting/rules';
import { type BettingEvent, type BettingState, type Ruling, seatsIn } from '../betting/state';
import { type BettingView, bettingView, sharedMoves } from '../betting/view';
import { describeHand, whyBetter, withArticle } from './describe';
import { HAND_SIZE } from './ranking';
import { spec } from './spec';

export type State = BettingState<never>;
export type View = BettingView<never>;

function anteAndDeal(before: State): State {
  const seats = yetToAnte(before);
  const spare = Math.floor((SUITED_DECK.length - HAND_SIZE * seats.length) / seats.length);
  const state = seats.reduce((anted, seat) => ante(anted, seat), before);
  return dealEach({ ...state, dumpLimit: Math.min(spare, HAND_SIZE) }, HAND_SIZE);
}

function compareHands({ hands }: State, seats: readonly Seat[]): Ruling {
  const described = seats.map((seat) => describeHand(hands[seat]));
  const [best, second] = described.toSorted((a, b) => b.strength - a.strength);
  return {
    winners: seats.filter((_, index) => described[index].strength === best.strength),
    why: whyBetter(best, second),
  };
}

function nextPhase(state: State): State {
  if (state.phase === 'ante') return startRound(anteAndDeal(state));
  if (state.phase === 'dump') return startRound(state);
  if (seatsIn(state).length === 1) return endUnshown(state, 'uncontested');
  return state.round === 1 ? startDump(state) : endShown(showHands(state), (seats) => compareHands(state, seats));
}

export const flow: Flow<State> = { nextPhase, nextHand };

function tell(view: View, event: BettingEvent, names: Names): string {
  if (event.type !== 'show') return tellBettingEvent(view, event, names, {});
  const { name, detail } = describeHand(event.cards);
  return `${does(names[event.seat], 'show')} ${name}: ${detail}.`;
}

const withHand = (cards: readonly HexCard[]): string => `with ${withArticle(describeHand(cards).name)}`;

function headline(view: View, names: Names, _players: Names, isOfHand?: boolean): string {
  const { result, log } = view;
  if (result) return resultNews(view, result, names, (seat) => withHand(result.shown[seat] ?? []), isOfHand);
  const news = log.map((event) => bettingNews(view, event, names));
  return latestNews(view, news);
}

export const rules: Rules<State, View> = {
  ...bettingRules(flow),
  start: (setup) => proceed(flow, firstHand(setup.deal, checkSetup(spec, setup))),
  view: bettingView,
  moves: sharedMoves,
  narrate: (view, names) => view.log.slice(view.fresh).map((event) => tell(view, event, names)),
  headline,
};
