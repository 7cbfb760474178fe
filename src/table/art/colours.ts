/** The variables are set in art.css. */
const themed = (name: string, usual: string): string => `var(--card-${name},${usual})`;

export const PAPER = themed('paper', '#fbf7ec');
export const INK = '#1b2430';
export const AMBER = '#f2b134';
export const WHITE = '#fffdf6';
export const RED = '#c41f30';
/** The suit's colour, which a card sets once on its root. */
export const SUIT = 'currentColor';

const BLUE = '#1650c0';
const GOLD = '#a15c00';

/** Gold suits have dark ink for legibility, so their tint comes from a brighter colour. */
export const GOLD_TINTS: Readonly<Partial<Record<string, string>>> = { m: AMBER, t: themed('crts-tint', AMBER) };

export const SUIT_COLOURS: Readonly<Record<string, string>> = {
  C: themed('clubs', INK),
  D: themed('diamonds', RED),
  H: RED,
  S: INK,
  c: BLUE,
  m: GOLD,
  t: themed('crts', GOLD),
  r: themed('rams', BLUE),
  j: '#0d7040',
};

/** Skin and hair, so that each suit has people of its own. In suit order. */
export const COMPLEXIONS = [
  { skin: '#c98b5e', hair: '#3d2b26' },
  { skin: '#fbd5b5', hair: '#c8562b' },
  { skin: '#f3c398', hair: '#7a4526' },
  { skin: '#f8d9bd', hair: '#4a5568' },
] as const;
