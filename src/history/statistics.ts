import type { Summary } from '../storage/summary';
import { DAY_MS } from './days';

export type Result = Summary['status'] | 'watched';

/** A finished game among bots alone is nobody's win or loss. */
export const resultOf = ({ status, people }: Summary): Result =>
  people === 0 && status !== 'playing' ? 'watched' : status;

export interface Tally {
  /** Finished games. One given up, or left at a dead end, is lost. */
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Of wins. A draw ends it. */
  readonly streak: number;
  readonly longestStreak: number;
  /** Of the games that were played to their end. A short game of LAN is left out. */
  readonly bestScore?: number;
  /** Those of the short games, by their number of hands. */
  readonly bestShortScores?: ReadonlyMap<number, number>;
  /** Of the wins. */
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Added up over unfinished games too. */
  readonly figures: Readonly<Partial<Record<string, number>>>;
}

const least = (values: readonly number[]): number | undefined =>
  values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;

/** A game of LAN that names no number of hands, as none of the first release does, is a rubber. */
const shortLength = ({ game, options: { hands } }: Summary): number | undefined =>
  game === 'lan' && typeof hands === 'number' ? hands : undefined;

/** `summaries` has the latest first. */
export function tally(summaries: readonly Summary[]): Tally {
  const finished = summaries.filter(({ status }) => status !== 'playing');
  const won = finished.filter(({ status }) => status === 'won');
  let bestScore: number | undefined;
  const bestShortScores = new Map<number, number>();
  for (const summary of finished.filter(({ givenUp }) => !givenUp)) {
    const [hands, score] = [shortLength(summary), summary.score];
    if (hands) bestShortScores.set(hands, Math.max(score, bestShortScores.get(hands) ?? score));
    else bestScore = Math.max(score, bestScore ?? score);
  }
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
    draws: finished.filter(({ status }) => status === 'drawn').length,
    streak,
    longestStreak,
    bestScore,
    ...(bestShortScores.size > 0 && { bestShortScores }),
    bestTime: least(won.map(({ elapsed }) => elapsed)),
    fewestMoves: least(won.map(({ cursor }) => cursor)),
    figures,
  };
}

export const WEEK_MS = 7 * DAY_MS;

/** Games won, drawn and lost in each of the weeks up to `now`, the earliest first. */
export function byWeek(
  summaries: readonly Summary[],
  weeks: number,
  now: number,
): Record<'won' | 'drawn' | 'lost', number>[] {
  const counts = Array.from({ length: weeks }, () => ({ won: 0, drawn: 0, lost: 0 }));
  for (const { status, updatedAt } of summaries) {
    const ago = Math.max(0, Math.floor((now - updatedAt) / WEEK_MS));
    if (status !== 'playing' && ago < weeks) counts[weeks - 1 - ago][status]++;
  }
  return counts;
}
