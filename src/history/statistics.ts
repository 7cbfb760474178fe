import type { Summary } from '../storage/summary';

export interface Tally {
  /** Finished games. One given up, or left at a dead end, is lost. */
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestScore?: number;
  /** Of the wins. */
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Added up over unfinished games too. */
  readonly figures: Readonly<Partial<Record<string, number>>>;
}

const least = (values: readonly number[]): number | undefined =>
  values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;

/** `summaries` has the latest first. */
export function tally(summaries: readonly Summary[]): Tally {
  const finished = summaries.filter(({ status }) => status !== 'playing');
  const won = finished.filter(({ status }) => status === 'won');
  let streak = 0;
  let longestStreak = 0;
  for (const { status } of finished.toReversed()) {
    streak = status === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const figures: Record<string, number> = {};
  for (const summary of summaries)
    for (const name in summary.figures) figures[name] = (figures[name] ?? 0) + summary.figures[name];
  return {
    games: finished.length,
    wins: won.length,
    streak,
    longestStreak,
    bestScore: finished.length > 0 ? finished.reduce((best, { score }) => Math.max(best, score), -Infinity) : undefined,
    bestTime: least(won.map(({ elapsed }) => elapsed)),
    fewestMoves: least(won.map(({ cursor }) => cursor)),
    figures,
  };
}

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Games won and lost in each of the weeks up to `now`, the earliest first. */
export function byWeek(summaries: readonly Summary[], weeks: number, now: number): { won: number; lost: number }[] {
  const counts = Array.from({ length: weeks }, () => ({ won: 0, lost: 0 }));
  for (const { status, updatedAt } of summaries) {
    const ago = Math.max(0, Math.floor((now - updatedAt) / WEEK_MS));
    if (status !== 'playing' && ago < weeks) counts[weeks - 1 - ago][status]++;
  }
  return counts;
}
