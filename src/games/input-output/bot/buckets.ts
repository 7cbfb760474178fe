// The abstraction of the heads-up table: hands that share a bucket are played alike.
import type { Holding } from '../../betting/bot/spot';
import { NEAR_MISS } from './holding';

/** By kind of holding, into how many equal parts its hands are cut before the dump. */
const PARTS = [8, 16, 8, 24, 1, 8, 8, 1, 1, 1];
const STARTS = PARTS.map((_, kind) => PARTS.slice(0, kind).reduce((total, parts) => total + parts, 0));
const PAIR = 1;
/** A pair with a Zip or an F beside it may do better to keep that card, so such pairs have buckets of their own. */
const HIGH_KICKER = 15 / 16;
const KICKERS_START = STARTS[NEAR_MISS] + 1;

export const FIRST_BUCKETS = KICKERS_START + PARTS[PAIR];

export function firstBucketOf({ kind, details: [within, kicker] }: Holding): number {
  const start = kind === PAIR && kicker >= HIGH_KICKER ? KICKERS_START : STARTS[kind];
  return start + Math.floor(within * PARTS[kind]);
}

/** Where each bucket after the dump ends, as a share of all hands. They narrow where the large pots are decided. */
const ENDS = [
  ...[0.15, 0.25, 0.3, 0.36, 0.42, 0.48, 0.54, 0.6, 0.66, 0.69, 0.72, 0.75, 0.777, 0.789, 0.801, 0.813],
  ...[0.827, 0.842, 0.852, 0.862, 0.874, 0.887, 0.902, 0.911, 0.919, 0.928, 0.936, 0.946, 0.955, 0.962, 0.969],
  ...[0.9745, 0.9786, 0.982, 0.9854, 0.9888, 0.9912, 0.9934, 0.9956, 0.9975, 0.9993, Infinity],
];

export const SECOND_BUCKETS = ENDS.length;

export const secondBucketOf = ({ strength }: Holding): number => ENDS.findIndex((end) => strength < end);
