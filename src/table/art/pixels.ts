import { AMBER, COMPLEXIONS, INK, SUIT, WHITE } from './colours';
import { group, placed, SQUARE } from './svg';

export interface Portrait {
  readonly caption: string;
  readonly sprite: string;
}

/** A sprite's letters. `s` and `h` are skin and hair, and a dot is no pixel. */
const PALETTE: Readonly<Record<string, string>> = {
  x: SUIT,
  w: WHITE,
  e: '#e6d3a3',
  g: '#b4bec8',
  d: '#5d6b7c',
  y: AMBER,
  o: '#b9701a',
  r: '#e5413e',
  p: '#f79ab0',
  m: '#c95f84',
  n: '#5fd66f',
  f: '#249150',
  c: '#8fdcf0',
  v: '#7a5cd6',
  k: INK,
};

const ANY_COLOUR = /[a-z]+/g;
const ONE_COLOUR = /([a-z])\1*/g;

/** One square-capped line for each run of pixels, by the letter that it starts with. Safari may skip a line of no length. */
function runs(rows: readonly string[], pattern: RegExp): Map<string, string> {
  const lines = new Map<string, string>();
  rows.forEach((row, y) => {
    for (let run; (run = pattern.exec(row));)
      lines.set(run[0][0], `${lines.get(run[0][0]) ?? ''}M${run.index} ${y}h${run[0].length - 1}.01`);
  });
  return lines;
}

/** A sprite centred on (x, y), with one path for each colour over an outline in ink. */
export function pixelArt(sprite: string, x: number, y: number, pixel: number, complexion = 0): string {
  const rows = sprite.trim().split(/\s+/);
  const { skin, hair } = COMPLEXIONS[complexion];
  const lines = runs(rows, ONE_COLOUR);
  const layers = Object.entries({ s: skin, h: hair, ...PALETTE })
    .filter(([letter]) => lines.has(letter))
    .map(([letter, colour]) => `<path d="${lines.get(letter)}" stroke="${colour}"/>`);
  const outline = `<path d="${[...runs(rows, ANY_COLOUR).values()].join('')}" stroke="${INK}" stroke-width="2.1"/>`;
  const picture = group(` stroke-width="1.06"${SQUARE}`, outline + layers.join(''));
  return placed(x - ((rows[0].length - 1) * pixel) / 2, y - ((rows.length - 1) * pixel) / 2, pixel, picture);
}
