import { type HexCard, HEXADEC_DECK } from '../../cards/hexadec';
import { accept, refuse, type Rules, type Seat } from '../../engine/game';
import { seededRandom, shuffled } from '../../engine/random';
import { checkSetup, seatCount } from '../../engine/spec';
import { askableKinds, bookName, bookOfKind, counterpartOf, type Kind, kindName, KINDS } from './books';
import { askInWords, headline, narrate } from './narrate';
import { spec } from './spec';
import { type Ask, askMove, type Event, type State, type View } from './state';
import { afterAsk, dealFrom } from './asking';

export type { State, View };

function parseAsk(move: string): Ask | undefined {
  const match = /^ask:(\d):(\w+)$/.exec(move);
  return match && KINDS.includes(match[2]) ? { target: Number(match[1]), kind: match[2] } : undefined;
}

function whyNotAskable(hand: readonly HexCard[], kind: Kind): string {
  const book = bookOfKind(kind);
  if (book !== 'access') return `You can ask for ${kindName(kind)} only while you hold one of the ${bookName(book)}.`;
  if (hand.includes(kind)) return `You hold ${kindName(kind)} yourself: ask for the card that you lack.`;
  return `You can ask for ${kindName(kind)} only while you hold ${kindName(counterpartOf(kind))}.`;
}

function objection({ hands }: State, seat: Seat, { target, kind }: Ask): string | undefined {
  if (target === seat) return 'Ask another player, not yourself.';
  if (target >= hands.length) return 'Nobody sits in that seat.';
  if (hands[target].length === 0) return 'That player has no cards left: ask someone who has.';
  return askableKinds(hands[seat]).includes(kind) ? undefined : whyNotAskable(hands[seat], kind);
}

function asSeenBy(seat: Seat, event: Event): Event {
  if (event.type === 'deal' && event.seat !== seat) return { ...event, cards: null };
  if (event.type === 'draw' && event.seat !== seat) return { ...event, card: null };
  return event;
}

/** The asks open to the view's seat: none unless it is to act. */
export function legalAsks({ seat, toAct, hand, handSizes }: View): Ask[] {
  if (seat !== toAct) return [];
  const kinds = askableKinds(hand);
  return handSizes.flatMap((size, target) =>
    size > 0 && target !== seat ? kinds.map((kind) => ({ target, kind })) : [],
  );
}

export const rules: Rules<State, View> = {
  start(setup) {
    const options = checkSetup(spec, setup);
    const deck = shuffled(HEXADEC_DECK, seededRandom(setup.deal));
    return dealFrom(deck, seatCount(spec, options), options.win === 'books' ? 'books' : 'out');
  },

  toAct: (state) => state.toAct ?? undefined,

  view: ({ hands, draw, pages, ...table }, seat) => ({
    ...table,
    seat,
    hand: hands[seat] ?? [],
    handSizes: hands.map((hand) => hand.length),
    drawSize: draw.length,
    log: ([] as Event[]).concat(...pages).map((event) => asSeenBy(seat, event)),
  }),

  moves: (view) => legalAsks(view).map(({ target, kind }) => askMove(target, kind)),

  play(state, move) {
    if (state.toAct === null) return refuse('The game is over.');
    const ask = parseAsk(move);
    if (!ask) return refuse('That is not a move in Go Access! Ask another player for a kind of card.');
    const reason = objection(state, state.toAct, ask);
    return reason ? refuse(reason) : accept(afterAsk(state, state.toAct, ask));
  },

  scores: (state) => state.books.map((books) => books.length),
  winners: (state) => state.winners ?? undefined,
  narrate,
  headline,
  suggestion(move, names) {
    const ask = parseAsk(move);
    return ask && `Ask ${askInWords(ask, names)}.`;
  },
  figures: (state, seat) => ({ books: state.books[seat].length }),
};
