import { digitAt, TOP_DIGIT } from './digits';
import { INPUT_COUNT, type Inputs } from './inputs';

/** One layer of rectified units, from a decision's inputs to the log odds of each choice. */
export interface Network {
  /** A multiple of four. */
  readonly units: number;
  readonly choices: number;
  /** By input, and then by unit. */
  readonly inner: Float64Array;
  /** By choice, and then by unit. */
  readonly outer: Float64Array;
}

/** The inner weights are from −1 to 1, and their digits go by their square roots. */
export interface PackedNetwork {
  readonly inner: string;
  readonly outer: readonly number[];
}

export function unpack({ inner, outer }: PackedNetwork): Network {
  const units = inner.length / INPUT_COUNT;
  const weightAt = (index: number): number => {
    const root = (2 * digitAt(inner, index)) / TOP_DIGIT - 1;
    return root * Math.abs(root);
  };
  return {
    units,
    choices: outer.length / units,
    inner: Float64Array.from(inner, (_, index) => weightAt(index)),
    outer: Float64Array.from(outer),
  };
}

const rectified = (value: number): number => (value + Math.abs(value)) / 2;

/** Four units at a time, whose sums stay in registers: training spends most of its time here. */
function excite({ units, inner }: Network, { count, places, values }: Inputs, hidden: Float64Array): void {
  for (let unit = 0; unit < units; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0; input < count; input++) {
      const at = (Math.imul(places[input], units) + unit) | 0;
      const value = values[input];
      a += value * inner[at];
      b += value * inner[at | 1];
      c += value * inner[at | 2];
      d += value * inner[at | 3];
    }
    hidden[unit] = rectified(a);
    hidden[unit + 1] = rectified(b);
    hidden[unit + 2] = rectified(c);
    hidden[unit + 3] = rectified(d);
  }
}

/** Fills `hidden` with the units' values, and `mix` with the chance of each choice from the first to the last of `choices`. */
export function run(
  network: Network,
  inputs: Inputs,
  choices: readonly [number, number],
  hidden: Float64Array,
  mix: Float64Array,
): void {
  const { units, outer } = network;
  const first = choices[0];
  const last = choices[1];
  excite(network, inputs, hidden);
  mix.fill(0);
  let most = -Infinity;
  for (let choice = first; choice <= last; choice++) {
    let odds = 0;
    for (let unit = 0; unit < units; unit++) odds += hidden[unit] * outer[choice * units + unit];
    mix[choice] = odds;
    most = Math.max(most, odds);
  }
  let total = 0;
  for (let choice = first; choice <= last; choice++) total += mix[choice] = Math.exp(mix[choice] - most);
  for (let choice = first; choice <= last; choice++) mix[choice] /= total;
}
