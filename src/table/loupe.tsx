import type { JSX } from 'preact';
import { cardName } from '../cards/names';
import { capitalised } from '../engine/words';
import { CardPicture } from './card-picture';
import type { Layout } from './layout';
import { cardAt, placeAt } from './offers';

interface Props {
  readonly layout: Layout;
  readonly id: string;
  readonly explain?: (card: string) => string | undefined;
}

/** What a long press shows: the card, large and explained, with the rest of its pile spread out. */
export function Loupe({ layout, id, explain }: Props): JSX.Element | null {
  const spot = cardAt(layout, id);
  if (!spot?.card) return null;
  const isPile = placeAt(layout, spot.place)?.holds === 'pile';
  const pile = layout.cards.flatMap(({ place, card }) => (isPile && card && place === spot.place ? [card] : []));
  return (
    <div class="loupe" role="status">
      <div class="loupe-card">
        <CardPicture card={spot.card} />
        <p>
          <strong>{capitalised(cardName(spot.card))}</strong>
          {explain?.(spot.card)}
        </p>
      </div>
      {pile.length > 1 && (
        <div class={`loupe-pile ${pile.length > 20 ? 'long' : ''}`}>
          {pile.map((card) => (
            <CardPicture card={card} />
          ))}
        </div>
      )}
    </div>
  );
}
