import type { JSX } from 'preact';
import type { Seat } from '../../engine/game';
import { specOf } from '../../games/catalog';
import type { Reviewing } from '../../games/screen/reviewing';
import type { Line } from '../../host/line';
import { finishedHands } from '../../review/hands';
import type { Finding } from '../../storage/review-record';
import { CardRow } from '../../table/card-picture';
import { Sheet } from '../../ui/sheet';
import { colouring } from '../colouring';
import { namesIn } from './words';

/** Every index can be read in a row of so many, on the narrowest phone. */
const CARDS_A_ROW = 12;

interface Props {
  readonly line: Line;
  readonly reviewing: Reviewing;
  /** A number of moves, within a hand that is over. */
  readonly at: number;
  readonly home: Seat;
  readonly mistakes: readonly Finding[];
  readonly onClose: () => void;
}

export const hasHiddenCards = ({ hidden, Diagram }: Reviewing): boolean => (hidden ?? Diagram) !== undefined;

export const openLabel = ({ record }: Line): string => (record.seats.length > 1 ? 'All hands' : 'Hidden cards');

function rowsOf(cards: readonly string[]): (readonly string[])[] {
  const length = Math.ceil(cards.length / CARDS_A_ROW);
  const size = Math.ceil(cards.length / length);
  return Array.from({ length }, (_, row) => cards.slice(row * size, (row + 1) * size));
}

/** The cards that the player could not see, turned up. */
export function OpenHands({ line, reviewing: { Diagram, hidden }, at, home, mistakes, onClose }: Props): JSX.Element {
  const { record, states } = line;
  const names = namesIn(line);
  const end = states[finishedHands(line).find(({ to }) => at <= to)?.to ?? at];
  const slips = mistakes.map(({ at, better }) => ({ state: states[at], played: record.moves[at], better }));
  const groups = hidden?.(states[at], names).filter(({ cards }) => cards.length > 0);
  return (
    <Sheet title={openLabel(line)} onClose={onClose}>
      <div class="open-hands stack" {...colouring(specOf(record.game))}>
        {Diagram && <Diagram {...{ end, names, home, slips }} moment={states[at]} />}
        {groups?.length === 0 && <p>No card lay hidden.</p>}
        {groups?.map(({ title, cards }) => (
          <section>
            <h3>{title}</h3>
            {rowsOf(cards).map((row) => (
              <CardRow cards={row} />
            ))}
          </section>
        ))}
      </div>
    </Sheet>
  );
}
