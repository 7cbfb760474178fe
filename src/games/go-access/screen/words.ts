import type { Move, Seat } from '../../../engine/game';
import { counted, listed, whom } from '../../../engine/words';
import { bookName, bookOfKind, type Kind, kindName } from '../books';
import { legalAsks } from '../rules';
import { type Ask, type AskEvent, askMove, asksBy, type View, type Win } from '../state';

export const REFUSAL = 'Go Access!';
export const WAY_TO_WIN: Readonly<Record<Win, string>> = { out: 'First out wins', books: 'Most books wins' };

const ASKS_SPOKEN = 3;

export const question = (kind: Kind): string => {
  if (bookOfKind(kind) === 'access') return kind === 'key' ? 'The Key?' : 'The Punch?';
  return kind === 'jcl' ? 'Any JCL?' : `Any ${kindName(kind)}?`;
};

export const outcome = ({ cards }: AskEvent): string => (cards.length > 0 ? `got ${cards.length}` : 'refused');

/** "Modem for Bs". */
export const askInWords = ({ target, kind }: Ask, names: readonly string[]): string =>
  `${whom(names[target])} for ${kindName(kind)}`;

/** "Ask Modem for Bs." Undefined unless the move is an ask that the viewer may make. */
export function adviceInWords(view: View, move: Move | undefined, names: readonly string[]): string | undefined {
  const ask = legalAsks(view).find(({ target, kind }) => askMove(target, kind) === move);
  return ask && `Ask ${askInWords(ask, names)}.`;
}

/** All that a seat's plate shows. */
export function seatNote(view: View, seat: Seat, names: readonly string[]): string {
  const books = view.books[seat].map(({ book }) => bookName(book));
  const asks = asksBy(view, seat).slice(-ASKS_SPOKEN).reverse();
  return [
    counted(view.handSizes[seat], 'card') + (view.toAct === seat ? ', to ask' : ''),
    books.length > 0 ? `${counted(books.length, 'book')}: ${listed(books)}` : 'No books',
    ...asks.map(
      (ask, index) => `${index === 0 ? 'Last asked' : 'Before that,'} ${askInWords(ask, names)}: ${outcome(ask)}`,
    ),
  ].join('. ');
}
