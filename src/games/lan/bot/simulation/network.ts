// A small neural network that counts declarer's tricks from four open hands. Each suit is summed up alone, by a layer
// for its kind, and a second layer weighs the four summaries against each other.
import { SUITS } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import type { Strain } from '../../cards';
import { type Holdings, lengthOf } from './holdings';

/** The top cards of a suit whose seats matter, and the cards after them of which only the side does. */
const PLACED = 7;
const SIDED = 3;
/** Longer holdings count as this long. */
const LONGEST = 9;
/** One for each top card, each seat's length and each side's longer holding, and one that is always on. */
export const INPUTS_ON = PLACED + SIDED + 4 + 2 + 1;
const INPUTS = 4 * PLACED + 2 * SIDED + (4 + 2) * (LONGEST + 1) + 1;
/** A suit at no trump, a side suit and the trump suit. */
const KINDS = 3;
export const SUIT_UNITS = 16;
export const DEAL_UNITS = 24;

export const LAYER_SIZES = {
  suit: KINDS * INPUTS * SUIT_UNITS,
  deal: (KINDS * SUIT_UNITS + 1) * DEAL_UNITS,
  out: 2 * (DEAL_UNITS + 1),
};
export type Network = Readonly<Record<keyof typeof LAYER_SIZES, Float64Array>>;

/** What the latest run left in the units, for training. `rows` holds where each input that was on starts in its layer. */
export const units = {
  rows: new Int32Array(SUITS.length * INPUTS_ON),
  kinds: new Int32Array(SUITS.length),
  suit: new Float64Array(SUITS.length * SUIT_UNITS),
  deal: new Float64Array(DEAL_UNITS),
};

function readSuit(holdings: Holdings, suit: number, kind: number, declarer: Seat): void {
  const { rows } = units;
  let [at, first] = [suit * INPUTS_ON, kind * INPUTS];
  const turnOn = (input: number, among: number): void => {
    rows[at++] = (first + input) * SUIT_UNITS;
    first += among;
  };
  const held = (place: number): number => holdings[((declarer + place) & 3) * 4 + suit];
  const length = (place: number): number => Math.min(LONGEST, lengthOf(held(place)));
  const [defence, second] = [held(1) | held(3), held(2) | held(3)];
  for (let card = 0; card < PLACED; card++) turnOn(((defence >> card) & 1) + 2 * ((second >> card) & 1), 4);
  for (let card = PLACED; card < PLACED + SIDED; card++) turnOn((defence >> card) & 1, 2);
  for (let place = 0; place < 4; place++) turnOn(length(place), LONGEST + 1);
  for (let side = 0; side < 2; side++) turnOn(Math.max(length(side), length(side + 2)), LONGEST + 1);
  turnOn(0, 1);
  units.kinds[suit] = kind;
}

export interface Tricks {
  readonly mean: number;
  /** The standard deviation. */
  readonly spread: number;
}

/** The outputs are scaled to lie near 0. */
export const TRICKS_PER_UNIT = 3;
const USUAL_TRICKS = 10;

export function runNetwork(network: Network, holdings: Holdings, strain: Strain, declarer: Seat): Tricks {
  const { rows, kinds, suit: summaries, deal } = units;
  const { suit: suitLayer, deal: dealLayer, out } = network;
  for (let unit = 0; unit < DEAL_UNITS; unit++) deal[unit] = dealLayer[KINDS * SUIT_UNITS * DEAL_UNITS + unit];
  for (let suit = 0; suit < SUITS.length; suit++) {
    readSuit(holdings, suit, strain === 'n' ? 0 : strain === SUITS[suit] ? 2 : 1, declarer);
    for (let unit = 0; unit < SUIT_UNITS; unit++) {
      let sum = 0;
      for (let on = suit * INPUTS_ON; on < (suit + 1) * INPUTS_ON; on++) sum += suitLayer[rows[on] + unit];
      summaries[suit * SUIT_UNITS + unit] = Math.max(0, sum);
      if (sum <= 0) continue;
      const row = (kinds[suit] * SUIT_UNITS + unit) * DEAL_UNITS;
      for (let next = 0; next < DEAL_UNITS; next++) deal[next] += sum * dealLayer[row + next];
    }
  }
  let [mean, logSpread] = [out[2 * DEAL_UNITS], out[2 * DEAL_UNITS + 1]];
  for (let unit = 0; unit < DEAL_UNITS; unit++) {
    deal[unit] = Math.max(0, deal[unit]);
    mean += deal[unit] * out[2 * unit];
    logSpread += deal[unit] * out[2 * unit + 1];
  }
  return { mean: USUAL_TRICKS + TRICKS_PER_UNIT * mean, spread: Math.exp(logSpread) };
}

/** A weight is spelled as a character, so many steps from this one. */
export const ZERO_CODE = 83;
export const MOST_STEPS = 43;

export interface SpelledLayer {
  readonly step: number;
  readonly text: string;
}

export function networkFrom(spelled: Readonly<Record<keyof Network, SpelledLayer>>): Network {
  const read = ({ step, text }: SpelledLayer): Float64Array =>
    Float64Array.from(text, (character) => (character.charCodeAt(0) - ZERO_CODE) * step);
  return { suit: read(spelled.suit), deal: read(spelled.deal), out: read(spelled.out) };
}
