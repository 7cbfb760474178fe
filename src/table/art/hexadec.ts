import { colourOf, isJcl, SUITS, suitOf, valueOf } from '../../cards/hexadec';
import { AMBER, GOLD_TINTS, INK, PAPER, RED, SUIT, SUIT_COLOURS, WHITE } from './colours';
import { FACES } from './face-sprites';
import { type CardLook, cornerIndex, isNarrow, onPaper, pictureBox } from './frame';
import { JOB_STEPS } from './job-sprites';
import { word } from './lettering';
import { mark } from './marks';
import { pixelArt } from './pixels';
import {
  type Box,
  centreOf,
  circle,
  edged,
  faded,
  fill,
  mirrored,
  moved,
  placed,
  rectangle,
  repeated,
  stroke,
} from './svg';

/** For 1 to 9: the cells that hold a pip, in a grid of three by three, numbered in reading order. */
const PIP_CELLS = ['4', '17', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];
const FOOTER = 13;

const BRIDGE_CAPTIONS: Readonly<Partial<Record<string, string>>> = {
  0: 'ACE',
  F: 'KING',
  E: 'QUEEN',
  D: 'QUEEN',
  C: 'JACK',
  B: 'JACK',
};

function tint(card: string, box: Box): string {
  const bright = GOLD_TINTS[card[1]];
  return bright ? rectangle(box, 3, bright, faded(0.3)) : rectangle(box, 3, SUIT, faded(0.12));
}

const footerOf = (box: Box): Box => ({ ...box, y: box.y + box.height - FOOTER, height: FOOTER });
const aboveFooter = (box: Box): Box => ({ ...box, height: box.height - FOOTER });

const banner = (text: string, box: Box): string => rectangle(box, 2, SUIT) + word(text, ...centreOf(box), 8.5, WHITE);

/** The value in binary, on four lamps. */
function nibble(value: number, box: Box): string {
  const [x, y] = centreOf(box);
  const lamps = (lit: number): string =>
    repeated(4, (bit) =>
      ((value >> (3 - bit)) & 1) === lit ? moved('M-4-2.5h8v5h-8z', x + (bit - 1.5) * 12, y - 1) : '',
    );
  return fill(lamps(0), SUIT, faded(0.2)) + (value ? fill(lamps(1), SUIT) : '');
}

function pips(value: number, suit: string, box: Box, narrow: boolean): string {
  const [x, y] = centreOf(box);
  if (value === 1) return fill(mark(suit, x, y, box.width * 0.62), SUIT);
  if (narrow) {
    const columns = value > 3 ? 2 : 1;
    const rows = Math.ceil(value / columns);
    const pip = (index: number): string => {
      const isLoneLast = index === value - 1 && index % columns === 0;
      const column = isLoneLast || columns === 1 ? 0 : (index % 2) - 0.5;
      const row = Math.floor(index / columns) - (rows - 1) / 2;
      return mark(suit, x + column * 25, y + row * Math.min(35, 110 / rows), columns === 1 ? 28 : 19.5);
    };
    return fill(repeated(value, pip), SUIT);
  }
  const [size, across, down] =
    value === 2 ? [33, 0, 19.5] : value === 4 ? [31, 20, 19.5] : value === 6 ? [23, 19, 26] : [22.5, 27, 26];
  const cells = [...PIP_CELLS[value - 1]].map(Number);
  return fill(
    cells
      .map((cell) => mark(suit, x + ((cell % 3) - 1) * across, y + 1 + (Math.floor(cell / 3) - 1) * down, size))
      .join(''),
    SUIT,
  );
}

const BIG_ZERO = 'M-16-35h32l12 12v46l-12 12h-32l-12-12v-46z';

const zip = (suit: string): string =>
  fill(BIG_ZERO, PAPER, edged(SUIT, 5)) + stroke('M22-29l-7 9M-22 29l7-9', SUIT, 5) + fill(mark(suit, 0, 0, 33), SUIT);

const TRACES = 'M14 22h8l6 6h7M12 30h6l7 7M22 14h14M4-30v-4l4-4h10M28-29l5-5';
const TRACE_ENDS =
  circle(37, 28, 2) + circle(26.5, 38, 2) + circle(38, 14, 2) + circle(20, -38, 2) + circle(34.5, -35.5, 2);

/** A ram with golden horns, wired into its board. */
const ORNATE_RAM =
  stroke(mirrored(TRACES + TRACE_ENDS), '#8fdcf0', 1.3) +
  fill(
    mirrored('M3-20C10-36 39-33 39-10C39 5 27 11 19 6C12 1 15-10 23-10c6 0 7 7 2 8C33 1 34-17 22-18Q15-18 12-11z'),
    AMBER,
    edged(INK, 1.2),
  ) +
  stroke(mirrored('M11-26l4 9M20-29l1 10M30-26l-4 8M37-18l-7 5M39-7l-8-1M34 4l-5-5M24 7V1'), '#a15c00', 1.2) +
  fill('M0-22Q12-22 14-10C16 2 9 12 8 24Q7 33 0 33T-8 24C-9 12-16 2-14-10Q-12-22 0-22z', WHITE, edged(INK, 1.2)) +
  fill(mirrored('M4.5 1Q6-4 12-4Q11 2 4.5 1z') + 'M-4.5 21h9L0 26z', INK) +
  stroke('M0 26v3' + mirrored('M4 3q-1 8-1 14'), INK, 1) +
  fill(mark('c', 0, -12, 11), SUIT);

function zipPicture(suit: string, box: Box, caption = 'ZIP'): string {
  const above = aboveFooter(box);
  if (suit !== 'r')
    return placed(...centreOf(above), Math.min(1, box.width / 72), zip(suit)) + banner(caption, footerOf(box));
  return (
    rectangle(box, 3, SUIT) +
    placed(...centreOf(above), box.width / 90, ORNATE_RAM) +
    word(caption, ...centreOf(footerOf(box)), 8.5, AMBER)
  );
}

function face(card: string, box: Box, caption = FACES[card[0]].caption): string {
  const { sprite } = FACES[card[0]];
  const [x, y] = centreOf(box);
  const person = (centreY: number, pixel: number): string =>
    pixelArt(sprite, x, centreY, pixel, SUITS.indexOf(suitOf(card)));
  if (!isNarrow(box)) return person(box.y + 44, 3.5) + banner(caption, footerOf(box));
  const half = person(y - 32, 2.3);
  return half + placed(2 * x, 2 * y, -1, half) + banner(caption, { ...box, y: y - FOOTER / 2, height: FOOTER });
}

/** A step of a job, on green-bar paper with its sprocket holes. */
function jobStep(card: string, box: Box): string {
  const { caption, sprite } = JOB_STEPS[card[0]];
  const above = aboveFooter(box);
  const lines = Math.floor(above.height / 16);
  const bars = repeated(lines, (line) => `M${box.x} ${box.y + line * 16.5}h${box.width}v8.5h${-box.width}z`);
  const holes = `M${box.x + 4} ${box.y + 4.25}v${above.height - 6}M${box.x + box.width - 4} ${box.y + 4.25}v${above.height - 6}`;
  return (
    fill(bars, '#35b56a', faded(0.28)) +
    stroke(holes, SUIT, 2.6, ' stroke-dasharray="0 8.25"' + faded(0.5)) +
    pixelArt(sprite, ...centreOf(above), box.width / 22) +
    banner(caption, footerOf(box))
  );
}

function suitedPicture(card: string, box: Box, caption?: string): string {
  const value = valueOf(card);
  if (value === 0) return zipPicture(card[1], box, caption);
  if (value > 9) return face(card, box, caption);
  return pips(value, card[1], aboveFooter(box), isNarrow(box)) + nibble(value, footerOf(box));
}

/** A suited or JCL card. */
export function hexadecFace(card: string, look: CardLook): string {
  const box = pictureBox(look.index);
  const colour = SUIT_COLOURS[card[1]];
  const index = cornerIndex(card, 'hexadec', look);
  if (isJcl(card)) return onPaper(jobStep(card, box) + index, colour, colour);
  const caption = look.bridge ? BRIDGE_CAPTIONS[card[0]] : undefined;
  return onPaper(
    tint(card, box) + suitedPicture(card, box, caption) + index,
    colour,
    colourOf(card) === 'blue' ? INK : RED,
  );
}
