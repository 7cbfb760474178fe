// How the cards under trial have done on the layouts so far, and what that shows.
import type { Candidate } from './candidates';

/** A card's record against the rules' first choice, summed over the layouts. */
export interface Trial extends Candidate {
  /** In points. */
  gain: number;
  squares: number;
  /** The most that it has gained or lost on one layout. */
  swing: number;
  /** The layouts on which it alone reached the side's goal, less those on which it alone did not. */
  goals: number;
}

export interface Race {
  /** The first is the rules' choice, and is never dropped. */
  trials: Trial[];
  layouts: number;
  /** What a trick has been worth, summed over the layouts. */
  trickWorth: number;
}

/** After so many layouts on which no card has made a difference, none is expected to. */
const QUIET_LAYOUTS = 16;

export const startRace = (candidates: readonly Candidate[]): Race => ({
  trials: candidates.map((candidate) => ({ ...candidate, gain: 0, squares: 0, swing: 0, goals: 0 })),
  layouts: 0,
  trickWorth: 0,
});

/** Adds a layout, on which each card took so many tricks. `points` goes by tricks, and `needed` tricks reach the goal. */
export function record(race: Race, tricks: readonly number[], points: readonly number[], needed: number): void {
  const [first] = tricks;
  const [fewer, more] = [Math.max(0, first - 1), Math.min(points.length - 1, first + 1)];
  race.layouts++;
  race.trickWorth += (points[more] - points[fewer]) / (more - fewer);
  race.trials.forEach((trial, index) => {
    const gain = points[tricks[index]] - points[first];
    trial.goals += Number(tricks[index] >= needed) - Number(first >= needed);
    trial.gain += gain;
    trial.squares += gain ** 2;
    trial.swing = Math.max(trial.swing, Math.abs(gain));
  });
}

/** The gain, less what double dummy flatters the card by. */
const fairGain = (race: Race, { gain, flattery }: Trial): number => gain - flattery * race.trickWorth;

/** What chance could add to the gain: about a standard error, and enough that one odd layout proves little. */
const luck = ({ squares, swing }: Trial): number => Math.sqrt(squares + swing ** 2);

/** Drops the cards that are too far behind to catch up. */
export function dropStragglers(race: Race): void {
  const lead = Math.max(...race.trials.map((trial) => fairGain(race, trial)));
  const swing = Math.max(...race.trials.map((trial) => trial.swing));
  const reach = ((2 + Math.sqrt(race.layouts)) * race.trickWorth) / race.layouts;
  race.trials = race.trials.filter(
    (trial, index) => index === 0 || lead - fairGain(race, trial) < Math.max(reach, 1.5 * swing),
  );
}

/** Whether more layouts are unlikely to change the choice. */
export function isSettled(race: Race): boolean {
  const [, ...rivals] = race.trials;
  if (rivals.length === 0) return true;
  if (rivals.length === 1 && fairGain(race, rivals[0]) > (rivals[0].doubt + 2) * luck(rivals[0])) return true;
  if (race.layouts >= QUIET_LAYOUTS && rivals.every(({ squares }) => squares === 0)) return true;
  return (
    race.layouts >= 2 * QUIET_LAYOUTS && rivals.every((rival) => fairGain(race, rival) <= -Math.sqrt(rival.squares))
  );
}

/** The card with the most gain beyond what chance could explain. */
export function winner(race: Race): Trial {
  const proven = (trial: Trial): number => fairGain(race, trial) - trial.doubt * luck(trial);
  return race.trials.reduce((leader, trial) => (proven(trial) > proven(leader) ? trial : leader));
}
