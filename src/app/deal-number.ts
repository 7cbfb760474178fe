import { checkDeal, type GameSpec } from '../engine/spec';
import { quoted } from '../engine/words';

/** Digits in threes, with one kind of separator throughout, or in the Indian manner. */
const GROUPED = /^\d{1,3}([,.'’_])\d{3}(\1\d{3})*$|^\d{1,2}(,\d{2})+,\d{3}$/;

const tidied = (typed: string): string => typed.normalize('NFKC').replace(/\s/g, '').replace(/^#/, '');

/** The digits of a whole number as people type one: "7", " #1 234", "31,999". */
export function digitsOf(typed: string): string | undefined {
  const text = tidied(typed);
  return /^\d+$/.exec(GROUPED.test(text) ? text.replace(/\D/g, '') : text)?.[0];
}

/** Throws a RangeError that names what is wrong. */
export function parseDeal(spec: GameSpec, typed: string): number {
  if (tidied(typed) === '') throw new RangeError('The deal number is missing.');
  const digits = digitsOf(typed);
  if (digits === undefined)
    throw new RangeError(`${quoted(typed.trim())} is not a deal number: a deal is a whole number, such as 1234.`);
  checkDeal(spec, Number(digits));
  return Number(digits);
}
