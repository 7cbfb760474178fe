import type { Seat } from '../../../engine/game';
import { bookOfKind, type Kind } from '../books';
import type { View } from '../state';

/** What a seat has asked for, the latest first. An ask tells nothing once the seat has laid that book or lost its cards. */
export function cluesTo({ log }: View, seat: Seat): Kind[] {
  let kinds: Kind[] = [];
  const forget = (book: string): void => void (kinds = kinds.filter((kind) => bookOfKind(kind) !== book));
  for (const event of log) {
    if (event.type === 'book' && event.seat === seat) forget(event.book);
    if (event.type !== 'ask') continue;
    if (event.seat === seat) kinds = [event.kind, ...kinds.filter((kind) => kind !== event.kind)];
    else if (event.target === seat && event.cards.length > 0) forget(bookOfKind(event.kind));
  }
  return kinds;
}
