// Heads-up I/O in buckets. A hand's bucket after the dump depends only on its bucket before and the number of cards
// changed, and the two hands are dealt apart: that they cannot share a card is left out.
import type { Random } from '../../../src/engine/random';
import { shuffleFront } from '../../../src/games/betting/bot/unseen';
import { FOLD, RAISE, STAY } from '../../../src/games/betting/bot/strategy';
import { betSize, MOST_FULL_BETS } from '../../../src/games/betting/round';
import { ANTE } from '../../../src/games/betting/state';
import {
  FIRST_BUCKETS,
  firstBucketOf,
  SECOND_BUCKETS,
  secondBucketOf,
} from '../../../src/games/input-output/bot/buckets';
import { holdingOf } from '../../../src/games/input-output/bot/holding';
import { afterDump } from './input-output-dealer';

const DUMPS = 8;

export interface Chances {
  /** Of each bucket at the deal. */
  readonly dealt: Float64Array;
  /** By number of cards changed, bucket before and bucket after. */
  readonly draws: readonly Float64Array[];
}

/** Deals so many hands, and draws to at most `drawsEach` of each bucket. */
export function sampleChances(hands: number, drawsEach: number, random: Random): Chances {
  const deck = [...Array(64).keys()];
  const counts = new Float64Array(FIRST_BUCKETS);
  const draws = Array.from({ length: DUMPS }, () => new Float64Array(FIRST_BUCKETS * SECOND_BUCKETS));
  for (let dealt = 0; dealt < hands; dealt++) {
    shuffleFront(deck, 14, random);
    const hand = deck.slice(0, 7);
    const before = firstBucketOf(holdingOf(hand, false));
    if (counts[before]++ >= drawsEach) continue;
    for (let count = 0; count < DUMPS; count++)
      draws[count][
        before * SECOND_BUCKETS + secondBucketOf(holdingOf(afterDump(hand, count, deck.slice(7, 14)), true))
      ]++;
  }
  const drawnTo = (at: number) => Math.max(1, Math.min(drawsEach, counts[Math.floor(at / SECOND_BUCKETS)]));
  return {
    dealt: counts.map((count) => count / hands),
    draws: draws.map((tallies) => tallies.map((tally, at) => tally / drawnTo(at))),
  };
}

export interface Decision {
  readonly kind: 'bet' | 'dump';
  readonly line: string;
  readonly player: number;
  readonly buckets: number;
  /** By choice, with a gap for one that is not open. */
  readonly next: (Node | undefined)[];
  /** Each by choice, and then by bucket. */
  readonly regrets: Float64Array;
  readonly mix: Float64Array;
  readonly played: Float64Array;
  /** Its mix is settled, and learning leaves it alone. */
  isFixed: boolean;
}

/** `stake` is what the loser has put in. */
export type Node =
  | Decision
  | { readonly kind: 'fold'; readonly player: number; readonly stake: number }
  | { readonly kind: 'showdown'; readonly stake: number };

function decision(kind: Decision['kind'], line: string, player: number, buckets: number, next: Decision['next']): Node {
  const [regrets, mix, played] = [0, 1, 2].map(() => new Float64Array(next.length * buckets));
  return { kind, line, player, buckets, next, regrets, mix, played, isFixed: false };
}

/** `stake` is what the player has put in, and `moves` counts those of this round. */
function betting(line: string, round: number, stake: number, bets: number, moves: number): Node {
  const player = moves % 2;
  const called = stake + (bets > 0 ? betSize(round) : 0);
  const next: Decision['next'] = [undefined, undefined, undefined];
  if (bets > 0) next[FOLD] = { kind: 'fold', player, stake };
  if (moves === 0) next[STAY] = betting(`${line}c`, round, stake, 0, 1);
  else next[STAY] = round === 1 ? dumping(`${line}c`, called, 0) : { kind: 'showdown', stake: called };
  if (bets < MOST_FULL_BETS) next[RAISE] = betting(`${line}r`, round, called, bets + 1, moves + 1);
  return decision('bet', line, player, round === 1 ? FIRST_BUCKETS : SECOND_BUCKETS, next);
}

function dumping(line: string, stake: number, player: number): Node {
  const next = Array.from({ length: DUMPS }, (_, count) =>
    player === 0 ? dumping(line + count, stake, 1) : betting(line + count, 2, stake, 0, 0),
  );
  return decision('dump', line, player, FIRST_BUCKETS, next);
}

export const newTree = () => betting('', 1, ANTE, 0, 0);
