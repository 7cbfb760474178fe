import { SUIT } from './colours';
import { moved, SQUARE, stroke } from './svg';

export type Deck = 'standard' | 'hexadec';

/** Centre lines, 16 by 24. A stroke of 5 makes them 29 high. */
const RANK_GLYPHS: Readonly<Record<Deck, Readonly<Record<string, string>>>> = {
  standard: {
    A: 'M0 24L9 0l9 24M3 17.5h12',
    2: 'M.5 6C1.5-2.2 15.5-2 15.5 6.5C15.5 13 5 16.5 .5 24H16',
    3: 'M1.5 0H15L7 9.5C19 8.5 19 24 7.5 24Q2.5 24 0 20',
    4: 'M12.5 24V0L0 17.5H17.5',
    5: 'M14.5 0H3L1.5 11C8 6.5 16 9.5 16 16.3C16 25 4 26.5 .3 20.5',
    6: 'M13 .5C4-1.5 0 6 0 16a8 8 0 0 0 16 0C16 7 2.5 7 .2 15',
    7: 'M0 0H16Q7.5 11 5.5 24',
    8: 'M8 11C-.8 11-.8 0 8 0S16.8 11 8 11C-2.6 11-2.6 24 8 24S18.6 11 8 11z',
    9: 'M3 23.5C12 25.5 16 18 16 8A8 8 0 0 0 0 8C0 17 13.5 17 15.8 9',
    T: 'M-1 3.5L3 0V24M12 7.5C12-2.5 26-2.5 26 7.5v9C26 26.5 12 26.5 12 16.5z',
    J: 'M6.5 0H14V16.5C14 26.5 .5 26.5 0 18',
    Q: 'M9.5 0C22.5 0 22.5 23.5 9.5 23.5S-3.5 0 9.5 0zM11 16l9 8',
    K: 'M1 0V24M16.5 0L1.5 15M7.5 10L17.5 24',
  },
  // The zero is slashed, B and D have serifs, and the A has a flat top.
  hexadec: {
    0: 'M4 0h9l4 4V20l-4 4H4L0 20V4zM5.5 16.5l6-9',
    1: 'M2.5 4.5L7 0H8.5V24M2 24H15',
    2: 'M0 4.5V3.5L3.5 0h9L16 3.5V9L0 19.5V24H16',
    3: 'M.5 2.5L3 0h9.5L16 3.5V8l-3.5 3.5L16 15v5.5L12.5 24H3L.5 21.5M7 11.5h5',
    4: 'M12.5 24V0H10.5L0 14.5V17.5H16.5',
    5: 'M15 0H1V10H12.5L16 13.5v7L12.5 24H3L.5 21.5',
    6: 'M12.5 0H6L0 6V20.5L3.5 24h9L16 20.5V14L12.5 10.5H1',
    7: 'M0 0H16V4.5L6.5 17V24',
    8: 'M4.5 0h7L15 3.5V8L11.5 11.5L16 15.5v5L12.5 24h-9L0 20.5v-5L4.5 11.5L1 8V3.5zM5 11.5h6',
    9: 'M3.5 24H10l6-6V3.5L12.5 0h-9L0 3.5V10l3.5 3.5H15',
    A: 'M0 24V5L5 0h7l5 5V24M1 14H16',
    B: 'M0 0H14l3.5 3.5V8L14 11.5L18.5 15v5.5L15 24H0M3.5 1V23M4 11.5h9',
    C: 'M17 5V4L13 0H4L0 4V20l4 4h9l4-4V19',
    D: 'M0 0H12.5l6 6V18l-6 6H0M3.5 1V23',
    E: 'M16 0H0V24H16M1 11.5H11.5',
    F: 'M16 0H0V24M1 12H11.5',
  },
};

export const hasRank = (rank: string, deck: Deck): boolean => Object.hasOwn(RANK_GLYPHS[deck], rank);

/** A rank whose ink starts at (left, top). */
export function rankGlyph(rank: string, deck: Deck, left: number, top: number, height: number): string {
  const scale = height / 29;
  const path = moved(RANK_GLYPHS[deck][rank], left + 2.5 * scale, top + 2.5 * scale, scale);
  return stroke(path, SUIT, 5 * scale, deck === 'hexadec' ? SQUARE : '');
}

/** Centre lines, 4 by 8, of the letters that the captions use and the digits of 10 to 15. */
const LETTERS: Readonly<Partial<Record<string, string>>> = {
  0: 'M1 0h2l1 1v6l-1 1H1L0 7V1z',
  1: 'M1 1.5L2.5 0V8',
  2: 'M0 1l1-1h2l1 1v2L0 6.5V8h4',
  3: 'M0 0h3l1 1v2L3 4l1 1v2L3 8H0M1.5 4H3',
  4: 'M3.5 8V0H3L0 5v1h4.2',
  5: 'M4 0H0v3.5h3l1 1V7L3 8H0',
  A: 'M0 8V1l1-1h2l1 1v7M0 4.5h4',
  B: 'M0 0h3l1 1v2L3 4l1 1v2L3 8H0zM0 4h3',
  C: 'M4 1L3 0H1L0 1v6l1 1h2l1-1',
  D: 'M0 0h2.5L4 1.5v5L2.5 8H0z',
  E: 'M4 0H0v8h4M0 4h3',
  G: 'M4 1L3 0H1L0 1v6l1 1h3V4.5H2.5',
  H: 'M0 0v8M4 0v8M0 4h4',
  I: 'M.5 0h3M2 0v8M.5 8h3',
  J: 'M4 0v7L3 8H1L0 7',
  K: 'M0 0v8M4 0L1 4l3 4M0 4h1',
  L: 'M0 0v8h4',
  M: 'M-.3 8V0L2 4.5L4.3 0v8',
  N: 'M0 8V0l4 8V0',
  O: 'M1 0h2l1 1v6l-1 1H1L0 7V1z',
  P: 'M0 8V0h3l1 1v2.5l-1 1H0',
  Q: 'M1 0h2l1 1v6l-1 1H1L0 7V1zM2.3 5.6L4.4 8.4',
  R: 'M0 8V0h3l1 1v2.5l-1 1H0M2 4.5L4 8',
  S: 'M4 1L3 0H1L0 1v2l4 2v2L3 8H1L0 7',
  T: 'M0 0h4M2 0v8',
  U: 'M0 0v7l1 1h2l1-1V0',
  V: 'M0 0l2 8l2-8',
  W: 'M-.3 0v8L2 3.5L4.3 8V0',
  X: 'M0 0l4 8M4 0L0 8',
  Y: 'M0 0l2 4.5L4 0M2 4.5V8',
  Z: 'M0 0h4L0 8h4',
  '/': 'M3.5 0l-3 8',
  '.': 'M1 7.8V8',
};

const ADVANCE = 6.6;

/** Capitals centred on (x, y), in a line or, with `down`, in a column. */
export function word(text: string, x: number, y: number, height: number, colour: string, down = false): string {
  const scale = height / 9.6;
  const letters = [...text].map((letter, index) => {
    const fromCentre = index - (text.length - 1) / 2;
    const [across, below] = down ? [0, fromCentre * 11.6] : [fromCentre * ADVANCE, 0];
    return moved(LETTERS[letter] ?? '', x + (across - 2) * scale, y + (below - 4) * scale, scale);
  });
  return stroke(letters.join(''), colour, 1.6 * scale);
}
