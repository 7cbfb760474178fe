import { INDEX_PLACES } from '../../../table/art/frame';
import { indexFor, STRIP } from '../../../table/fan';
import { CARD_RATIO, type CardSpot } from '../../../table/layout';
import { isSeen, type Placed } from '../state';

export const FACE_DOWN_STRIP = 0.12;
/** In pixels. */
const LEAST_INDEX = 11;
/** In widths of a whole card, from one half-size card down to the next, which lies beside it. */
const FOLDED_STRIP = 0.145;

/** A card of a column, from the column's top left corner. */
export type Row = Pick<CardSpot, 'x' | 'y' | 'width' | 'index'>;

/** The least share of its width that a whole card can show, and still be read. */
export const leastStrip = (width: number): number =>
  (INDEX_PLACES.tight.height * width) / 100 >= LEAST_INDEX ? STRIP.tight : STRIP.top;

/** The height of a column of whole cards that each show `strip` of their width. */
export function heightOf(pile: readonly Placed[], width: number, strip: number): number {
  const faceUp = pile.filter(isSeen).length;
  return ((pile.length - faceUp) * FACE_DOWN_STRIP + Math.max(0, faceUp - 1) * strip + CARD_RATIO) * width;
}

/**
 * Fans a column down into its room. Where that would hide an index, its deepest face-up cards fold: they lie at half
 * size, left and right by turns. A column too long even for that closes up.
 */
export function rowsOf(pile: readonly Placed[], width: number, room: number): Row[] {
  const hidden = pile.length - pile.filter(isSeen).length;
  const covered = Math.max(0, pile.length - hidden - 1);
  const spare = (room - heightOf(pile, width, 0)) / width;
  const least = leastStrip(width);
  // The last card that is folded needs two strips, since a whole card follows it.
  const foldedHeight = (count: number): number => (count > 0 ? (count + 1) * FOLDED_STRIP : 0);
  const needed = (count: number): number => foldedHeight(count) + (covered - count) * least;
  let folded = 0;
  while (folded < covered && needed(folded) > spare + 1e-9) folded++;
  const closing = folded > 0 ? Math.min(1, spare / needed(folded)) : 1;
  const strip = Math.min(STRIP.roomy, (spare - foldedHeight(folded) * closing) / Math.max(1, covered - folded));

  return pile.map((_, row): Row => {
    const up = row - hidden;
    const top = Math.min(row, hidden) * FACE_DOWN_STRIP;
    if (up < 0) return { x: 0, y: top * width, width };
    if (up < folded)
      return {
        x: ((up % 2) * width) / 2,
        y: (top + up * FOLDED_STRIP * closing) * width,
        width: width / 2,
        index: 'half',
      };
    const y = (top + foldedHeight(folded) * closing + (up - folded) * strip) * width;
    return { x: 0, y, width, index: covered > folded ? indexFor(strip + 1e-9, 1) : 'top' };
  });
}
