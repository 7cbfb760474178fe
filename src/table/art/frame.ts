import { STANDS_FOR } from '../../cards/hexadec';
import { PAPER, SUIT } from './colours';
import { type Deck, rankGlyph, word } from './lettering';
import { mark } from './marks';
import { type Box, edged, fill, rectangle, svg } from './svg';

/**
 * `top`: piles fanned down, showing 36 units. `tight`: the same, showing 26. `side`: hands, showing the left 40. The
 * smallest Hexadec cards have no picture: `mini` is all index, and `half` is fanned down, showing 58.
 */
export type IndexStyle = keyof typeof INDEX_PLACES | keyof typeof MINIATURE_PLACES;

export interface CardLook<Style = keyof typeof INDEX_PLACES> {
  readonly index: Style;
  /** Whether Hexadec's A to F also show 10 to 15. */
  readonly decimals: boolean;
  /** Whether a suited Hexadec card has bridge's shape in its index, and an honour bridge's name on its banner. */
  readonly bridge?: boolean;
}

export const INDEX_PLACES = {
  top: { top: 4, height: 29, markX: 80, markY: 18.5, markSize: 28, decimalX: 47, decimalY: 21 },
  tight: { top: 3, height: 22, markX: 83, markY: 14, markSize: 21.5, decimalX: 42, decimalY: 15.5 },
  side: { top: 6, height: 29, markX: 19, markY: 53, markSize: 26, decimalX: 18.5, decimalY: 79 },
} as const;

export const MINIATURE_PLACES = {
  mini: { left: 28, top: 11, height: 57, markX: 50, markY: 103, markSize: 52 },
  half: { left: 6, top: 4, height: 53, markX: 74, markY: 31, markSize: 44 },
} as const;

const BELOW_INDEX: Box = { x: 6, y: 38, width: 88, height: 96 };
const BESIDE_INDEX: Box = { x: 39, y: 6, width: 55, height: 128 };

export const pictureBox = (index: IndexStyle): Box => (index === 'side' ? BESIDE_INDEX : BELOW_INDEX);
export const isNarrow = (box: Box): boolean => box === BESIDE_INDEX;

export function cornerIndex([rank, suit]: string, deck: Deck, look: CardLook): string {
  const { top, height, markX, markY, markSize, decimalX, decimalY } = INDEX_PLACES[look.index];
  const left = look.index === 'side' && rank === 'T' ? 5 : 7.5;
  const value = parseInt(rank, 16);
  const showsDecimal = look.decimals && deck === 'hexadec' && value > 9;
  return (
    rankGlyph(rank, deck, left, top, height) +
    fill(mark(look.bridge ? STANDS_FOR[suit] : suit, markX, markY, markSize), SUIT) +
    (showsDecimal ? word(String(value), decimalX, decimalY, 16, SUIT) : '')
  );
}

/** A whole card. Without a `border` it has a hairline edge. */
export function onPaper(content: string, colour: string, border?: string): string {
  const edge = border ? 1.8 : 1;
  const sheet = { x: edge / 2, y: edge / 2, width: 100 - edge, height: 140 - edge };
  const paper = rectangle(sheet, 8 - edge / 2, PAPER, edged(border ?? '#a39b88', edge));
  return svg('0 0 100 140', paper + content, ` color="${colour}"`);
}
