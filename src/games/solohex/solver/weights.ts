import type { Random } from '../../../engine/random';

/** What makes a position or a step look worse. They order the search, and never decide a verdict. */
export const DRAW_THREE = {
  /** A position: for each knot, and each card above a lower one of its suit. */
  knot: 34,
  block: 24,
  /** For each card in the talon, each in a column, and each column in use. */
  inTalon: 32,
  inColumn: 4,
  column: 8,
  /** For each unsuited card in the talon, and more among its first two. */
  oddInTalon: 10,
  oddInFront: 80,
  /** By the root of how often the search has met these knots, met this size of talon, or moved this card. */
  sameKnots: 9,
  sameTalon: 15,
  sameCard: 44,

  /** A step within the columns: untying a knot, filling a column, completing a set, changing bases to no clear end. */
  untie: 17,
  toEmpty: 12,
  set: 3,
  twin: 500,
  /** To a foundation: a built card, one from the talon, each card fetched first, each rank ahead of the other colour. */
  builtHome: 140,
  talonHome: 17,
  fill: 2,
  lead: 6,
  /** To a column: a card that leads to a knot, each further card on the way there, a card that leads to none. */
  bring: 76,
  far: 4,
  idle: 180,
  /** A card from a foundation, a card of a set, the twin that will be due sooner, a card that ends its three. */
  back: 6,
  special: 38,
  sooner: 29,
  aligned: 7,
  /** With draw 3, for each later card of the talon, which taking this one regroups. Only a deep search uses it. */
  regroup: 0,
};
export type Weights = typeof DRAW_THREE;

export const DRAW_ONE: Weights = {
  ...DRAW_THREE,
  ...{ knot: 60, block: 27, inTalon: 120, inColumn: 30, column: 26, sameKnots: 15, sameTalon: 1, sameCard: 200 },
  ...{ untie: 13, toEmpty: 1, twin: 300, builtHome: 96, fill: 5, lead: 5 },
  ...{ bring: 24, far: 25, idle: 200, back: 13, special: 56, sooner: 2 },
};

/** Each weight in use, multiplied by a random factor between a third and three. */
export function shaken(weights: Weights, random: Random): Weights {
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof Weights)[])
    if (result[name] > 0) result[name] = Math.round((result[name] * (1 + 2 * random())) / (1 + 2 * random())) | 0;
  return result;
}
