import type { JSX } from 'preact';
import { boxStyle, cardRect, type Layout, overlap } from '../../../table/layout';

const SIZE = { width: 250, height: 17 };

/** Says what the small copies are, just above them, unless a card or a place is in the way. */
export function SeenCaption({ layout: { cards, places } }: { layout: Layout }): JSX.Element | null {
  const copies = cards.filter(({ copy }) => copy);
  if (copies.length === 0) return null;
  const right = Math.max(...copies.map(({ x, width }) => x + width));
  const room = { ...SIZE, x: Math.max(0, right - SIZE.width), y: copies[0].y - SIZE.height - 1 };
  const isClear = [...cards.map(cardRect), ...places].every((rect) => overlap(rect, room) === 0);
  return isClear && room.y >= 0 ? (
    <span class="seen-caption" style={boxStyle(room)}>
      Seen in the stock: tap one to draw to it
    </span>
  ) : null;
}
