/** In the units of the drawing, of which 16 make an em. */
const CHIP = { width: 16, depth: 7, thickness: 2.4 };
const PILE = { chips: 8, stride: 11 };
const MOST_CHIPS = 4 * PILE.chips;
const UNITS_IN_EM = 16;

/** The chips in each pile of a stack. They go by the square root, so that both a bet of 4 and a fortune can be told. */
export function pilesOf(bits: number): number[] {
  const chips = Math.min(MOST_CHIPS, bits, Math.ceil(1.2 * Math.sqrt(bits)));
  return Array.from({ length: Math.ceil(chips / PILE.chips) }, (_, at) =>
    Math.min(PILE.chips, chips - at * PILE.chips),
  );
}

function pile(chips: number, x: number, floor: number): string {
  const [rx, ry] = [CHIP.width / 2, CHIP.depth / 2];
  const levels = Array.from({ length: chips }, (_, at) => floor - at * CHIP.thickness);
  const top = floor - chips * CHIP.thickness;
  const edge = `a${rx} ${ry} 0 0 0 ${CHIP.width} 0`;
  const seams = levels.map((y) => `M${x} ${y}${edge}`);
  const spots = levels.map((y, at) => (at % 2 ? `M${x + 6.7} ${y + 2.2}h2.6` : `M${x + 2} ${y + 1.4}h2m8 0h2`));
  return (
    `<path class="chip-edges" d="M${x} ${top}V${floor}${edge}V${top}${seams.join('')}"/>` +
    `<path class="chip-spots" d="${spots.join('')}"/>` +
    `<path class="chip-top" d="M${x} ${top}${edge}a${rx} ${ry} 0 0 0 ${-CHIP.width} 0m4 0a4 1.6 0 0 0 8 0a4 1.6 0 0 0-8 0"/>`
  );
}

/** An `<svg>` of so many bits, sized in ems. Empty for none. */
export function stackPicture(bits: number): string {
  const piles = pilesOf(bits);
  if (piles.length === 0) return '';
  const width = CHIP.width + PILE.stride * (piles.length - 1);
  const height = CHIP.depth + CHIP.thickness * piles[0];
  const drawn = piles.map((chips, at) => pile(chips, at * PILE.stride, height - CHIP.depth / 2));
  const size = `width="${width / UNITS_IN_EM}em" height="${height / UNITS_IN_EM}em"`;
  return `<svg viewBox="0 0 ${width} ${height}" ${size}>${drawn.join('')}</svg>`;
}
