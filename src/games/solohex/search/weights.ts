import type { Random } from '../../../engine/random';

/** What makes a position or a step look worse. They order the search, and never decide a verdict. */
export const DRAW_THREE = {
  knot: 18,
  block: 51,
  inTalon: 14,
  inColumn: 7,
  column: 14,
  specialInTalon: 15,
  jclInTalon: 10,
  lowInFront: 1.3,
  oddInFront: 72,
  sameKnots: 8.5,
  sameTalon: 8.3,
  sameCard: 33,
  untie: 12,
  toEmpty: 14,
  builtHome: 43,
  talonHome: 16,
  fill: 5,
  lead: 20,
  bring: 83,
  far: 7,
  idle: 210,
  back: 8,
  twin: 400,
  special: 28,
  set: 5,
  sooner: 10,
  aligned: 16,
};
export type Weights = typeof DRAW_THREE;

export const DRAW_ONE: Weights = {
  ...DRAW_THREE,
  knot: 34,
  block: 21,
  inTalon: 40,
  inColumn: 20,
  column: 10,
  untie: 5,
  toEmpty: 2.5,
  builtHome: 67,
  lead: 2,
  bring: 14,
  idle: 120,
  back: 12,
  special: 40,
  sooner: 2,
  sameCard: 39,
  sameTalon: 1,
};

/** Each weight multiplied by a random factor between a third and three. */
export function shaken(weights: Weights, random: Random): Weights {
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof Weights)[]) result[name] *= (1 + 2 * random()) / (1 + 2 * random());
  return result;
}
