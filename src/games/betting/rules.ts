import { accept, type Played, refuse, type Rules, type Seat } from '../../engine/game';
import { playDump } from './cards';
import { playBet } from './round';
import type { BettingState, CardsEvent } from './state';

/** How a game strings the shared phases together. */
export interface Flow<S extends BettingState> {
  /** Plays a move in a phase of the game's own. */
  playOwn?(state: S, seat: Seat, move: string): Played<S>;
  /** What follows a phase in which nobody is left to act. */
  nextPhase(state: S): S;
  nextHand(state: S): S;
}

/** Goes on until a seat is to act, or the match is over. */
export function proceed<S extends BettingState>(flow: Flow<S>, from: S): S {
  let state = from;
  while (state.toAct === null && state.phase !== 'over') state = flow.nextPhase(state);
  return state;
}

function playInPhase<S extends BettingState>(flow: Flow<S>, state: S, seat: Seat, move: string): Played<S> {
  if (state.phase === 'betting') return playBet(state, seat, move);
  if (state.phase === 'dump') return playDump(state, seat, move);
  if (state.phase !== 'between' && flow.playOwn) return flow.playOwn(state, seat, move);
  return move === 'next' ? accept(flow.nextHand(state)) : refuse('This hand is over: deal the next one.');
}

/** A hand that is not played to its end is void: what a seat has put in is still its own. */
const standings = ({ players, result }: BettingState): number[] =>
  players.map(({ stack, put }) => (result ? stack : stack + put));

function dealt({ players, log }: BettingState): (readonly string[])[] {
  const deals = log.filter((event): event is CardsEvent => event.type === 'deal');
  return players.map((_, seat) => deals.find((deal) => deal.seat === seat)?.cards ?? []);
}

/** The part of the contract that is the same in both games. */
export const bettingRules = <S extends BettingState>(
  flow: Flow<S>,
): Required<Pick<Rules<S>, 'toAct' | 'play' | 'scores' | 'winners' | 'standings' | 'dealt' | 'isOut' | 'figures'>> => ({
  toAct: (state) => state.toAct ?? undefined,
  play(state, move) {
    if (state.toAct === null) return refuse('The match is over.');
    const played = playInPhase(flow, { ...state, fresh: state.log.length }, state.toAct, move);
    return played.ok ? accept(proceed(flow, played.state)) : played;
  },
  scores: ({ players }) => players.map(({ stack }) => stack),
  winners: (state) => state.winners ?? undefined,
  standings,
  dealt,
  isOut: (state, seat) => standings(state)[seat] === 0,
  figures: (state, seat) => ({
    bitsWon: standings(state)[seat] - state.startingBits,
    potsWon: state.players[seat].potsWon,
  }),
});
