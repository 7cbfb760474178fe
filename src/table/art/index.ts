import { deckIndex } from '../../cards/hexadec';
import { isStandard } from '../../cards/standard';
import { hexadecBack, standardBack } from './backs';
import { SUIT } from './colours';
import type { CardLook, IndexStyle } from './frame';
import { hexadecFace } from './hexadec';
import { type Deck, hasRank, rankGlyph } from './lettering';
import { MARKS } from './marks';
import { miniatureFace } from './miniature';
import { isSpecial, specialFace } from './specials';
import { standardFace } from './standard';
import { fill, svg } from './svg';

export type { IndexStyle } from './frame';

const drawings = new Map<string, string>();

function remembered(key: string, draw: () => string): string {
  const drawing = drawings.get(key) ?? draw();
  drawings.set(key, drawing);
  return drawing;
}

/** A card of either deck, as an `<svg>` of 100 by 140. */
export const cardFace = (card: string, { index, decimals, bridge = false }: CardLook<IndexStyle>): string =>
  remembered(`${card} ${index} ${decimals} ${bridge}`, () => {
    if (index === 'mini' || index === 'half') return miniatureFace(card, index);
    const look = { index, decimals, bridge };
    if (isStandard(card)) return standardFace(card, look);
    if (deckIndex(card) < 0) throw new RangeError(`There is no card "${card}".`);
    return isSpecial(card) ? specialFace(card, look) : hexadecFace(card, look);
  });

export const cardBack = (deck: Deck): string => remembered(deck, deck === 'standard' ? standardBack : hexadecBack);

/** A square `<svg>` in the current colour: a suit's letter, or `sets`, `recycle` or `can`. */
export function suitMark(suit: string): string {
  if (!Object.hasOwn(MARKS, suit)) throw new RangeError(`There is no mark "${suit}".`);
  return remembered(`suit ${suit}`, () => svg('-11 -11 22 22', fill(MARKS[suit], SUIT)));
}

/** A square `<svg>` of one rank's index, in the current colour. */
export function rankMark(rank: string, deck: Deck): string {
  if (!hasRank(rank, deck)) throw new RangeError(`The ${deck} deck has no rank "${rank}".`);
  return remembered(`${deck} ${rank}`, () => svg('0 0 34 34', rankGlyph(rank, deck, rank === 'T' ? 2 : 6, 2.5, 29)));
}
