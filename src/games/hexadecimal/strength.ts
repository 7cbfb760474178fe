import { sum } from '../../engine/sum';
import { type HexCard, SUITED_DECK, valueOf } from '../../cards/hexadec';
import { eachDraw } from '../betting/draws';
import { FULL, scoreOf, SURGES, WORTH } from './bot/evaluator';
import type { SaveRule } from './saves';
import type { Disk } from './surge';

// Hands are compared as the power surge would compare them, if it came with the Data Stream as it stands.

export type Outcome = Pick<Disk, 'worth' | 'full'>;

interface Table {
  readonly stream: readonly HexCard[];
  readonly saveRule: SaveRule;
}

export interface Standing extends Table, Outcome {
  /** How many cards a hand has by now, saved ones included. */
  readonly size: number;
}

export interface Dump extends Table {
  readonly hand: readonly HexCard[];
  readonly dumped: readonly HexCard[];
}

export interface DumpOdds {
  /** The chances of a better disk, of a worse, and of a full dump. */
  readonly better: number;
  readonly worse: number;
  readonly full: number;
  /** The median of the better disks, if there are any. */
  readonly typical?: Outcome;
}

const FULL_SCORE = FULL / WORTH;

/** By score, the number of draws that give it. */
function tally(
  { stream, saveRule }: Table,
  kept: readonly HexCard[],
  seen: readonly HexCard[],
  count: number,
): number[] {
  const surge = SURGES[saveRule];
  const shared = stream.map(valueOf);
  const pool = SUITED_DECK.filter((card) => !stream.includes(card) && !seen.includes(card));
  const draws = Array<number>(2 * FULL_SCORE).fill(0);
  eachDraw(kept.map(valueOf), pool.map(valueOf), count, (ram, ways) => (draws[scoreOf(surge(ram, shared))] += ways));
  return draws;
}

/** One field serves every dump and save that is weighed against a Data Stream. */
let latest: { readonly key: string; readonly field: readonly number[] } | undefined;

/** The exact share that a disk beats, of all hands of its size from the cards outside the stream. A tie is not beaten. */
export function shareOfAll(standing: Standing): number {
  const { stream, saveRule, size, worth, full } = standing;
  const key = [saveRule, size, ...stream].join();
  if (latest?.key !== key) latest = { key, field: tally(standing, [], [], size) };
  return sum(latest.field.slice(0, worth + (full ? FULL_SCORE : 0))) / sum(latest.field);
}

function medianFrom(draws: readonly number[], least: number): Outcome | undefined {
  const all = sum(draws.slice(least));
  let passed = 0;
  const score = draws.findIndex((ways, at) => at >= least && 2 * (passed += ways) >= all);
  return all > 0 ? { worth: score % FULL_SCORE, full: score >= FULL_SCORE } : undefined;
}

/** Exact, over every draw from the cards that are neither in the hand nor in the stream. */
export function dumpOdds(dump: Dump): DumpOdds {
  const { hand, dumped, stream, saveRule } = dump;
  const now = scoreOf(SURGES[saveRule](hand.map(valueOf), stream.map(valueOf)));
  const kept = hand.filter((card) => !dumped.includes(card));
  const draws = tally(dump, kept, hand, dumped.length);
  const chanceOf = (from: number, to?: number): number => sum(draws.slice(from, to)) / sum(draws);
  return {
    better: chanceOf(now + 1),
    worse: chanceOf(0, now),
    full: chanceOf(FULL_SCORE),
    typical: medianFrom(draws, now + 1),
  };
}
