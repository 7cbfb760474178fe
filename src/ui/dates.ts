// A formatter keeps the time zone that it was made in. So those for dates, which have no zone, are fixed to UTC, and
// those for moments are made afresh.

/** Words a date such as "2026-03-09". A page's first formatter takes a slow phone a tenth of a second, so none is made early. */
function dateFormatter(locale: string, options: Intl.DateTimeFormatOptions): (date: string) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (date) =>
    (formatter ??= new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' })).format(new Date(date));
}

export const monthInWords = dateFormatter('en', { month: 'long', year: 'numeric' });
export const dayInWords = dateFormatter('en-GB', { weekday: 'long', day: 'numeric', month: 'long' });

/** "9 Mar", or of another year "9 Mar 2026", where the player is. It needs no formatter. */
export function shortDate(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(' ');
  return `${Number(day)} ${month}${Number(year) === new Date().getFullYear() ? '' : ` ${year}`}`;
}

/** Words moments in the time zone of now. Make one for each drawing of a page, and keep none. */
export function momentFormatter(): (time: number) => string {
  const year = new Date().getFullYear();
  const thisYear = new Intl.DateTimeFormat(undefined, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  const otherYears = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
  return (time) => (new Date(time).getFullYear() === year ? thisYear : otherYears).format(time);
}
