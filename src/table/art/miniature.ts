import { INK, SUIT, SUIT_COLOURS } from './colours';
import { MINIATURE_PLACES, onPaper } from './frame';
import { rankGlyph } from './lettering';
import { mark } from './marks';
import { isSpecial, PICTOGRAMS } from './specials';
import { fill, placed } from './svg';

/** A Hexadec card too small for a picture: its index alone, as large as it goes. */
export function miniatureFace(card: string, index: keyof typeof MINIATURE_PLACES): string {
  const { left, top, height, markX, markY, markSize } = MINIATURE_PLACES[index];
  if (isSpecial(card)) {
    const [y, size] = index === 'mini' ? [70, 66] : [top + height / 2, height];
    return onPaper(placed(50, y, size / 21.5, PICTOGRAMS[card]), INK);
  }
  const [rank, suit] = card;
  return onPaper(
    rankGlyph(rank, 'hexadec', left, top, height) + fill(mark(suit, markX, markY, markSize), SUIT),
    SUIT_COLOURS[suit],
  );
}
