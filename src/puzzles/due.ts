import type { Try } from '../storage/puzzles';
import type { KeptMistake } from '../storage/reviews';

/** Days from its review to a mistake's return, and from a failed try to the next. */
const WAIT = { first: 3, again: 2 };

export const nameOfMistake = ({ id, at, line }: KeptMistake): string => `mistake/${id}/${at}/${line}`;

/** Midnight, where the player is. */
function daysAfter(time: number, days: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

/** The mistakes that are not yet put right, with when each comes back, the earliest first. */
export function returning(
  kept: readonly KeptMistake[],
  tries: readonly Try[],
): { mistake: KeptMistake; due: number }[] {
  const latest = new Map(tries.toSorted((a, b) => a.at - b.at).map((tried) => [tried.puzzle, tried]));
  return kept
    .flatMap((mistake) => {
      const tried = latest.get(nameOfMistake(mistake));
      if (tried?.solved) return [];
      return { mistake, due: tried ? daysAfter(tried.at, WAIT.again) : daysAfter(mistake.judgedAt, WAIT.first) };
    })
    .sort((a, b) => a.due - b.due);
}
