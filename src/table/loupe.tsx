import type { JSX } from 'preact';
import { cardName } from '../cards/names';
import { capitalised } from '../engine/words';
import { CardPicture } from './card-picture';
import type { Layout, Size } from './layout';
import { cardAt, placeAt } from './offers';
import { loupeWidth, spreadOut } from './spread';

/** Beside a longer pile, the card that is explained makes room. */
const SHORT_PILE = 12;

interface Props {
  readonly layout: Layout;
  readonly table: Size;
  readonly id: string;
  /** The keys of the cards that have a move. */
  readonly playable: ReadonlySet<string>;
  readonly explain?: (card: string) => string | undefined;
  /** A card of the pile was tapped, which counts as a tap on it where it lies. */
  readonly onChoose: (key: string) => void;
  readonly onClose: () => void;
}

/** What a long press shows: the card, large and explained, with its pile spread out to be played from. */
export function Loupe({ layout, table, id, playable, explain, onChoose, onClose }: Props): JSX.Element | null {
  const spot = cardAt(layout, id);
  if (!spot?.card) return null;
  const home = placeAt(layout, spot.place);
  const pile = layout.cards.flatMap(({ key, place, card }) =>
    home?.holds === 'pile' && card && place === home.id ? [{ key, card }] : [],
  );
  const spread = spreadOut(pile.length, table);
  return (
    <div class={`loupe ${pile.length > SHORT_PILE ? 'long' : ''}`} style={{ width: `${loupeWidth(table)}px` }}>
      <div class="loupe-card" role="status">
        <CardPicture card={spot.card} name={spot.name} bridge={spot.bridge} />
        <p>
          <strong>{capitalised(spot.name ?? cardName(spot.card))}</strong>
          {explain?.(spot.card)}
        </p>
      </div>
      {pile.length > 1 && (
        <div
          class="loupe-pile"
          role="group"
          aria-label={`The cards of ${home?.name}`}
          style={{ height: `${spread.height}px` }}
          onKeyDown={({ key }) => key === 'Escape' && onClose()}
        >
          {pile.map(({ key, card }, row) => {
            const { x, y, width, index } = spread.cards[row];
            return (
              <button
                key={key}
                class={playable.has(key) ? 'lit' : undefined}
                style={`left:${x}px;top:${y}px;--card-width:${width}px`}
                tabIndex={playable.has(key) ? 0 : -1}
                onClick={() => onChoose(key)}
              >
                <CardPicture {...{ card, index }} />
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
