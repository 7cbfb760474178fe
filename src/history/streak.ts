// The streak follows from the history and the daily puzzles, so an import or a deletion keeps it true.
import { unsaved, writesDone } from '../device/unsaved';
import { type DailyTry, listedDailies, listIfDaily } from '../storage/dailies';
import { type PuzzleDay, puzzleDays } from '../storage/puzzle-days';
import { dateOf, daysAfter, isInTime } from './days';
import { completeListing, type Listing } from './listings';

/** What has been done of the dailies. */
export interface Dailies {
  readonly tries: readonly DailyTry[];
  /** By date. */
  readonly puzzles: ReadonlyMap<string, PuzzleDay>;
}

export interface Streak {
  /** Days in a row, up to today or, while today is still open, up to yesterday. */
  readonly days: number;
  readonly best: number;
  readonly isTodayKept: boolean;
}

const DAILIES: Listing = { mark: 'daily-listed', isFor: ({ daily }) => daily !== undefined, list: listIfDaily };
/** Home reads so many days, and more only for a streak that fills them. */
const RECENT_DAYS = 28;

/** The dates of which a deal or the puzzle was finished in time, won or not. Giving up at the deal is not playing. */
export function daysKept({ tries, puzzles }: Dailies): Set<string> {
  const kept = new Set<string>();
  for (const { daily, inTime, status, cursor, updatedAt } of tries)
    // The first release noted no `inTime`.
    if (daily && !kept.has(daily) && (inTime || (status !== 'playing' && cursor > 0 && isInTime(daily, updatedAt))))
      kept.add(daily);
  for (const [date, { endedAt, inTime }] of puzzles) if (inTime || isInTime(date, endedAt)) kept.add(date);
  return kept;
}

export function streakOf(kept: ReadonlySet<string>, today: string): Streak {
  const runs = new Map<string, number>();
  for (const date of [...kept].sort()) runs.set(date, 1 + (runs.get(daysAfter(date, -1)) ?? 0));
  return {
    days: runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0,
    best: [...runs.values()].reduce((most, days) => Math.max(most, days), 0),
    isTodayKept: kept.has(today),
  };
}

/** With the deals of a date and after it. It reads no other game. */
async function loadDailies(since = ''): Promise<Dailies> {
  await writesDone();
  await completeListing(DAILIES);
  const [listed, puzzles] = await Promise.all([listedDailies(since), puzzleDays()]);
  return { tries: [...listed, ...unsaved.peek().map((host) => host.entry().summary)], puzzles };
}

/** Enough for this week and the present streak, though not for the best. */
export async function loadRecentDailies(today: string): Promise<Dailies> {
  const recent = await loadDailies(daysAfter(today, -RECENT_DAYS));
  return streakOf(daysKept(recent), today).days < RECENT_DAYS ? recent : loadDailies();
}

/** With a game that has just ended, as soon as its host has begun to save it. */
export const loadStreak = async (today = dateOf(new Date())): Promise<Streak> =>
  streakOf(daysKept(await loadDailies()), today);
