import type { Seat } from '../../../engine/game';
import { counted, does, inflected, listed, type Name, type Names } from '../../../engine/words';
import { bookName, type Kind, kindName } from '../books';
import type { AskEvent, View, Win } from '../state';
import { cluesTo } from './clues';

export const WAY_TO_WIN: Readonly<Record<Win, string>> = { out: 'First out wins', books: 'Most books wins' };

const SHORT_NAMES: Readonly<Partial<Record<Kind, string>>> = { jcl: 'JCL', key: 'the Key', punch: 'the Punch' };
const HANDED_OVER = ['Yes, here.', 'Yes, two.', 'Yes, three.', 'Yes, four.', 'Yes, five.'];
/** A longer name would not leave the question room in its bubble. */
const LONGEST_CALLED = 8;

const shortName = (kind: Kind): string => SHORT_NAMES[kind] ?? kindName(kind);

/** "Beta, got any 7s?" */
export function question({ kind, target }: AskEvent, names: Names): string {
  const { text, isReader } = names[target];
  const wanted = kind === 'key' || kind === 'punch' ? shortName(kind) : `any ${shortName(kind)}`;
  return isReader || text.length > LONGEST_CALLED ? `Have you got ${wanted}?` : `${text}, got ${wanted}?`;
}

export const answer = ({ cards }: AskEvent): string => HANDED_OVER[cards.length - 1] ?? 'Go Access!';

export const outcome = ({ cards }: AskEvent): string => (cards.length > 0 ? `got ${cards.length}` : 'refused');

/** A note's room, in characters. */
interface NoteSize {
  readonly columns: number;
  /** Below the lead. */
  readonly lines: number;
}

/** "Beta has asked for", and lines of as many kinds as fit. Without the room for it, the name is left to the seat's tag. */
export function noteOf(name: Name, kinds: readonly Kind[], size: NoteSize): { lead: string; lines: string[] } {
  const whole = `${does(name, 'have', 'has')} asked for`;
  const short = name.isReader ? 'You asked for' : `${inflected(name, 'have', 'has')} asked for`;
  const lines: string[] = [];
  for (const [index, kind] of kinds.entries()) {
    const item = shortName(kind) + (index < kinds.length - 1 ? ',' : '');
    const last = lines.at(-1);
    if (last !== undefined && `${last} ${item}`.length <= size.columns) lines[lines.length - 1] = `${last} ${item}`;
    else lines.push(item);
  }
  const shown = lines.slice(0, size.lines);
  return {
    lead: whole.length <= size.columns ? whole : short,
    lines: lines.length > shown.length ? shown.with(-1, `${shown[shown.length - 1].slice(0, -1)}…`) : shown,
  };
}

/** All that a seat shows, beside its name. */
export function seatNote(view: View, seat: Seat, names: Names): string {
  const books = view.books[seat].map(({ book }) => bookName(book));
  const clues = cluesTo(view, seat).map(kindName);
  return [
    counted(view.handSizes[seat], 'card') + (view.toAct === seat ? ', to ask' : ''),
    books.length > 0 ? `${counted(books.length, 'book')}: ${listed(books)}` : 'No books',
    ...(clues.length > 0 ? [`${does(names[seat], 'have', 'has')} asked for ${listed(clues)}`] : []),
  ].join('. ');
}
