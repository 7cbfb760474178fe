import { callName, CALLS } from '../auction';
import { describe } from './meaning';
import { readAuction } from './reading';
import { meaningsIn } from './table';

export interface CardSection {
  readonly title: string;
  readonly rows: readonly { readonly call: string; readonly meaning: string }[];
}

const LOVE_ALL = { vulnerable: [false, false], partScores: [0, 0] } as const;

function section(title: string, calls: readonly string[]): CardSection {
  const meanings = meaningsIn(readAuction({ dealer: 0, calls }, LOVE_ALL).situation).flat();
  const rows = CALLS.flatMap((call) => meanings.filter((meaning) => meaning.call === call).slice(0, 1));
  return { title, rows: rows.map((meaning) => ({ call: callName(meaning.call), meaning: describe(meaning) })) };
}

export const SYSTEM_CARD: readonly CardSection[] = [
  section('Opening bids', []),
  section('Responding to 1 CRT', ['bid:1t', 'pass']),
  section('Responding to 1 No Trump', ['bid:1n', 'pass']),
  section('Responding to 2 Chips', ['bid:2c', 'pass']),
  section('Over their 1 CRT', ['bid:1t']),
];
