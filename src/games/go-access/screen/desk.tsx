import type { JSX } from 'preact';
import type { Name, Names } from '../../../engine/words';
import { CardPicture } from '../../../table/card-picture';
import { fanAcross } from '../../../table/fan';
import { boxStyle, CARD_RATIO, type Rect } from '../../../table/layout';
import type { Group, Kind } from '../books';
import type { View } from '../state';
import { cluesTo } from './clues';
import './desk.css';
import { DrawCaption } from './draw-caption';
import type { TableLayout } from './layout';
import { freshEvents, latestAsk } from './traffic';
import { noteOf } from './words';

/** A note's lettering on the smallest phone, in pixels. */
const LETTER = { size: 11, width: 6.2, line: 13 };

function Note({ name, kinds, room, scale }: { name: Name; kinds: Kind[]; room: Rect; scale: number }): JSX.Element {
  const { lead, lines } = noteOf(name, kinds, {
    columns: Math.floor((room.width / scale - 4) / LETTER.width),
    lines: Math.floor(room.height / scale / LETTER.line) - 1,
  });
  return (
    <span class="go-note" style={`${boxStyle(room)};font-size:${LETTER.size * scale}px`}>
      <span>
        {lead}
        {lines.map((line) => (
          <strong>{line}</strong>
        ))}
      </span>
    </span>
  );
}

/** Each book is a small pile, face up. Once they overlap, they are counted. */
function Books({ books, room }: { books: readonly Group[]; room: Rect }): JSX.Element {
  const width = room.height / CARD_RATIO;
  const lefts = fanAcross(books.length, width, 0, room.width, 1.35 * width);
  return (
    <span class="go-books" style={`${boxStyle(room)};--card-width:${width}px`}>
      {books.map(({ cards }, index) => (
        <span key={index} class="go-book" style={{ left: `${lefts[index]}px` }}>
          <CardPicture card={cards[0]} index="mini" />
        </span>
      ))}
      {books.length * width > room.width && books.length > 1 && <strong>{books.length}</strong>}
    </span>
  );
}

interface Props {
  readonly view: View;
  readonly names: Names;
  readonly layout: TableLayout;
  /** Whether the latest ask is still being acted out. */
  readonly showing: boolean;
}

/** The desk, and what lies still on it. Each seat's place speaks the same. */
export function Desk({ view, names, layout: { regions, seatings }, showing }: Props): JSX.Element {
  const { desk, scale } = regions;
  const onStage = showing && latestAsk(view) ? freshEvents(view).filter((event) => event.type === 'book') : [];
  return (
    <div style={{ '--scale': scale }}>
      <div class="go-desk" style={boxStyle(desk)} />
      <DrawCaption view={view} regions={regions} />
      {seatings.map(({ books, note, hasNote }, seat) => {
        const kinds = hasNote ? cluesTo(view, seat) : [];
        const laid = view.books[seat].length - onStage.filter((event) => event.seat === seat).length;
        return (
          <div key={seat}>
            <Books books={view.books[seat].slice(0, laid)} room={books} />
            {kinds.length > 0 && <Note name={names[seat]} kinds={kinds} room={note} scale={scale} />}
          </div>
        );
      })}
    </div>
  );
}
