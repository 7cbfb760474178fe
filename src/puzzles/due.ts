import { dateOf, daysAfter } from '../history/days';
import type { Try } from '../storage/puzzles';
import type { KeptMistake } from '../storage/reviews';

/** Days from its review to a mistake's return, and from a failed try to the next. */
const WAIT = { first: 3, again: 2 };

export const nameOfMistake = ({ id, at, line }: KeptMistake): string => `mistake/${id}/${at}/${line}`;

/** The mistakes that are not yet put right, with the date on which each comes back, the earliest first. */
export function returning(
  kept: readonly KeptMistake[],
  tries: readonly Try[],
): { mistake: KeptMistake; due: string }[] {
  const latest = new Map(tries.toSorted((a, b) => a.at - b.at).map((tried) => [tried.puzzle, tried]));
  return kept
    .flatMap((mistake) => {
      const tried = latest.get(nameOfMistake(mistake));
      if (tried?.solved) return [];
      return {
        mistake,
        due: daysAfter(dateOf(new Date(tried?.at ?? mistake.judgedAt)), WAIT[tried ? 'again' : 'first']),
      };
    })
    .sort((a, b) => Date.parse(a.due) - Date.parse(b.due));
}
