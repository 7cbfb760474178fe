// The streak follows from the history and the daily puzzles, so an import or a deletion keeps it true.
import { unsaved, writesDone } from '../device/unsaved';
import { type DailyTry, listedDailies, listIfDaily } from '../storage/dailies';
import { dateOf, daysAfter } from './days';
import { completeListing, type Listing } from './listings';

export interface Streak {
  /** Days in a row, up to today or, while today is still open, up to yesterday. */
  readonly days: number;
  readonly best: number;
  readonly isTodayKept: boolean;
}

const DAILIES: Listing = { mark: 'daily-listed', isFor: ({ daily }) => daily !== undefined, list: listIfDaily };

/**
 * Whether a try keeps its date for the streak: it is finished, won or not, by the end of the next day. That spares a
 * game that runs past midnight, a change of time zone and one busy day. Giving up at the deal is not playing.
 */
export const keepsItsDay = ({ daily, status, cursor, updatedAt }: DailyTry): boolean =>
  daily !== undefined && status !== 'playing' && cursor > 0 && dateOf(new Date(updatedAt)) <= daysAfter(daily, 1);

export const daysKept = (tries: readonly DailyTry[]): Set<string> =>
  new Set(tries.flatMap((one) => (one.daily && keepsItsDay(one) ? one.daily : [])));

export function streakOf(kept: ReadonlySet<string>, today: string): Streak {
  const runs = new Map<string, number>();
  for (const date of [...kept].sort()) runs.set(date, 1 + (runs.get(daysAfter(date, -1)) ?? 0));
  return {
    days: runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0,
    best: Math.max(0, ...runs.values()),
    isTodayKept: kept.has(today),
  };
}

/** The tries at the dailies of a date and after it, in no order. It reads no other game. */
export async function loadTries(since = ''): Promise<DailyTry[]> {
  await writesDone();
  await completeListing(DAILIES);
  return [...(await listedDailies(since)), ...unsaved.peek().map((host) => host.entry().summary)];
}

/** With a game that has just ended, as soon as its host has begun to save it. */
export const loadStreak = async (today = dateOf(new Date())): Promise<Streak> =>
  streakOf(daysKept(await loadTries()), today);
