import type { Advice, Thinking } from '../../../../engine/brain';
import { seededRandom } from '../../../../engine/random';
import { capitalised } from '../../../../engine/words';
import { callName } from '../../auction';
import type { LanView } from '../../state';
import { adviseCall } from '../bidding';
import { isAsStated } from '../bidding/choose';
import { profileOf } from '../bidding/profile';
import { describeMeaning } from '../bidding/words';
import { type Improvement, improvementOn } from './decide';
import { describeFinding, findingFrom, isOursToLose } from './finding';
import { type Simulation, startSimulation } from './simulate';

function explained(view: LanView, simulation: Simulation, { meaning, usual, gain, deals }: Improvement): string {
  const { situation } = simulation.reading;
  const fits = isAsStated(meaning, profileOf(view.hand), situation);
  const finding = findingFrom(simulation.outcomes(meaning.call, deals));
  const isSacrifice = !situation.ours && situation.atGame && finding !== undefined && isOursToLose(finding, view.seat);
  const call = `${capitalised(callName(meaning.call))}${isSacrifice ? ', a sacrifice,' : ''}`;
  return [
    `${call} should score about ${10 * Math.round(gain.mean / 10)} more than the system’s ${callName(usual.call)}.`,
    ...(finding ? [describeFinding(finding, view.seat)] : []),
    fits ? describeMeaning(meaning, situation.me) : 'Its usual meaning does not describe this hand.',
  ].join(' ');
}

/** The strong bot's call: the system's, unless another does clearly better on imagined deals. */
export function simulateCall(view: LanView, how: Thinking): Advice {
  const simulation = startSimulation(view, seededRandom(how.seed));
  const better = improvementOn(view.hand, simulation);
  return better ? { move: better.call, why: explained(view, simulation, better) } : adviseCall(view, how);
}
