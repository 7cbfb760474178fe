import type { Random } from '../../../src/engine/random';
import { spellDigits, TOP_DIGIT } from '../../../src/games/betting/bot/digits';
import { blankInputs, describe, INPUT_COUNT } from '../../../src/games/betting/bot/inputs';
import { type Network, type PackedNetwork, run } from '../../../src/games/betting/bot/network';
import type { Holding, Spot } from '../../../src/games/betting/bot/spot';

/** The weight of the mean log chance in what a learner seeks, beside that of the entropy. */
export const PULL = 0.4;

/** A network that learns by Adam, and keeps the mean of the weights that it has had. */
export class Learner {
  private readonly weights: Float64Array;
  private readonly network: Network;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly scale: Float64Array;
  private readonly mean: Float64Array;
  private readonly inputs = blankInputs();
  private readonly hidden: Float64Array;
  private readonly blame: Float64Array;
  private readonly mix: Float64Array;
  private steps = 0;
  private stepsInMean = 0;

  constructor(units: number, choices: number, random: Random) {
    const innerSize = INPUT_COUNT * units;
    const size = innerSize + choices * units;
    this.weights = Float64Array.from({ length: size }, (_, at) => (random() - 0.5) * (at < innerSize ? 0.4 : 0.1));
    this.network = {
      units,
      choices,
      inner: this.weights.subarray(0, innerSize),
      outer: this.weights.subarray(innerSize),
    };
    [this.gradient, this.momentum, this.scale] = [0, 1, 2].map(() => new Float64Array(size));
    [this.hidden, this.blame] = [0, 1].map(() => new Float64Array(units));
    this.mean = new Float64Array(size);
    this.mix = new Float64Array(choices);
  }

  /** The answer is good until the next call. */
  mixFor(spot: Spot, holding: Holding, choices: readonly [number, number]) {
    describe(this.inputs, spot, holding);
    run(this.network, this.inputs, choices, this.hidden, this.mix);
    return this.mix;
  }

  /**
   * Moves the last mix towards the choices that it regrets not making. `temperature`, in bits, is the worth of keeping
   * a mix open: without it self-play goes round in circles. A slight pull towards an even mix keeps a choice that was
   * given up early within reach.
   */
  regret(gains: readonly number[], temperature: number) {
    const { mix, hidden, blame, gradient, inputs } = this;
    const { units, choices, inner, outer } = this.network;
    const worth = (choice: number) => gains[choice] - temperature * Math.log(mix[choice]);
    let [expected, open] = [0, 0];
    for (let choice = 0; choice < choices; choice++) {
      if (mix[choice] === 0) continue;
      expected += mix[choice] * worth(choice);
      open++;
    }
    blame.fill(0);
    for (let choice = 0; choice < choices; choice++) {
      if (mix[choice] === 0) continue;
      const push = mix[choice] * (worth(choice) - expected) + PULL * temperature * (1 / open - mix[choice]);
      for (let unit = 0; unit < units; unit++) {
        gradient[inner.length + choice * units + unit] += push * hidden[unit];
        blame[unit] += push * outer[choice * units + unit];
      }
    }
    for (let unit = 0; unit < units; unit++) if (hidden[unit] === 0) blame[unit] = 0;
    for (let input = 0; input < inputs.count; input++) {
      const [row, value] = [inputs.places[input] * units, inputs.values[input]];
      for (let unit = 0; unit < units; unit++) gradient[row + unit] += value * blame[unit];
    }
  }

  step(rate: number, countsInMean: boolean) {
    const { weights, gradient, momentum, scale, mean } = this;
    const warmed = 1 - 0.999 ** ++this.steps;
    if (countsInMean) this.stepsInMean++;
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      scale[at] += 0.001 * (gradient[at] ** 2 - scale[at]);
      weights[at] += (rate * momentum[at]) / (Math.sqrt(scale[at] / warmed) + 1e-6);
      if (countsInMean) mean[at] += (weights[at] - mean[at]) / this.stepsInMean;
    }
    gradient.fill(0);
  }

  /** The mean weights. Those of inputs that never came up are left out. */
  pack(): PackedNetwork {
    const { units, inner } = this.network;
    const weights = Array.from(this.mean, (weight, at) => (this.scale[at] === 0 ? 0 : weight));
    const largest = Array<number>(units).fill(1e-9);
    for (let at = 0; at < inner.length; at++)
      largest[at % units] = Math.max(largest[at % units], Math.abs(weights[at]));
    const digits = weights.slice(0, inner.length).map((weight, at) => {
      const root = Math.sign(weight) * Math.sqrt(Math.abs(weight) / largest[at % units]);
      return Math.round(((root + 1) * TOP_DIGIT) / 2);
    });
    const outer = weights.slice(inner.length).map((weight, at) => Number((weight * largest[at % units]).toFixed(2)));
    return { inner: spellDigits(digits), outer };
  }
}
