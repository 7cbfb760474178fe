import { RANKS, SUITS } from '../../../cards/hexadec';
import { AMBER } from '../../../table/art/colours';
import { rankGlyph } from '../../../table/art/lettering';
import { mark } from '../../../table/art/marks';
import { circle, edged, fill, group, mirrored, repeated, stroke } from '../../../table/art/svg';
import { type Actor, around, burst, cardCostume, drawn, type Show } from '../../screen/show';
import { FOUNDATIONS } from '../state';

const NIGHT = '#231f5c';
const NEON = '#4fd0e8';
const SUN = { x: 0, y: -2 };
const HORIZON = 19;
const DEGREES_APART = 14;
const FIRST_AT = 330;
const COUNT_MS = 90;
const LAST = RANKS.length - 1;
const COUNTED_AT = FIRST_AT + LAST * COUNT_MS;
/** Blue and gold by turns, as a column is built. */
const BY_TURNS = [SUITS[0], SUITS[1], SUITS[3], SUITS[2]];

const gradient = (kind: 'linear' | 'radial', id: string, axis: string, colours: readonly string[]): string =>
  `<${kind}Gradient id="${id}" ${axis}>` +
  repeated(colours.length, (at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colours[at]}"/>`) +
  `</${kind}Gradient>`;

/** The sun and the grid are those of the cards' backs. */
function scenery(): Actor[] {
  const rails = mirrored(repeated(7, (rail) => `M${4 + 8 * rail} -20L${13 + 26 * rail} 20`));
  const sleepers = [0, 3, 7.5, 14, 23, 34].map((down) => `M-60 ${down - 19.7}h120`).join('');
  const fading = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="matrix(60 0 0 40 0-20)"';
  const grid = gradient('radial', 'dusk', fading, [NEON, `${NEON}b0`, `${NEON}00`]);
  const stripes = [9, 13, 16.5].map((y, index) => stroke(`M-23 ${y}h46`, NIGHT, 0.9 + 0.4 * index)).join('');
  const sun =
    gradient('linear', 'sunset', 'x2="0" y2="1"', ['#ffe08a', AMBER, '#f58a3c', '#ef4b7b']) +
    `<clipPath id="disc"><path d="${circle(0, 0, 21)}"/></clipPath>` +
    group(' clip-path="url(#disc)"', fill(circle(0, 0, 21), 'url(#sunset)') + stripes);
  return [
    {
      ...drawn(120, 40, grid + stroke(rails + sleepers, 'url(#dusk)', 0.5)),
      poses: [
        { at: 0, y: HORIZON + 20, stretch: 0.3, opacity: 0 },
        { at: 600, stretch: 1, opacity: 1 },
      ],
    },
    {
      ...drawn(42, 42, sun),
      poses: [
        { at: 0, y: HORIZON - 4, scale: 0.2 },
        { at: 500, ...SUN, scale: 1 },
      ],
    },
  ];
}

/** Each card slides off the one before, as a ray of the sun. */
function ray(rank: string, value: number): Actor {
  const at = FIRST_AT + value * COUNT_MS;
  const place = (step: number, radius: number): { x: number; y: number; turn: number } => {
    const turn = (step - LAST / 2) * DEGREES_APART;
    return { ...around(turn, radius, SUN), turn };
  };
  const wave = COUNTED_AT + 280 + 22 * value;
  return {
    ...cardCostume(rank + BY_TURNS[value % BY_TURNS.length], 16, 'side'),
    poses: [
      { at: 0, ...place(value - 1, 35.5), opacity: 0 },
      { at, opacity: 1, ease: 'cut' },
      { at: at + 240, ...place(value, 35.5) },
      { at: wave },
      { at: wave + 150, ...place(value, 39.5), ease: 'smooth' },
      { at: wave + 380, ...place(value, 35.5), ease: 'smooth' },
    ],
  };
}

function digit(rank: string, value: number): Actor {
  const at = FIRST_AT + value * COUNT_MS;
  return {
    ...drawn(20, 22, group(` color="${NIGHT}"`, rankGlyph(rank, 'hexadec', -6.5, -9, 18))),
    poses: [
      { at: 0, y: SUN.y - 4.5, opacity: 0 },
      { at, opacity: 1, scale: value < LAST ? 0.9 : 0.6, ease: 'cut' },
      value < LAST ? { at: at + COUNT_MS, opacity: 0, ease: 'cut' } : { at: at + 400, scale: 1.1, ease: 'spring' },
    ],
  };
}

/** A foundation's suit comes down the grid. */
function foundation(suit: string, index: number): Actor {
  const [out, at] = [index - (FOUNDATIONS.length - 1) / 2, 600 + 230 * index];
  const hexagon = `M${repeated(6, (corner) => `${Object.values(around(60 * corner, 8)).join(' ')} `)}z`;
  return {
    ...drawn(18, 18, fill(hexagon, NIGHT, edged(NEON, 0.7)) + fill(mark(suit, 0, 0, 8), '#ffe08a')),
    poses: [
      { at, x: 5 * out, y: HORIZON, scale: 0.1, opacity: 0 },
      { at: at + 550, x: 17 * out, y: 37, scale: 1, opacity: 1 },
    ],
  };
}

export const celebration = (): Show => ({
  backdrop: 'radial-gradient(circle at 50% 55%, #6a2c84, #231f5c 50%, #0c0a2e)',
  caption: 'Every card home, from Zip to F',
  actors: [
    burst(fill('M0-3Q0 0 3 0Q0 0 0 3Q0 0-3 0Q0 0 0-3z', '#ffe08a'), 22, SUN, 66, COUNTED_AT),
    ...scenery(),
    ...[...RANKS].map(ray),
    ...[...RANKS].map(digit),
    ...FOUNDATIONS.map(foundation),
  ],
});
