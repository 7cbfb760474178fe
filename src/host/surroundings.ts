import type { Entry } from '../storage/games';
import type { Thinker } from '../worker/thinker';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds that never jump. */
  ticks(): number;
  pause(ms: number): Promise<void>;
  /** Resolves once no tap is under way, so that an unasked move neither delays one nor changes what it lands on. */
  lull(): Promise<void>;
}

/** Where one game is kept. */
export interface Store {
  read(id: string): Promise<unknown>;
  /** In one transaction, reads what is stored and writes the entry that `decide` gives, if any. */
  update(id: string, decide: (stored: unknown) => Entry | undefined, makeCurrent: boolean): Promise<void>;
  /** Tells of the games that other windows write, until the returned function is called. */
  watch(onWrite: (id: string) => void): () => void;
  /** Is shown each write as it starts, and told when nothing is left to write. */
  writing(write: Promise<void>): void;
  written(): void;
}

/** All that a host needs of the device that it runs on. */
export interface Surroundings {
  readonly clock: Clock;
  /** With none, nothing is saved. */
  readonly store?: Store;
  /** Puts a question to the worker. It rejects once `stale` is aborted. */
  think<Answer>(ask: (thinker: Thinker) => Promise<Answer>, stale: AbortSignal): Promise<Answer>;
  /** The same for a search that may take seconds, to a worker for which nothing else waits. */
  thinkAside: Surroundings['think'];
  /** The game's aids that are switched on. */
  aids(): ReadonlySet<string>;
  /** Whether the player wants hints in bridge's names. */
  bridgeNames(): boolean;
}
