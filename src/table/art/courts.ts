import { SUITS, type Suit } from '../../cards/standard';
import { AMBER, COMPLEXIONS, INK, RED, SUIT, WHITE } from './colours';
import { mark } from './marks';
import { circle, edged, fill, group, mirrored, moved, stroke } from './svg';

// Each figure is a bust 56 wide and 64 high, centred on x = 0, with its hem on y = 64.

interface Sitter {
  readonly suit: Suit;
  readonly skin: string;
  readonly hair: string;
  /** The second colour of the robes. */
  readonly trim: string;
}

const STEEL = '#d5dde4';
const PLAIN = ' stroke="none"';
const ROBE = 'M-26 64C-26 50-21 45-9 42H9C21 45 26 50 26 64z';
const FACE = 'M-9 18H9V30C9 37 4 40.5 0 40.5S-9 37-9 30z';
const TRIMS: Readonly<Record<Suit, string>> = { C: '#2a9d8a', D: '#e9803a', H: '#27508f', S: '#3f6fc4' };

const features = (more: string): string =>
  fill(mirrored(circle(4.1, 27.4, 1.15)), INK, PLAIN) +
  stroke(mirrored('M2.3 24.4q2-1.3 4.2 0') + 'M.4 27.5l1 4.2h-1.8' + more, INK, 0.7);

const cheeks = fill(mirrored(circle(5.6, 32, 1.9)), RED, PLAIN + ' opacity=".22"');
const hand = (x: number, skin: string): string => fill(moved('M-3-2.5q3-1.5 6 0v5q-3 1.5-6 0z', x, 56), skin);

const SWORD = fill('M21 7l2.3 5V48h-4.6V12z', STEEL) + fill('M15.5 48h11v3h-4V62h-3V51h-4z', AMBER);
const STAFF = fill('M20 16h2V64h-2z', AMBER);
const SCEPTRE = STAFF + fill(circle(21, 19, 3.8) + 'M21 8l2 3.6-2 3.6-2-3.6z', AMBER, ' fill-rule="nonzero"');
const HALBERD = STAFF + fill('M21 4l2 7-1 4h1.5L26 12q2.5 7 0 14l-2.5-3H20l-3.5-4L20 16l-1-5z', STEEL);
const SPEAR = STAFF + fill('M21 6q6.5 10 0 17q-6.5-7 0-17z', STEEL);

function king({ suit, skin, hair, trim }: Sitter): string {
  const beard = suit === 'S' || suit === 'C' ? '#e9e6df' : hair;
  return (
    fill(ROBE, SUIT) +
    fill('M-9 44H9V64H-9z', trim) +
    fill(mirrored('M8 41L19 45Q13 53 13 64H6Q6 50 8 41z'), WHITE) +
    stroke(mirrored('M13 46.5v1.6M10 52v1.6M9.5 59v1.6'), INK, 1.3) +
    fill('M-11 18H11Q13.5 25 13 32C18 36 15 42 10 41H-10C-15 42-18 36-13 32Q-13.5 25-11 18z', beard) +
    fill(FACE, skin) +
    fill('M-9.3 29Q-8 35-4 34.5H4Q8 35 9.3 29C12 41 6 47 0 51C-6 47-12 41-9.3 29z', beard) +
    fill('M-2.4 36.5q2.4 3.6 4.8 0z', RED, PLAIN) +
    fill(mirrored('M0 33.2Q3 31.5 5 34Q6.5 35.5 8.2 34.2Q6 39 0 35.6z'), beard) +
    features('') +
    fill('M-10 16C-12 4 12 4 10 16z', SUIT) +
    fill('M-11.5 17L-14.5 6-6.5 12 0 4 6.5 12 14.5 6 11.5 17z', AMBER) +
    fill('M-12 17H12v4H-12z' + mirrored(circle(14.7, 5, 1.6)) + circle(0, 3.4, 1.6), AMBER, ' fill-rule="nonzero"') +
    fill(mark(suit, 0, 12.6, 5.5) + mirrored(circle(7, 19, 1)) + circle(0, 19, 1), SUIT, PLAIN) +
    fill(mark(suit, 0, 57.5, 7.5), WHITE, PLAIN) +
    (suit === 'S' || suit === 'H' ? SWORD : SCEPTRE) +
    hand(21, skin)
  );
}

function queen({ suit, skin, hair, trim }: Sitter): string {
  const petals = mirrored(circle(2.1, 2.9, 2.5) + circle(3.4, -1.1, 2.5)) + circle(0, -3.6, 2.5);
  return (
    fill('M0 12C13 12 14 22 14 29C14 35 20 40 16 47H-16C-20 40-14 35-14 29C-14 22-13 12 0 12z', hair) +
    fill('M-24 64C-25 52-20 47-9 45H9C20 47 25 52 24 64z', SUIT) +
    fill('M-11 50H11L7 64H-7z', trim) +
    fill('M-17 47.5L-10 44H10L17 47.5C12 59-12 59-17 47.5z', WHITE) +
    fill('M-3.5 38h7v4q1 2.5 7.5 3C8 54-8 54-11 45q6.5-.5 7.5-3z', skin) +
    stroke('M-5 44Q0 51 5 44', WHITE, 1.7, ' stroke-dasharray="0 2"') +
    fill('M-8.8 26Q-3 23 0 18Q3 23 8.8 26V29C8.8 36 3.5 40.5 0 40.5S-8.8 36-8.8 29z', skin) +
    cheeks +
    features(mirrored('M4.5 26.7l2.2-.3')) +
    fill('M-2.7 35.2q1.5-1.3 2.7-.5q1.2-.8 2.7 .5q-2.7 3.2-5.4 0z', RED, PLAIN) +
    fill(
      'M-10.5 18L-13.5 8Q-8 14-6.5 6.5Q-3 12 0 3.5Q3 12 6.5 6.5Q8 14 13.5 8L10.5 18Q0 14.5-10.5 18z' +
        mirrored(circle(9.8, 34, 1.5)),
      AMBER,
    ) +
    fill(mirrored(circle(13.5, 7.4, 1.3) + circle(6.5, 5.8, 1.3)) + circle(0, 3, 1.4), WHITE) +
    fill(mark(suit, 0, 12.4, 5), SUIT, PLAIN) +
    fill(mark(suit, 0, 60, 6), WHITE, PLAIN) +
    fill('M20.3 34h1.4V62h-1.4zM21.7 47q0-6 5-7q.5 6-5 7z', '#3f9b5c') +
    fill(moved(petals, 21, 30), suit === 'D' || suit === 'S' ? WHITE : '#ee7f8c', ' fill-rule="nonzero"') +
    fill(circle(21, 30, 2), AMBER) +
    hand(21, skin)
  );
}

function jack({ suit, skin, hair, trim }: Sitter): string {
  return (
    fill(ROBE, trim) +
    fill('M-12 43H12L14 64H-14z', SUIT) +
    stroke(mirrored('M13 45L15 63M19 50q2 6 2 13'), AMBER, 1.5) +
    fill('M-11 18H11Q13 25 12.5 31C16 35 13 39 8 38H-8C-13 39-16 35-12.5 31Q-13 25-11 18z', hair) +
    fill(mirrored('M0 39H7L12 43.5L6 49L0 44z'), WHITE) +
    fill(FACE, skin) +
    cheeks +
    features('M-2.6 35q2.8 2 5.4-.4') +
    fill('M-5 13C-9 3-18 2-25 8q3 0 4 1l-2 3q4-1 5 0l-1 2.5Q-12 12-9 16z', WHITE) +
    fill('M-12 19C-19 12-6 6 4 7C16 8 19 15 12 18z', SUIT) +
    fill('M-11.5 18Q0 14.5 11.5 17.5v4Q0 18.5-11.5 22z' + circle(-7.5, 14.5, 2), AMBER) +
    fill(mark(suit, 0, 55.5, 11), WHITE, PLAIN) +
    (suit === 'S' || suit === 'D' ? HALBERD : SPEAR) +
    hand(21, skin)
  );
}

const FIGURES: Readonly<Record<string, (sitter: Sitter) => string>> = { J: jack, Q: queen, K: king };

export const isCourt = (rank: string): boolean => rank in FIGURES;

export const courtFigure = (rank: string, suit: Suit): string =>
  group(edged(INK, 0.7), FIGURES[rank]({ suit, trim: TRIMS[suit], ...COMPLEXIONS[SUITS.indexOf(suit)] }));
