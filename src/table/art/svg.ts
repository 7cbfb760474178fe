export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const round = (value: number): number => Math.round(value * 100) / 100;

/** What each number of a path command is: a coordinate (x, y), a radius (r), a sweep (s) or another flag (-). */
const OPERANDS: Readonly<Partial<Record<string, string>>> = { h: 'x', v: 'y', a: 'rr--sxy' };

interface Command {
  readonly letter: string;
  readonly roles: string;
  readonly numbers: readonly number[];
}

/** A few paths, such as suits and letters, are moved hundreds of times. */
const parsed = new Map<string, readonly Command[]>();

function commandsOf(path: string): readonly Command[] {
  const commands =
    parsed.get(path) ??
    (path.match(/[a-z][^a-z]*/gi) ?? []).map((text) => ({
      letter: text[0],
      roles: OPERANDS[text[0].toLowerCase()] ?? 'xy',
      numbers: (text.match(/-?(?:\d*\.\d+|\d+)/g) ?? []).map(Number),
    }));
  parsed.set(path, commands);
  return commands;
}

/**
 * A path scaled about the origin and moved to (x, y), so that many shapes can share one element.
 * A negative scale turns it upside down; scales of opposite signs mirror it. It must start with `M`.
 */
export function moved(path: string, x: number, y: number, scaleX = 1, scaleY = scaleX): string {
  let result = '';
  for (const { letter, roles, numbers } of commandsOf(path)) {
    const absolute = letter < 'a';
    result += letter;
    for (let index = 0; index < numbers.length; index++) {
      const role = roles[index % roles.length];
      let value = numbers[index];
      if (role === 'x') value = value * scaleX + (absolute ? x : 0);
      else if (role === 'y') value = value * scaleY + (absolute ? y : 0);
      else if (role === 'r') value *= Math.abs(scaleX);
      else if (role === 's' && scaleX * scaleY < 0) value = 1 - value;
      value = round(value);
      result += index === 0 || value < 0 ? value : ` ${value}`;
    }
  }
  return result;
}

/** A path and its reflection in x = 0. */
export const mirrored = (path: string): string => path + moved(path, 0, 0, -1, 1);

export const repeated = (count: number, piece: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');

export const circle = (x: number, y: number, radius: number): string =>
  moved('M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0z', x, y, radius);

export const centreOf = (box: Box): [number, number] => [box.x + box.width / 2, box.y + box.height / 2];

export const fill = (path: string, colour: string, more = ''): string => `<path d="${path}" fill="${colour}"${more}/>`;

export const stroke = (path: string, colour: string, width: number, more = ''): string =>
  fill(path, 'none', edged(colour, width) + more);

export const rectangle = ({ x, y, width, height }: Box, radius: number, colour: string, more = ''): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${colour}"${more}/>`;

export const group = (attributes: string, content: string): string => `<g${attributes}>${content}</g>`;

export const placed = (x: number, y: number, scale: number, content: string): string =>
  group(` transform="translate(${round(x)} ${round(y)})scale(${round(scale)})"`, content);

export const svg = (viewBox: string, content: string, more = ''): string =>
  `<svg viewBox="${viewBox}" aria-hidden="true" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"${more}>${content}</svg>`;

// Attributes, for the `more` of the functions above.
export const edged = (colour: string, width: number): string => ` stroke="${colour}" stroke-width="${round(width)}"`;
export const faded = (opacity: number): string => ` opacity="${opacity}"`;
export const SQUARE = ' stroke-linecap="square" stroke-linejoin="miter"';
