import type { Seat } from '../../../../engine/game';
import { HAND_SIZE, type Strain } from '../../cards';
import type { Holdings } from './holdings';
import { networkFrom, runNetwork, type Tricks } from './network';
import { WEIGHTS } from './weights';

const NETWORK = networkFrom(WEIGHTS);

/** The tricks that declarer takes at the table, where nobody sees the other hands. */
export function likelyTricks(holdings: Holdings, strain: Strain, declarer: Seat): Tricks {
  const { mean, spread } = runNetwork(NETWORK, holdings, strain, declarer);
  return { mean, spread: Math.hypot(spread, 0.5) };
}

/** The scale of a logistic curve with a standard deviation of 1. */
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI;

/** The chance of so many tricks or more. */
export function chanceOf(tricks: number, { mean, spread }: Tricks): number {
  if (tricks <= 0 || tricks > HAND_SIZE) return tricks <= 0 ? 1 : 0;
  return 1 / (1 + Math.exp((tricks - 0.5 - mean) / (spread * LOGISTIC_SCALE)));
}
