import { type HexCard, hexadecName } from '../../cards/hexadec';
import { fitting } from '../../engine/headline';
import { counted, does, inflected, together, whom, type Names } from '../../engine/words';
import { bookName, bookOf, kindName, kindOf } from './books';
import { type Ask, type AskEvent, type Event, HAND_SIZE, type View } from './state';

/** "the B of CRTs", "a Worm": the deck has two of each critter and two Hackers. */
const oneCard = (card: HexCard): string =>
  `${['critters', 'hackers'].includes(bookOf(card)) ? 'a' : 'the'} ${hexadecName(card)}`;

const COUNT_WORDS = ['two', 'three', 'four', 'five'];

const cardsOfOneKind = (cards: readonly HexCard[]): string =>
  cards.length === 1 ? oneCard(cards[0]) : `${COUNT_WORDS[cards.length - 2]} ${kindName(kindOf(cards[0]))}`;

/** "Modem for Bs". */
export const askInWords = ({ target, kind }: Ask, names: Names): string =>
  `${whom(names[target])} for ${kindName(kind)}`;

function askSentence({ seat, cards, ...ask }: AskEvent, names: Names): string {
  const asking = `${does(names[seat], 'ask')} ${askInWords(ask, names)}`;
  if (cards.length === 0) return `${asking}: “Go Access!”`;
  return `${asking} and ${inflected(names[seat], 'get')} ${cardsOfOneKind(cards)}.`;
}

function endSentence({ winners, by }: Extract<Event, { type: 'end' }>, view: View, names: Names): string {
  const [first] = winners;
  if (by === 'out') return `${does(names[first], 'win')} by going out first.`;
  const books = counted(view.books[first].length, 'book');
  if (winners.length === 1) return `${does(names[first], 'win')} with ${books}.`;
  return `${together(winners.map((seat) => names[seat]))} share the win, with ${books} each.`;
}

function sentences(event: Event, view: View, names: Names): string[] {
  switch (event.type) {
    case 'deal':
      return event.seat === 0 ? [`Everyone is dealt ${counted(HAND_SIZE, 'card')}.`] : [];
    case 'ask':
      return [askSentence(event, names)];
    case 'draw': {
      const drawing = `${does(names[event.seat], 'draw')} ${event.card ? oneCard(event.card) : 'a card'}`;
      return [event.cause === 'empty' ? `${drawing}, having none left.` : `${drawing}.`];
    }
    case 'book':
      return [`${does(names[event.seat], 'lay')} down a book of ${bookName(event.book)}.`];
    case 'end':
      return [endSentence(event, view, names)];
  }
}

export const narrate = (view: View, names: Names): string[] =>
  view.log.slice(view.fresh).flatMap((event) => sentences(event, view, names));

/** "Ada gets two 7s from Bob", or that Bob has none. */
function askInBrief({ seat, target, kind, cards }: AskEvent, names: Names): string {
  const asker = names[seat];
  if (cards.length > 0) return `${does(asker, 'get')} ${cardsOfOneKind(cards)} from ${whom(names[target])}.`;
  const asking = `${does(asker, 'ask')} ${askInWords({ target, kind }, names)}`;
  return fitting(`${asking}: “Go Access!”`, `${asking}: no.`);
}

/** The end, a book or the ask, in that order, with what else there is room for. */
export function headline(view: View, names: Names): string {
  const events = view.log.slice(view.fresh);
  const end = events.find((event) => event.type === 'end');
  if (end) return fitting(endSentence(end, view, names), `${end.winners.length} players share the win.`);
  const ask = events.find((event) => event.type === 'ask');
  const opening = ask ? askInBrief(ask, names) : sentences(events[0], view, names)[0];
  const book = events.findLast((event) => event.type === 'book');
  if (book) {
    const [laid] = sentences(book, view, names);
    return fitting(`${opening} ${laid}`, laid);
  }
  const draw = events.find((event) => event.type === 'draw' && event.card !== null);
  return draw ? fitting(`${opening} ${sentences(draw, view, names)[0]}`, opening) : opening;
}
