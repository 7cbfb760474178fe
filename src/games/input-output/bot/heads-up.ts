import { sum } from '../../../engine/sum';
import { type Holding, type Stage, stageOf } from '../../betting/bot/spot';
import type { Mix } from '../../betting/bot/strategy';
import { betSize, MOST_FULL_BETS } from '../../betting/round';
import { ANTE } from '../../betting/state';
import type { View } from '../rules';
import { firstBucketOf, secondBucketOf } from './buckets';
import { HEADS_UP } from './heads-up-table';
import { earlyWeights, lateWeights } from './rows';

/** The table was solved for stacks that no hand can empty. */
const DEEP = ANTE + MOST_FULL_BETS * (betSize(1) + betSize(2));

/** The hand so far, as the table spells it: `c` for a check or call, `r` for a bet or raise, and each number of cards dumped. */
const lineOf = ({ log }: View): string =>
  log
    .map((event) => {
      if (event.type === 'dump') return event.count;
      if (event.type !== 'bet') return '';
      return event.move === 'bet' || event.move === 'raise' ? 'r' : 'c';
    })
    .join('');

export function isDeepHeadsUp({ players }: View): boolean {
  const dealtIn = players.filter(({ status }) => status !== 'broke');
  return dealtIn.length <= 2 && dealtIn.every(({ stack, put }) => stack + put >= DEEP);
}

/**
 * The solved strategy for two seats with deep stacks. It has nothing for a line or a hand that it would not have come
 * to itself, as when it is asked for a hint.
 */
export function solvedMix(line: string, stage: Stage, holding: Holding, dumpLimit: number): Mix | undefined {
  const row = (HEADS_UP as Readonly<Partial<Record<string, string>>>)[line];
  if (row === undefined) return undefined;
  const all =
    stage === 'second' ? lateWeights(row, secondBucketOf(holding)) : earlyWeights(row, firstBucketOf(holding));
  const weights = stage === 'dump' ? all.slice(0, dumpLimit + 1) : all;
  const total = sum(weights);
  return total === 0 ? undefined : weights.map((weight) => weight / total);
}

export const headsUpMix = (view: View, holding: Holding, dumpLimit: number): Mix | undefined =>
  isDeepHeadsUp(view) ? solvedMix(lineOf(view), stageOf(view), holding, dumpLimit) : undefined;
