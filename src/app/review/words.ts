import type { Unit } from '../../engine/judge';
import { grouped, type Names, namesOf } from '../../engine/words';
import type { Reviewing } from '../../games/screen/reviewing';
import type { Line } from '../../host/line';
import { peopleHere } from '../../host/turns';
import { viewAt } from '../../review/counsel';
import { wellNamed } from '../../storage/names';
import type { Finding } from '../../storage/review-record';

/** Where several people share the phone, any of them may be reading. */
export function namesIn({ record }: Line): Names {
  const people = peopleHere(record);
  const names = wellNamed(record.seats).map(({ name }) => name);
  return namesOf(names, people.length === 1 ? people[0] : undefined);
}

/** "40%", "3.5 bits", "120 points". A `signed` one has a plus as well as a minus. */
export function amount(value: number, unit: Unit, signed = false): string {
  const scaled = Math.abs(unit === 'chance' ? 100 * value : value);
  const size = unit === 'bits' || unit === 'tricks' ? Math.round(10 * scaled) / 10 : Math.round(scaled);
  const sign = size === 0 ? '' : value < 0 ? '−' : signed ? '+' : '';
  const digits = Number.isInteger(size) ? grouped(size) : String(size);
  return sign + digits + (unit === 'chance' ? '%' : ` ${size === 1 ? unit.slice(0, -1) : unit}`);
}

const isDecisive = ({ unit, gap }: Finding): boolean => unit === 'chance' && gap === 1;

export function cost(finding: Finding): string {
  const { unit, best, gap } = finding;
  if (isDecisive(finding)) return 'After that, the game could not be won.';
  if (unit !== 'chance') return `That gave up ${amount(gap, unit)}, on average.`;
  return `The chance of winning fell from ${amount(best, unit)} to ${amount(best - gap, unit)}.`;
}

export function gain(finding: Finding): string {
  const { unit, best, gap } = finding;
  if (isDecisive(finding)) return 'keeps the win';
  if (unit !== 'chance') return `gains ${amount(gap, unit)}`;
  return `wins ${amount(best, unit)} of the time, not ${amount(best - gap, unit)}`;
}

export const occasionOf = (line: Line, reviewing: Reviewing, at: number): string =>
  reviewing.occasion?.(viewAt(line, at)) ?? (at < line.record.cursor ? `Move ${at + 1}` : 'The end');
