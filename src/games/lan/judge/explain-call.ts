import type { Comparison } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { type Call, callName, contractName } from '../auction';
import { findingFrom, oftenWords } from '../bot/simulation/finding';
import { startSimulation } from '../bot/simulation/simulate';
import type { LanView } from '../state';

const DEALS = 128;

export function explainCall(view: LanView, { played, better, seed }: Comparison): string {
  const simulation = startSimulation(view, seededRandom(seed));
  function course(call: Call): string {
    const end = findingFrom(simulation.outcomes(call, DEALS));
    return `${callName(call)} ${end ? `leads most often to ${contractName(end.contract)}, which ${oftenWords(end.makes)}` : 'ends the hand'}`;
  }
  return `${course(played)}; ${course(better)}.`;
}
