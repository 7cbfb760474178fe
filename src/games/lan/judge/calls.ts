import type { Asking, Weighed } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { mean } from '../../../engine/sum';
import { type Call, legalCalls } from '../auction';
import { chooseCall } from '../bot/bidding/choose';
import { meaningOf } from '../bot/bidding/reading';
import { FIRST_DEALS, isSettled, rivalsOf } from '../bot/simulation/candidates';
import { isRoundabout, marginFor } from '../bot/simulation/decide';
import { dealsFor } from '../bot/simulation/deals';
import { type Simulation, simulationOn, startSimulation } from '../bot/simulation/simulate';
import type { LanView } from '../state';
import { byTurns, CHAINS } from './chains';
import { gains, raceOnChains } from './race';

/** About a part score, or a fifth of a game. */
export const CALL_MATTERS = 100;
const DEALS = { least: 96, most: 1200 };

/** A chain's first deals fit the ranges shown better than they fit the calls. */
const WARM_UP = 12;

export const simulationOf = (view: LanView, seed: number): Simulation =>
  simulationOn(view, (readings) =>
    byTurns(seed, (random) => {
      const chain = dealsFor(view, readings, random);
      for (let deal = 0; deal < WARM_UP; deal++) chain.next();
      return chain;
    }),
  );

/**
 * Imagined players keep to the system whatever happens, which flatters a call that leaves it. So its gain counts only
 * past the strong bot's margin, and then by this share.
 */
const CREDIT = 0.5;

function believed(points: readonly number[], system: readonly number[], margin: number): readonly number[] {
  const gained = gains(points, system);
  const doubted = Math.min(margin, mean(gained));
  return doubted > 0 ? gained.map((gain, deal) => system[deal] + CREDIT * (gain - doubted)) : points;
}

/** The system's call, its plausible rivals, a pass and those asked for, if the system makes all the later calls. */
export function weighCalls(view: LanView, { seed, include = [] }: Asking): Weighed[] {
  // Which calls are plausible does not hang on the seed.
  const scouting = startSimulation(view, seededRandom(0, CHAINS));
  const { situation } = scouting.reading;
  const usual = chooseCall(view.hand, situation, 'strong').meaning;
  const stands = isSettled(usual, view.hand, situation);
  const rivals = stands
    ? []
    : rivalsOf(usual, view.hand, scouting).filter((rival) => !isRoundabout(rival, 2 * FIRST_DEALS, scouting));
  const asked = legalCalls(view).filter((call) => include.includes(call));
  const moves = [...new Set([usual.call, ...rivals.map(({ call }) => call), 'pass', ...asked])];
  // What beats an opening, a convention or a forcing call does so only by misleading the imagined players.
  const margins = moves.map((call) =>
    stands ? Infinity : marginFor(meaningOf(situation, call), view.hand, situation),
  );

  const simulation = simulationOf(view, seed);
  let deals = 0;
  return raceOnChains({
    ...{ moves, asked, matters: CALL_MATTERS, least: DEALS.least },
    believed: (call, points, system) => believed(points, system, margins[moves.indexOf(call)]),
    sample: (calls: readonly Call[]) =>
      ++deals > DEALS.most ? undefined : calls.map((call) => simulation.outcomes(call, deals)[deals - 1].points),
  });
}
