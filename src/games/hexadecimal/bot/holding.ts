import type { Holding } from '../../betting/bot/spot';
import type { SaveRule } from '../saves';
import { EARLY_SAVES } from '../state';
import { FULL, WORTH } from './evaluator';
import type { Keeping } from './keeping';

// One strategy serves both rules of saving. The second detail of every holding says which is in force.
const flagOf = (rule: SaveRule): number => Number(rule === 'combine') / 2;

/** A save worth less than this says nothing, or a strong hand could pass for a weak one by making it. */
export const TELLING_WORTH = 8;

/** How much strength saves of these worths show, from 0 to 1. */
export const strengthShown = (worths: readonly number[]): number =>
  worths.reduce((shown, worth) => shown + Math.max(0, worth + 1 - TELLING_WORTH), 0) / (EARLY_SAVES * 9);

/** Before the dump. Its kind is the best number of cards to change, and its detail the cost of changing one fewer. */
export const holdingToDump = ({ merits, best }: Keeping, rule: SaveRule): Holding => ({
  strength: Math.min(0.95, 0.35 + merits[best]),
  kind: best,
  details: [best === 0 ? 0 : 10 * (merits[best] - merits[best - 1]), flagOf(rule)],
});

/**
 * With cards still to come, from the share of hands that it beats on each of many deals of them. Its detail is about
 * its chance against three.
 */
export function holdingToCome(shares: readonly number[], rule: SaveRule): Holding {
  let [one, three] = [0, 0];
  for (const share of shares) {
    one += share / shares.length;
    three += share ** 3 / shares.length;
  }
  return { strength: one, kind: 0, details: [three, flagOf(rule)] };
}

/** With all cards dealt. `score` is as `scoreOf` gives it. */
export const finalHolding = (share: number, score: number, rule: SaveRule): Holding => ({
  strength: share,
  kind: Number(score >= FULL / WORTH),
  details: [(score % (FULL / WORTH)) / 80, flagOf(rule)],
});
