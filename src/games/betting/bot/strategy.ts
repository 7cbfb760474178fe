import { sum } from '../../../engine/sum';
import type { Random } from '../../../engine/random';
import { blankInputs, describe } from './inputs';
import { type Network, type PackedNetwork, run, unpack } from './network';
import type { Holding, Spot, Stage } from './spot';

/** The choices in a round of betting. To stay is to check or call. In a dump a choice is a number of cards. */
export const [FOLD, STAY, RAISE] = [0, 1, 2];
/** The choices in a turn to save. */
export const [HIDE, SHOW] = [0, 1];

/** The chance of each choice. */
export type Mix = readonly number[];

/** A network never quite rules a choice out, so one that it makes less often than this is dropped. */
const LEAST_CHANCE = 0.04;

/** The first and the last choice that are open. */
export function choicesIn({ stage, toCall, canRaise }: Spot, dumpLimit: number): [number, number] {
  if (stage === 'dump') return [0, dumpLimit];
  return stage === 'save' ? [HIDE, SHOW] : [toCall > 0 ? FOLD : STAY, canRaise ? RAISE : STAY];
}

export type Strategy = (spot: Spot, holding: Holding, dumpLimit: number) => Mix;

export function strategyOf(packed: Readonly<Partial<Record<Stage, PackedNetwork>>>): Strategy {
  const networks: Record<string, Network> = Object.fromEntries(
    Object.entries(packed).map(([stage, network]) => [stage, unpack(network)]),
  );
  const inputs = blankInputs();
  const hidden = new Float64Array(Math.max(...Object.values(networks).map(({ units }) => units)));
  const mix = new Float64Array(Math.max(...Object.values(networks).map(({ choices }) => choices)));
  return (spot, holding, dumpLimit) => {
    const network = networks[spot.stage];
    describe(inputs, spot, holding);
    run(network, inputs, choicesIn(spot, dumpLimit), hidden, mix);
    const kept: number[] = [];
    for (let choice = 0; choice < network.choices; choice++) kept.push(mix[choice] < LEAST_CHANCE ? 0 : mix[choice]);
    const total = sum(kept);
    return kept.map((chance) => chance / total);
  };
}

export function drawFrom(mix: ArrayLike<number>, random: Random): number {
  let [rest, drawn] = [random(), 0];
  for (let choice = 0; choice < mix.length && rest >= 0; choice++) {
    if (mix[choice] > 0) drawn = choice;
    rest -= mix[choice];
  }
  return drawn;
}
