// Deals of the day are listed by date, so that home finds its week and the streak without reading the whole history.
import { valuesUnder } from './database';
import type { Summary } from './summary';

const DAILY = 'daily:';

/** One play of a deal of the day. */
export type DailyTry = Pick<Summary, 'game' | 'daily' | 'inTime' | 'status' | 'cursor' | 'updatedAt'>;

export const dailyPrefix = (date: string): string => `${DAILY}${date}:`;

export function listIfDaily(store: IDBObjectStore, summary: Summary): void {
  const { id, game, daily, inTime, status, cursor, updatedAt } = summary;
  if (daily) store.put({ game, daily, inTime, status, cursor, updatedAt } satisfies DailyTry, dailyPrefix(daily) + id);
}

/** Those of a date and after it. */
export const listedDailies = async (since: string): Promise<DailyTry[]> =>
  (await valuesUnder(DAILY, since)).filter(Boolean) as DailyTry[];
