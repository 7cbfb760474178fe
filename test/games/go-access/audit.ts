import { HEXADEC_DECK } from '../../../src/cards/hexadec';
import { shuffled } from '../../../src/engine/random';
import { without } from '../../../src/games/go-access/books';
import type { Event, State } from '../../../src/games/go-access/state';
import type { Audit } from '../../support/audit';

/** The cards of the holder's hand that were handed to it face up. */
function shownCards(state: State, holder: number) {
  let shown: string[] = [];
  for (const event of state.pages.flat()) {
    if (event.type === 'ask' && event.seat === holder) shown.push(...event.cards);
    else if (event.type === 'ask' ? event.target === holder : event.type === 'book' && event.seat === holder)
      for (const card of (event as { cards: readonly string[] }).cards) shown = without(shown, [card]) ?? shown;
  }
  return shown;
}

export const audit: Audit<State> = {
  deck: HEXADEC_DECK,
  cards: (state) => [...state.hands.flat(), ...state.draw, ...state.books.flat().flatMap((book) => book.cards)],

  shuffleUnseen(state, seat, random) {
    const kept = state.hands.map((hand, holder) => (holder === seat ? hand : shownCards(state, holder)));
    const hidden = state.hands.map((hand, holder) => without(hand, kept[holder])!);
    const pool = shuffled([...hidden.flat(), ...state.draw], random);
    const stand = hidden.map((cards) => pool.splice(0, cards.length));
    const swap = (holder: number, card: string) => stand[holder][hidden[holder].indexOf(card)] ?? card;
    const rewrite = (event: Event): Event => {
      if (event.type === 'draw') return { ...event, card: swap(event.seat, event.card!) };
      if (event.type === 'deal') return { ...event, cards: event.cards!.map((card) => swap(event.seat, card)) };
      return event;
    };
    const hands = kept.map((cards, holder) => [...cards, ...stand[holder]]);
    return { ...state, hands, draw: pool, pages: state.pages.map((page) => page.map(rewrite)) };
  },
};
