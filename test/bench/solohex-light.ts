// Timed as `solohex.bench.ts` bundles it.
import type { State } from '../../src/games/solohex/rules';
import { searches } from '../../src/games/solohex/solver/searches';
import { follow, hint } from '../games/solohex/follow';
import type { cpuTimed } from './measure';

/** The positions that a follower of fair hints meets. */
export function followed(start: State) {
  const met: State[] = [];
  follow(start, (state) => (met.push(state), hint(state)), ['safeFoundations']);
  return met;
}

/** The light's two searches. They start from nothing, where the app would also go by its earlier findings. */
export function lightAt(state: State, timed: typeof cpuTimed) {
  const quick = timed(() => searches.verdict(state));
  if (quick.result !== 'unknown') return { state, verdict: quick.result, ms: quick.ms };
  const { result: deep, ms } = timed(() => searches.ponder(state));
  return { state, verdict: deep.verdict, ms: quick.ms + ms, deep };
}
