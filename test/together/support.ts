// A party under Node: a host and its guests, joined by links that can be as bad as a test likes.
import { effect, signal } from '@preact/signals';
import { vi } from 'vitest';
import type { Client } from '../../src/client/client';
import { join } from '../../src/client/join';
import type { Options } from '../../src/engine/game';
import type { Random } from '../../src/engine/random';
import { checkOptions } from '../../src/engine/spec';
import { type GameId, GAMES, loadGame, specOf } from '../../src/games/catalog';
import type { Host } from '../../src/host/host';
import type { Surroundings } from '../../src/host/surroundings';
import type { SavedGame } from '../../src/storage/record';
import { Guest } from '../../src/together/guest';
import type { Ledger } from '../../src/together/member';
import { Party } from '../../src/together/party';
import type { Link } from '../../src/together/wire';
import { hostFor, sit } from '../host/support';

export const FOR_SEVERAL = GAMES.filter(({ seats }) => seats > 1);
// Loaded now, since fake timers do not wait for a module.
const RULES = Object.fromEntries(await Promise.all(FOR_SEVERAL.map(async ({ id }) => [id, await loadGame(id)])));

export const passing = (ms: number) => vi.advanceTimersByTimeAsync(ms);
export const STAY = 300;

export interface Weather {
  random: Random;
  longestDelay: number;
  drops: number;
  repeats: number;
}
const CALM: Weather = { random: () => 0.5, longestDelay: 10, drops: 0, repeats: 0 };

/** Both ends of a link. Delays differ, so frames overtake one another. */
export class Cable {
  isCut = false;
  private readonly listeners: { onData(data: unknown): void; onClosed(): void }[] = [];
  readonly ends = [0, 1].map((end): Link => ({
    send: (text) => this.carry(1 - end, text),
    listen: (onData, onClosed) => (this.listeners[end] = { onData, onClosed }),
    close: () => void setTimeout(() => this.isCut || this.listeners[1 - end]?.onClosed(), 50),
  }));

  constructor(private readonly weather = CALM) {}

  carry(to: number, data: unknown) {
    const { random, longestDelay, drops, repeats } = this.weather;
    const copies = this.isCut || random() < drops ? 0 : random() < repeats ? 2 : 1;
    for (let copy = 0; copy < copies; copy++)
      setTimeout(() => this.isCut || this.listeners[to]?.onData(data), random() * longestDelay);
  }
}

/** A guest's phone, which opens the table whenever it is given a place, as the page does. */
export class Visitor {
  readonly history: SavedGame[] = [];
  readonly guest: Guest;
  readonly isVisible = signal(true);
  cable!: Cable;
  client?: Client;
  stay = STAY;
  aids = new Set<string>();
  /** Is shown every frame that the host sends to this phone, whether or not it arrives. */
  onFrame?: (text: string) => void;

  constructor(name: string, token = `token-of-${name}`) {
    this.guest = new Guest({ name, token }, async ({ record }) => void this.history.push(record));
    effect(() => {
      const place = this.guest.place.value;
      if (!place) return;
      let stop: (() => void) | undefined;
      const pace = { isVisible: this.isVisible, scenes: () => [], stay: () => this.stay };
      void join(this.guest.sit(place, this.aids), { rules: RULES[place.game], pace }).then(({ client }) => {
        stop = (this.client = client).start();
      });
      return () => stop?.();
    });
  }

  /** One exchange of codes. */
  connect(party: Party, weather?: Weather) {
    if (this.cable) this.cable.isCut = true;
    const [near, far] = (this.cable = new Cable(weather)).ends;
    party.admit({ ...near, send: (text) => (this.onFrame?.(text), near.send(text)) });
    this.guest.attach(far);
    return this;
  }
}

const FORGETFUL: Ledger = { add() {}, remove() {}, async *owedTo() {} };

export const partyFor = (game: GameId, options: Options = {}, ledger = FORGETFUL) =>
  new Party('Hal', game, checkOptions(specOf(game), options), ledger);

/** The host's own phone at its table. */
export async function opened(party: Party, host: Host) {
  party.open(host);
  const own = await sit(host, { people: [host.record.seat!], pace: { stay: () => STAY } });
  return { host, ...own, stop: own.client.start() };
}

export const dealt = async (party: Party, deal: number, more?: Partial<Surroundings>) =>
  opened(party, hostFor(await party.deal(deal), more));

/** A host and guests of these names, at the start of a game. */
export async function gathering(game: GameId, options: Options, names: string[], more?: Partial<Surroundings>) {
  const party = partyFor(game, options);
  const visitors = names.map((name) => new Visitor(name).connect(party));
  await passing(100);
  const own = await dealt(party, 7, more);
  await passing(100);
  return { party, visitors, own, host: own.host };
}
