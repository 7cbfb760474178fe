// The two codes that open a connection. docs/together.md gives the format.
import { hashPair } from '../engine/random';
import { type Address, ADDRESS_KINDS, type Description, kindOf } from './description';

/** Rises with any change to the codes, the messages, a game's view or its options. Only equal versions play together. */
export const VERSION = 1;
export const INVITATION_NUMBERS = 2 ** 20;
const LONGEST_PASTE = 10_000;

export interface Code extends Description {
  readonly kind: 'invitation' | 'reply';
  /** A reply has the number of its invitation. */
  readonly number: number;
  /** Without a router, a browser tells its address only while its camera is open. */
  readonly hasCamera: boolean;
}

export type CodeFault = 'none' | 'cutOff' | 'altered' | 'newer' | 'older' | 'isInvitation' | 'isReply';
export type ReadCode = { readonly ok: true; readonly code: Code } | { readonly ok: false; readonly fault: CodeFault };

/** Only letters and digits, which no messenger takes for markup or for the end of a link. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const ICE_DIGITS = `${DIGITS}+/`;
const BASE = BigInt(DIGITS.length);
const [LENGTH_DIGITS, CHECK_DIGITS] = [2, 4];
const [ICE_LENGTHS, ADDRESS_COUNTS, PORTS] = [257, 8, 2 ** 16];

/** The least significant digit comes first. */
const spelled = (number: bigint, least = 0): string =>
  number > 0n || least > 0 ? DIGITS[Number(number % BASE)] + spelled(number / BASE, least - 1) : '';
const valueOf = (text: string): bigint =>
  [...text].reduceRight((number, digit) => number * BASE + BigInt(DIGITS.indexOf(digit)), 0n);

function checkOf(kind: Code['kind'], body: string): string {
  const hash = [...body].reduce((sum, digit) => hashPair(sum, digit.charCodeAt(0)), kind.length);
  return spelled(BigInt(hash), CHECK_DIGITS).slice(0, CHECK_DIGITS);
}

/** A value, and the number of values that it could have. */
type Field = readonly [number, number];

const hexFields = (text: string): Field[] => [...text].map((digit) => [parseInt(digit, 16), 16]);
const iceFields = (text: string): Field[] => [
  [text.length, ICE_LENGTHS],
  ...[...text].map((digit): Field => [ICE_DIGITS.indexOf(digit), ICE_DIGITS.length]),
];

function addressFields({ host, port }: Address): Field[] {
  const kind = kindOf(host) ?? 'v4';
  const parts =
    kind === 'v4'
      ? host.split('.').map((part): Field => [Number(part), 256])
      : hexFields(host.replace(/[-:]|\.local/g, ''));
  return [[ADDRESS_KINDS.indexOf(kind), ADDRESS_KINDS.length], ...parts, [port, PORTS]];
}

export function makeCode(code: Code): string {
  const fields: Field[] = [
    [code.number, INVITATION_NUMBERS],
    [Number(code.hasCamera), 2],
    [Number(code.isActive), 2],
    ...[...hexFields(code.fingerprint), ...iceFields(code.user), ...iceFields(code.password)],
    [code.addresses.length, ADDRESS_COUNTS],
    ...code.addresses.flatMap(addressFields),
  ];
  const body = spelled(fields.reduceRight((number, [value, count]) => number * BigInt(count) + BigInt(value), 0n));
  const length = spelled(BigInt(body.length), LENGTH_DIGITS);
  return `Nib${VERSION}${code.kind[0].toUpperCase()}${length}${body}${checkOf(code.kind, body)}`;
}

function unpacked(kind: Code['kind'], body: string): Code {
  let rest = valueOf(body);
  const take = (count: number): number => {
    const value = rest % BigInt(count);
    rest /= BigInt(count);
    return Number(value);
  };
  const several = <Value>(length: number, one: () => Value): Value[] => Array.from({ length }, one);
  const hex = (length: number): string => several(length, () => take(16).toString(16)).join('');
  const ice = (): string => several(take(ICE_LENGTHS), () => ICE_DIGITS[take(ICE_DIGITS.length)]).join('');
  const hosts = {
    v4: () => several(4, () => take(256)).join('.'),
    hidden: () => `${[8, 4, 4, 4, 12].map(hex).join('-')}.local`,
    v6: () => several(8, () => hex(4)).join(':'),
  };
  const address = (): Address => ({ host: hosts[ADDRESS_KINDS[take(ADDRESS_KINDS.length)]](), port: take(PORTS) });
  return {
    ...{ kind, number: take(INVITATION_NUMBERS), hasCamera: take(2) === 1, isActive: take(2) === 1 },
    ...{ fingerprint: hex(64), user: ice(), password: ice(), addresses: several(take(ADDRESS_COUNTS), address) },
  };
}

/** Finds a code in whatever was scanned or pasted: a link, a sentence, or several lines of a quoted message. */
export function readCode(text: string, wanted: Code['kind']): ReadCode {
  const refused = (fault: CodeFault): ReadCode => ({ ok: false, fault });
  const plain = text
    .slice(0, LONGEST_PASTE)
    .replace(/%(25)*[\da-f]{2}/gi, '')
    .replace(/[\s>\p{Default_Ignorable_Code_Point}]/gu, '');
  // The address of the site comes before a link's code, and may hold anything.
  const [, version, letter, digits] = /nib(\d{1,4})([ir])([a-z\d]*)/i.exec(plain.replace(/^.*?join\W?code/i, '')) ?? [];
  if (!version) return refused(/join\W?code|^nib\d*$/i.test(plain) ? 'cutOff' : 'none');
  if (Number(version) !== VERSION) return refused(Number(version) > VERSION ? 'newer' : 'older');
  const kind = letter.toLowerCase() === 'i' ? 'invitation' : 'reply';
  if (kind !== wanted) return refused(kind === 'reply' ? 'isReply' : 'isInvitation');
  const end = LENGTH_DIGITS + Number(valueOf(digits.slice(0, LENGTH_DIGITS)));
  if (digits.length < end + CHECK_DIGITS) return refused('cutOff');
  const body = digits.slice(LENGTH_DIGITS, end);
  return digits.startsWith(checkOf(kind, body), end) ? { ok: true, code: unpacked(kind, body) } : refused('altered');
}
