// An imagined deal is made from the one before, and is much like it. So deals come from several chains by turns, and
// an error is taken from how the chains differ.
import { type Random, seededRandom } from '../../../engine/random';
import { mean, sum } from '../../../engine/sum';
import type { Estimate } from '../bot/simulation/value';

export const CHAINS = 12;

export function* byTurns<Deal>(
  seed: number,
  startChain: (random: Random) => Iterator<Deal, never>,
): Generator<Deal, never> {
  const chains = Array.from({ length: CHAINS }, (_, chain) => startChain(seededRandom(seed, chain)));
  for (;;) for (const chain of chains) yield chain.next().value;
}

function errorOf(samples: readonly number[]): number {
  const [middle, count] = [mean(samples), samples.length];
  return Math.sqrt(sum(samples.map((sample) => (sample - middle) ** 2)) / Math.max(1, count - 1) / count);
}

/** From a figure for each deal of `byTurns`, in order. */
export function estimateOf(samples: readonly number[]): Estimate {
  const byChain = samples.slice(0, CHAINS).map((_, chain) => mean(samples.filter((_, at) => at % CHAINS === chain)));
  return { mean: mean(samples), error: Math.max(errorOf(samples), errorOf(byChain)) };
}
