import { SUITS } from '../../../cards/hexadec';
import { seededRandom } from '../../../engine/random';
import { counted } from '../../../engine/words';
import { AMBER } from '../../../table/art/colours';
import { word } from '../../../table/art/lettering';
import { edged, faded, fill, repeated, stroke } from '../../../table/art/svg';
import {
  type Actor,
  around,
  burst,
  cardCostume,
  type Costume,
  drawn,
  type Show,
  SHOW_MS,
  type Win,
} from '../../screen/show';

/** The back row first. */
const STACKS = [
  { x: -36, y: 38, height: 4 },
  { x: 36, y: 38, height: 3 },
  { x: -18.5, y: 38, height: 7 },
  { x: 18.5, y: 38, height: 8 },
  { x: 0, y: 39, height: 11 },
  { x: -26, y: 45, height: 2 },
  { x: 10, y: 46, height: 3 },
];
const THICKNESS = 3.1;
const FALL_MS = 420;
const SHOWER_MS = 1400;
const STACKED_AT = SHOWER_MS + FALL_MS;
const STREAMS = 7;

/** A bit, seen from the side of the table. */
const coin = (isOne: boolean): Costume =>
  drawn(
    19,
    12,
    fill('M-8.5-1.5v3a8.5 3.6 0 0 0 17 0v-3z', '#c07f14', edged('#5e3a04', 0.35)) +
      stroke('M-6.5 1.6v1.6M-3.4 2.6v1.6M0 2.9v1.6M3.4 2.6v1.6M6.5 1.6v1.6', '#ffdf94', 0.7) +
      fill('M-8.5-1.5a8.5 3.6 0 0 0 17 0a8.5 3.6 0 0 0-17 0z', AMBER, edged('#ffe9b0', 0.6)) +
      stroke(
        isOne ? 'M-1.6-2.5L.2-3.2V.2M-2 .2h4.2' : 'M-2.8-1.5a2.8 1.7 0 0 0 5.6 0a2.8 1.7 0 0 0-5.6 0z',
        '#7a4d05',
        0.9,
      ),
  );

function shower(): Actor[] {
  const random = seededRandom(1);
  const wobble = (most: number): number => most * (2 * random() - 1);
  return STACKS.flatMap(({ x, y, height }) =>
    Array.from({ length: height }, (_, level): Actor => {
      const at = (SHOWER_MS * (level + 0.8 * random())) / height;
      const rest = y - level * THICKNESS;
      return {
        ...coin(random() < 0.5),
        poses: [
          { at, x: x + wobble(14), y: -50, turn: wobble(140), scale: 0.4, opacity: 0 },
          { at: at + 70, y: -47, scale: 0.9, opacity: 1, ease: 'even' },
          { at: at + FALL_MS, x: x + wobble(0.7), y: rest, turn: 0, scale: 1, ease: 'in' },
          { at: at + FALL_MS + 70, y: rest - 2, turn: wobble(7) },
          { at: at + FALL_MS + 150, y: rest, turn: 0, ease: 'in' },
        ],
      };
    }),
  );
}

/** Ones and noughts that run down behind it all. */
function stream(index: number): Actor {
  const random = seededRandom(index);
  const digits = repeated(11, (row) => {
    const digit = word(random() < 0.5 ? '0' : '1', 0, 7 * row - 35, 4.6, '#7fe3f5');
    return `<g${faded((row + 1) / 24)}>${digit}</g>`;
  });
  const y = -60 + 40 * random();
  return {
    ...drawn(6, 78, digits),
    poses: [
      { at: 0, x: 15 * (index - (STREAMS - 1) / 2), y },
      { at: SHOW_MS, y: y + 50 + 40 * random(), ease: 'even' },
    ],
  };
}

/** The winner's bits as a binary number, in Zips and 1s that turn up from left to right. */
function binary(digits: string): Actor[] {
  const apart = Math.min(11, 57 / digits.length);
  return [...digits].map((digit, index) => {
    const turn = (index - (digits.length - 1) / 2) * apart;
    const at = 500 + (1100 * index) / digits.length;
    return {
      ...cardCostume(digit + SUITS[digit === '1' ? 1 : 0], 18, 'side'),
      poses: [
        { at, ...around(turn, 66, { x: 0, y: 46 }), turn, stretch: 0 },
        { at: at + 380, ...around(turn, 76, { x: 0, y: 46 }), stretch: 1 },
      ],
    };
  });
}

export function celebration({ score }: Win<unknown>): Show {
  const digits = score.toString(2);
  return {
    backdrop: 'radial-gradient(circle at 50% 62%, #1b5a8c, #0c2748 50%, #050f20)',
    caption: `${counted(score, 'bit')}, or ${digits} in binary`,
    actors: [
      ...Array.from({ length: STREAMS }, (_, index) => stream(index)),
      burst(stroke('M0-3V3', '#ffdf94', 1.1), 20, { x: 0, y: 10 }, 46, STACKED_AT),
      ...binary(digits),
      ...shower(),
    ],
  };
}
