// Adam on the likelihood of the labels under the network's mean and spread.
import { type Random, shuffled } from '../../../src/engine/random';
import type { Holdings } from '../../../src/games/lan/bot/simulation/holdings';
import * as shape from '../../../src/games/lan/bot/simulation/network';
import type { Strain } from '../../../src/games/lan/cards';

const { DEAL_UNITS, INPUTS_ON, LAYER_SIZES, runNetwork, SUIT_UNITS, TRICKS_PER_UNIT, units } = shape;

export interface Labelled {
  readonly holdings: Holdings;
  readonly strain: Strain;
  readonly tricks: number;
}

const BATCH = 128;
const RATE = 0.006;
const DECAY = 0.02;
/** Keeps a sweep of all the tricks, which is easy to foresee, from taking over the fit. */
const LEAST_VARIANCE = 0.1;
export const LAYERS = ['suit', 'deal', 'out'] as const;

const filled = (weight: () => number): shape.Network => ({
  suit: Float64Array.from({ length: LAYER_SIZES.suit }, weight),
  deal: Float64Array.from({ length: LAYER_SIZES.deal }, weight),
  out: Float64Array.from({ length: LAYER_SIZES.out }, weight),
});

const dealSlopes = new Float64Array(DEAL_UNITS);

function addSlopes(network: shape.Network, slopes: shape.Network, { holdings, strain, tricks }: Labelled) {
  const { mean, spread } = runNetwork(network, holdings, strain, 0);
  const byMean = (TRICKS_PER_UNIT * (mean - tricks)) / Math.sqrt(spread ** 2 + LEAST_VARIANCE);
  const bySpread = 0.3 * Math.max(-8, 1 - ((mean - tricks) / spread) ** 2);
  slopes.out[2 * DEAL_UNITS] += byMean;
  slopes.out[2 * DEAL_UNITS + 1] += bySpread;
  for (let unit = 0; unit < DEAL_UNITS; unit++) {
    const value = units.deal[unit];
    slopes.out[2 * unit] += byMean * value;
    slopes.out[2 * unit + 1] += bySpread * value;
    dealSlopes[unit] = value > 0 ? byMean * network.out[2 * unit] + bySpread * network.out[2 * unit + 1] : 0;
    slopes.deal[LAYER_SIZES.deal - DEAL_UNITS + unit] += dealSlopes[unit];
  }
  for (let suit = 0; suit < units.kinds.length; suit++)
    for (let unit = 0; unit < SUIT_UNITS; unit++) {
      const value = units.suit[suit * SUIT_UNITS + unit];
      if (value === 0) continue;
      const row = (units.kinds[suit] * SUIT_UNITS + unit) * DEAL_UNITS;
      let slope = 0;
      for (let next = 0; next < DEAL_UNITS; next++) {
        slope += dealSlopes[next] * network.deal[row + next];
        slopes.deal[row + next] += dealSlopes[next] * value;
      }
      for (let on = suit * INPUTS_ON; on < (suit + 1) * INPUTS_ON; on++) slopes.suit[units.rows[on] + unit] += slope;
    }
}

export function fit(examples: readonly Labelled[], epochs: number, random: Random) {
  const network = filled(() => 0.25 * (random() - 0.5));
  const [slopes, means, squares] = [filled(() => 0), filled(() => 0), filled(() => 0)];
  const batches = Math.floor(examples.length / BATCH);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled(examples, random);
    for (let batch = 0; batch < batches; batch++) {
      for (let at = batch * BATCH; at < (batch + 1) * BATCH; at++) addSlopes(network, slopes, order[at]);
      const step = epoch * batches + batch;
      const rate = RATE * Math.min(step / 500, 1 - step / (epochs * batches));
      for (const layer of LAYERS) {
        const [weights, slope, mean, square] = [network[layer], slopes[layer], means[layer], squares[layer]];
        for (let at = 0; at < weights.length; at++) {
          mean[at] += 0.1 * (slope[at] - mean[at]);
          square[at] += 0.005 * (slope[at] ** 2 - square[at]);
          weights[at] -= rate * (mean[at] / (Math.sqrt(square[at]) + 0.01) + DECAY * weights[at]);
        }
        slope.fill(0);
      }
    }
  }
  return network;
}
