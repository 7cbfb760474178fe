import type { Call } from '../../auction';
import type { Simulation } from './simulate';

export interface Estimate {
  readonly mean: number;
  /** The standard error, from the choice of deals alone. */
  readonly error: number;
}

/** In points of the rubber, for the caller's side, with the worth of games and part scores. */
export interface CallValue {
  readonly call: Call;
  /** Over the first of the calls valued, deal by deal, which cancels most of the luck. */
  readonly gain: Estimate;
}

/** Each imagined deal is made from the one before, so the error is widened by as much as neighbours are alike. */
export function estimateFrom(samples: readonly number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const products = (lag: number): number =>
    samples.slice(lag).reduce((sum, sample, index) => sum + (sample - mean) * (samples[index] - mean), 0);
  const squares = products(0);
  if (squares === 0) return { mean, error: 0 };
  const likeness = Math.max(0, Math.min(0.8, products(1) / squares));
  return {
    mean,
    error: Math.sqrt(((squares / (samples.length - 1) / samples.length) * (1 + likeness)) / (1 - likeness)),
  };
}

/** What each of any legal calls is worth, on so many deals, if the system makes all the calls after it. */
export function valueCalls(simulation: Simulation, calls: readonly Call[], deals: number): CallValue[] {
  const results = calls.map((call) => simulation.outcomes(call, deals).map(({ points }) => points));
  return results.map((points, index) => ({
    call: calls[index],
    gain: estimateFrom(points.map((each, deal) => each - results[0][deal])),
  }));
}
