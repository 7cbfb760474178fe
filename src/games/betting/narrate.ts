import { hexadecName, type HexCard } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import { counted, does, inflected, listed, type Name, type Names, together, whom } from '../../engine/words';
import { potName } from './pots';
import { betSize } from './round';
import type { Award, BetEvent, BetMove, BettingEvent, CardsEvent } from './state';
import type { BettingView } from './view';

/** A game's own verbs for the plain ones, where it has any. */
export type OwnVerbs = Readonly<Partial<Record<BetMove | 'ante', string>>>;

export const cardsNamed = (cards: readonly HexCard[]): string =>
  listed(cards.map((card) => `the ${hexadecName(card)}`));

const seatsNamed = (seats: readonly Seat[], names: Names): string => together(seats.map((seat) => names[seat]));

/** "Ada bets 4", or in a game's own words "Ada RISCs (bets 4)". */
function act(name: Name, verb: BetMove | 'ante', rest: string, allIn: boolean, ownVerbs: OwnVerbs): string {
  const own = ownVerbs[verb];
  const told = own ? `${does(name, own)} (${inflected(name, verb)}${rest})` : `${does(name, verb)}${rest}`;
  return `${told}${allIn ? `, and ${inflected(name, 'are', 'is')} all-in` : ''}.`;
}

export function amountOf({ move, bits, stake }: BetEvent): string {
  if (move === 'raise') return ` to ${stake}`;
  return bits > 0 ? ` ${bits}` : '';
}

function tellCards(event: CardsEvent, name: Name): string {
  if (event.type === 'deal')
    return `${does(name, 'get')} ${event.cards ? cardsNamed(event.cards) : counted(event.count, 'card')}.`;
  if (event.count === 0) return `${does(name, 'keep')} every card.`;
  if (!event.dumped || !event.cards)
    return `${does(name, 'dump')} (${inflected(name, 'change')}) ${counted(event.count, 'card')}.`;
  return `${does(name, 'dump')} ${cardsNamed(event.dumped)}, and ${inflected(name, 'draw')} ${cardsNamed(event.cards)}.`;
}

/** "Ada wins the pot, 24 bits." The reason is the award's `why`. */
export function tellAward(pots: readonly Award[], index: number, names: Names): string {
  const { winners, shares, bits, returned } = pots[index];
  const first = names[winners[0]];
  if (returned) return `${does(first, 'take')} back ${counted(bits, 'bit')}.`;
  const prize = `${potName(pots, index)}, ${counted(bits, 'bit')}`;
  if (winners.length === 1) return `${does(first, 'win')} ${prize}.`;
  const split =
    bits % winners.length === 0
      ? `${shares[0]} each`
      : listed(winners.map((seat, place) => `${shares[place]} for ${whom(names[seat])}`));
  return `${seatsNamed(winners, names)} share ${prize}: ${split}.`;
}

export function tellEnd({ players }: BettingView, winners: readonly Seat[], names: Names): string {
  const bits = counted(players[winners[0]].stack, 'bit');
  return winners.length === 1
    ? `${does(names[winners[0]], 'win')} the match with ${bits}.`
    : `${seatsNamed(winners, names)} share the match with ${bits} each.`;
}

/** A sentence for an event that both games have. */
export function tellBettingEvent(view: BettingView, event: BettingEvent, names: Names, ownVerbs: OwnVerbs): string {
  switch (event.type) {
    case 'hand':
      return `${does(names[view.dealer], 'deal')} hand ${view.handIndex + 1} of ${view.handCount}.`;
    case 'ante':
      return act(names[event.seat], 'ante', ` ${event.bits}`, event.allIn, ownVerbs);
    case 'deal':
    case 'dump':
      return tellCards(event, names[event.seat]);
    case 'round':
      return `The ${event.round === 1 ? 'first' : 'second'} round of betting opens, at ${betSize(event.round)} bits a bet.`;
    case 'bet':
      return act(names[event.seat], event.move, amountOf(event), event.allIn, ownVerbs);
    case 'show':
      return `${does(names[event.seat], 'show')} ${cardsNamed(event.cards)}.`;
    case 'award': {
      const pots = view.result?.pots ?? [];
      return `${tellAward(pots, event.pot, names)} ${pots[event.pot].why}`;
    }
    case 'end':
      return tellEnd(view, event.winners, names);
  }
}
