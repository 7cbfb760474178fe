import { AMBER, INK, PAPER } from './colours';
import { onPaper } from './frame';
import { word } from './lettering';
import { mark } from './marks';
import { circle, edged, faded, fill, mirrored, moved, placed, rectangle, repeated, stroke } from './svg';

const FIELD = { x: 4.5, y: 4.5, width: 91, height: 131 };
const CRIMSON = '#9e2336';
const NIGHT = '#231f5c';

export function standardBack(): string {
  const lattice = repeated(7 * 8, (cell) =>
    moved(
      'M0-7.5Q1.5-2 5.5 0Q1.5 2 0 7.5Q-1.5 2-5.5 0Q-1.5-2 0-7.5z',
      17 + (cell % 7) * 11,
      17.5 + Math.floor(cell / 7) * 15,
    ),
  );
  const suits = mark('S', 0, -13, 13) + mark('C', 0, 13, -13) + mark('H', -12, 0, 12) + mark('D', 12, 0, 13);
  return onPaper(
    rectangle(FIELD, 4.5, CRIMSON) +
      rectangle({ x: 8.5, y: 8.5, width: 83, height: 123 }, 2, 'none', edged(AMBER, 1)) +
      fill(lattice, '#c9485a') +
      placed(
        50,
        70,
        1,
        fill('M0-38Q12-18 31 0Q12 18 0 38Q-12 18-31 0Q-12-18 0-38z', CRIMSON, edged(AMBER, 1.6)) + fill(suits, PAPER),
      ),
    INK,
  );
}

/** The future as seen from 1986: a striped sun over a grid. */
export function hexadecBack(): string {
  const sun = (path: string, colour: string): string => fill(moved(path, 50, 66), colour);
  const rails = mirrored('M5 0L13 51.5M15 0L39 51.5M25 0L45.5 26M35 0L45.5 9.5');
  const sleepers = [0, 5, 12, 22, 35].map((down) => `M-45.5 ${down}h91`).join('');
  const stars =
    circle(16, 42, 1) +
    circle(85, 38, 1) +
    circle(76, 31, 0.7) +
    circle(26, 33, 0.7) +
    circle(88, 58, 0.7) +
    circle(11, 62, 0.7);
  return onPaper(
    rectangle(FIELD, 4.5, NIGHT) +
      sun('M-28 0a28 28 0 0 1 56 0z', AMBER) +
      sun('M-28 2h56l-.8 5h-54.4z', '#f58a3c') +
      sun('M-26.4 9.5h52.8l-1.8 4h-49.2z', '#ef5b5b') +
      stroke(moved(rails + sleepers, 50, 84), '#4fd0e8', 1.1, ' stroke-linecap="butt"' + faded(0.85)) +
      fill(stars, PAPER) +
      word('HEXADEC', 50, 19, 14, '#8fdcf0'),
    INK,
  );
}
