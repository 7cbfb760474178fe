import { sum } from '../../engine/sum';
import type { HexCard } from '../../cards/hexadec';
import { type Move, ONLOOKER, type Seat } from '../../engine/game';
import { dumpChoices, dumpMove } from './cards';
import { standingPots } from './pots';
import { betMoves, betSize, owedBy, raiseFault } from './round';
import { type AnyEvent, type BettingState, type CardsEvent, type Pot, type PublicState } from './state';

export interface BettingView<Own extends AnyEvent = AnyEvent> extends PublicState<Own> {
  readonly seat: Seat;
  /** In the order in which the cards arrived. A folded seat keeps its cards. */
  readonly hand: readonly HexCard[];
  readonly handSizes: readonly number[];
  readonly deckSize: number;
  /** All the bits in the middle, stakes included; 0 once they are paid out. */
  readonly pot: number;
  /** `pot`, split into the main pot and any side pots. Once they are paid out, see `result`. */
  readonly pots: readonly Pot[];
  /** What a call would cost this seat, whoever is to act. */
  readonly toCall: number;
  /** What a bet or raise would cost this seat, the call included; null where it may make none. */
  readonly raisePrice: number | null;
}

const holdsCards = (event: AnyEvent): event is CardsEvent => event.type === 'deal' || event.type === 'dump';

function asSeenBy<Event extends AnyEvent>(seat: Seat, event: Event): Event {
  if (!holdsCards(event) || event.seat === seat) return event;
  return event.type === 'dump' ? { ...event, cards: null, dumped: null } : { ...event, cards: null };
}

export function bettingView<Own extends AnyEvent>(state: BettingState<Own>, seat: Seat): BettingView<Own> {
  const { phase, toAct, handIndex, handCount, startingBits, dealer, players, round, fullBets, dumpLimit } = state;
  const { result, winners, fresh, hands } = state;
  const bets = phase === 'betting' && seat !== ONLOOKER && players[seat].status === 'in';
  const stack = bets ? players[seat].stack : 0;
  const owed = bets ? owedBy(state, seat) : 0;
  const pots = result ? [] : standingPots(state);
  return {
    ...{ phase, toAct, handIndex, handCount, startingBits, dealer, players, round, fullBets, dumpLimit },
    ...{ result, winners, fresh, seat, pots },
    log: state.log.map((event) => asSeenBy(seat, event)),
    hand: hands[seat] ?? [],
    handSizes: hands.map((hand) => hand.length),
    deckSize: state.deck.length,
    pot: sum(pots.map(({ bits }) => bits)),
    toCall: Math.min(owed, stack),
    raisePrice: bets && !raiseFault(state, seat) ? Math.min(owed + betSize(round), stack) : null,
  };
}

/** The moves of the phases that both games have. */
export function sharedMoves(view: BettingView): Move[] {
  if (view.toAct !== view.seat) return [];
  if (view.phase === 'betting') return betMoves(view, view.seat);
  return view.phase === 'dump' ? dumpChoices(view.hand, view.dumpLimit).map(dumpMove) : ['next'];
}
