// A host and its clients under Node: a stand-in store, clock and worker, and channels that serialise every message.
import { signal } from '@preact/signals';
import { seatsFor } from '../../src/app/players';
import type { Collaborators } from '../../src/client/client';
import { join, type Sitting } from '../../src/client/join';
import type { Pace } from '../../src/client/playback';
import type { Move, Options } from '../../src/engine/game';
import { type GameId, specOf } from '../../src/games/catalog';
import { type Channel, localChannel } from '../../src/host/channel';
import type { Access } from '../../src/host/connection';
import { Host } from '../../src/host/host';
import { type Line, newLine } from '../../src/host/line';
import type { Mode, Reply, Request, Update } from '../../src/host/protocol';
import { serve } from '../../src/host/serve';
import type { Store, Surroundings } from '../../src/host/surroundings';
import { peopleOf } from '../../src/host/turns';
import type { Player } from '../../src/storage/record';
import { thinker } from '../../src/worker/thinker';

export const BEAT = 1000;
export const person = (name: string): Player => ({ name, kind: 'person' });
export const bot = (name: string): Player => ({ name, kind: 'easy' });
export const TWO_PEOPLE = [person('Ada'), person('Bob')];

export const pause = (ms: number) => new Promise<void>((done) => setTimeout(done, ms));

export const think: Surroundings['think'] = async (ask, stale) => {
  stale.throwIfAborted();
  const answer = await ask(thinker);
  stale.throwIfAborted();
  return answer;
};

export const hostFor = (line: Line, more: Partial<Surroundings> = {}, mode: Mode = 'play') =>
  new Host(line, mode, {
    clock: { now: () => Date.now(), ticks: () => Date.now(), pause, lull: async () => undefined },
    aids: () => new Set(),
    bridgeNames: () => false,
    think,
    thinkAside: think,
    ...more,
  });

interface Setup {
  options?: Options;
  seats?: Player[];
  moves?: readonly Move[];
}

export const lineOf = (game: GameId, deal: number, { options = {}, seats = [], moves }: Setup = {}) =>
  newLine({ game, deal, options, moves, seats: seatsFor(specOf(game), options, seats) });

/** Storage that several windows can share. */
export class Shelf {
  readonly records = new Map<string, unknown>();
  private readonly watchers = new Set<(id: string) => void>();

  store(): Store {
    let own: ((id: string) => void) | undefined;
    return {
      read: async (id) => this.records.get(id),
      update: async (id, decide) => {
        await pause(10);
        const entry = decide(this.records.get(id));
        if (!entry) return;
        this.records.set(id, structuredClone(entry.record));
        for (const watcher of this.watchers) if (watcher !== own) watcher(id);
      },
      watch: (onWrite) => {
        this.watchers.add((own = onWrite));
        return () => void this.watchers.delete(onWrite);
      },
      writing: () => undefined,
      written: () => undefined,
    };
  }
}

const serialising = <Sent, Received>(end: Channel<Sent, Received>, onSend?: (json: string) => void) => ({
  ...end,
  send(message: Sent) {
    const json = JSON.stringify(message);
    onSend?.(json);
    end.send(JSON.parse(json));
  },
});

interface Seating extends Partial<Access>, Pick<Collaborators<unknown>, 'objection'> {
  pace?: Partial<Pace<unknown>>;
  /** Is shown every message that the host sends. */
  onMessage?: (json: string) => void;
}

/** By default, all of the game's people on the host's own phone. Its `start` sets the playback and the bots going. */
export async function sit(host: Host, { pace, objection, onMessage, ...access }: Seating = {}) {
  const [near, far] = localChannel<Request, Update | Reply>();
  serve(host, serialising(far, onMessage), { people: peopleOf(host.record), isOwn: true, ...access });
  const isVisible = signal(true);
  const sitting: Sitting = await join(serialising(near), {
    rules: host.now.rules,
    pace: { isVisible, scenes: () => [], stay: () => BEAT, ...pace },
    objection,
  });
  return { ...sitting, isVisible };
}

export async function table(game: GameId, deal: number, setup: Setup = {}, more: Partial<Surroundings> = {}) {
  const host = hostFor(await lineOf(game, deal, setup), more);
  return { host, ...(await sit(host)) };
}

/** Every string in a message, however deep. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
