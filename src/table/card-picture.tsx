import type { JSX } from 'preact';
import { cardName } from '../cards/names';
import { cardFace, suitMark } from './art';
import './art/art.css';
import './card-picture.css';
import type { CardSpot } from './layout';
import { look } from './look';

interface Props extends Pick<CardSpot, 'index' | 'bridge' | 'name'> {
  readonly card: string;
}

/** A card as an illustration. Its width is the CSS variable `--card-width`. */
export function CardPicture({ card, index = 'top', bridge, name = cardName(card) }: Props): JSX.Element {
  const __html = cardFace(card, { index, bridge, decimals: look.value.decimals });
  return <span class="card-picture" role="img" aria-label={name} dangerouslySetInnerHTML={{ __html }} />;
}

/** Cards in a row, which overlap when they must. */
export function CardRow({ cards }: { cards: readonly string[] }): JSX.Element {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <span>
          <CardPicture card={card} index={cards.length > 4 ? 'side' : 'top'} />
        </span>
      ))}
    </span>
  );
}

/** A suit's shape among text, in the text's colour. It is not spoken, so name the suit beside it. */
export const SuitIcon = ({ suit }: { suit: string }): JSX.Element => (
  <span class="suit-icon" dangerouslySetInnerHTML={{ __html: suitMark(suit) }} />
);
