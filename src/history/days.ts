export const DAY_MS = 24 * 60 * 60 * 1000;

const written = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** "2026-03-09", by the calendar where the player is. */
export const dateOf = (day: Date): string => written(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()));

/** Dates have no time zone, so a day that the clocks shorten is a day all the same. */
export const daysAfter = (date: string, days: number): string => written(Date.parse(date) + days * DAY_MS);

/** Whether a daily that ends then keeps its date. A day's leeway spares a game that runs past midnight, and one busy day. */
export const isInTime = (date: string | undefined, endedAt: number): boolean =>
  date !== undefined && Math.abs(Date.parse(dateOf(new Date(endedAt))) - Date.parse(date)) <= DAY_MS;
