import type { Try } from '../storage/puzzles';

export const FIRST_RATING = 1100;
/** Glicko's deviation: at the start, and what each puzzle adds, which keeps the rating from setting hard. */
const DEVIATION = { first: 250, drift: 15 };
const Q = Math.LN10 / 400;

export const GRADES = ['Easy', 'Medium', 'Hard', 'Fiendish'] as const;
const GRADED_FROM = [0, 1100, 1400, 1700];

export const gradeOf = (rating: number): (typeof GRADES)[number] =>
  GRADES[GRADED_FROM.findLastIndex((least) => rating >= least)];

/** A try that counted, and the player's rating after it. */
export interface Rated {
  readonly tried: Try;
  readonly rating: number;
  readonly change: number;
}

/** By Glicko's rule, from the first try at each numbered puzzle. The same tries give the same course in any order. */
export function ratingCourse(tries: readonly Try[]): Rated[] {
  const met = new Set<string>();
  let [rating, variance] = [FIRST_RATING, DEVIATION.first ** 2];
  return tries
    .toSorted((a, b) => a.at - b.at || (a.puzzle < b.puzzle ? -1 : 1))
    .flatMap((tried) => {
      if (tried.rating === undefined || met.has(tried.puzzle)) return [];
      met.add(tried.puzzle);
      const expected = 1 / (1 + Math.exp(Q * (tried.rating - rating)));
      variance = 1 / (1 / (variance + DEVIATION.drift ** 2) + Q ** 2 * expected * (1 - expected));
      const change = Math.round(Q * variance * (Number(tried.solved) - expected));
      rating += change;
      return { tried, rating, change };
    });
}

export const ratingOf = (tries: readonly Try[]): number => ratingCourse(tries).at(-1)?.rating ?? FIRST_RATING;
