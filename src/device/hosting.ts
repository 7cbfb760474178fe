import { specOf } from '../games/catalog';
import { Host } from '../host/host';
import type { Line } from '../host/line';
import type { Mode } from '../host/protocol';
import type { Clock } from '../host/surroundings';
import { aidsOn, settings } from '../storage/settings';
import { fingerLifted } from '../ui/finger';
import { pause } from '../ui/pause';
import { think, thinkAside } from '../worker/client';
import { storeFor } from './store';

const clock: Clock = { now: Date.now, ticks: () => performance.now(), pause, lull: fingerLifted };

/** A host with this phone's clock, worker, settings and storage. */
export function hostOf(line: Line, mode: Mode = 'play'): Host {
  const store = mode === 'play' ? storeFor(() => host) : undefined;
  const aids = (): ReadonlySet<string> => aidsOn(specOf(line.record.game));
  const bridgeNames = (): boolean => settings.peek().bridge;
  const host: Host = new Host(line, mode, { clock, store, think, thinkAside, aids, bridgeNames });
  return host;
}
