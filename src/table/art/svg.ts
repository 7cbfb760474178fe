export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const round = (value: number): number => Math.round(value * 100) / 100;

/** What each number of a path command is: a coordinate (x, y), a radius (r) or a flag (-). */
const OPERANDS: Readonly<Partial<Record<string, string>>> = { h: 'x', v: 'y', a: 'rr---xy' };

/**
 * A path scaled about the origin and moved to (x, y), so that many shapes can share one element.
 * A negative scale turns it upside down; scales of opposite signs mirror it. It must start with `M`.
 */
export function moved(path: string, x: number, y: number, scaleX = 1, scaleY = scaleX): string {
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, numbers: string) => {
    const roles = OPERANDS[command.toLowerCase()] ?? 'xy';
    const absolute = command < 'a';
    const operands = (numbers.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number).map((value, index) => {
      const role = roles[index % roles.length];
      if (role === 'x') return value * scaleX + (absolute ? x : 0);
      if (role === 'y') return value * scaleY + (absolute ? y : 0);
      if (role === 'r') return value * Math.abs(scaleX);
      const isSweep = index % roles.length === 4;
      return isSweep && scaleX * scaleY < 0 ? 1 - value : value;
    });
    return command + operands.map(round).join(' ').replaceAll(' -', '-');
  });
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
