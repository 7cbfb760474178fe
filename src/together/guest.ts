import { computed, signal } from '@preact/signals';
import type { Channel } from '../host/channel';
import type { Line } from '../host/line';
import type { Reply, Request, Update, Welcome } from '../host/protocol';
import type { SavedGame } from '../storage/record';
import { type Farewell, FROM_HOST, type FromGuest, type FromHost, type Lobby, type Place } from './messages';
import { SEAT_REQUESTS } from './messages';
import { Records } from './records';
import { type Link, Wire } from './wire';

/** How a host knows a phone again. */
export interface Identity {
  readonly token: string;
  readonly name: string;
}

interface Sitting {
  readonly number: number;
  receive?: (message: Update | Reply) => void;
  /** The id of the saved game, once the host has told it. */
  game?: string;
  /** The host sends nothing more to a sitting that has left. */
  hasLeft?: boolean;
}

/** A phone at someone else's table, from game to game and from one connection to the next. */
export class Guest {
  readonly lobby = signal<Lobby | undefined>(undefined);
  /** A new object whenever the table must be opened afresh. */
  readonly place = signal<Place | undefined>(undefined);
  readonly farewell = signal<Farewell | undefined>(undefined);
  /** The latest game to have gone into this phone's history, or why it could not. */
  readonly kept = signal<{ readonly record?: SavedGame; readonly fault?: string }>({});
  private readonly wire = signal<Wire<FromGuest, FromHost> | undefined>(undefined);
  readonly state = computed(() => this.wire.value?.state.value ?? 'closed');
  /** Whether a move is on its way. */
  readonly isSending = signal(false);
  private sitting: Sitting = { number: 0 };
  private ticket?: number;
  private records = new Records();
  /** It is sent again if a later sitting finds the game where it was: the move was lost, or the host killed before saving it. */
  private lastMove?: { readonly game?: string; readonly request: Request };

  constructor(
    private identity: Identity,
    private readonly keep: (line: Line) => Promise<void>,
  ) {}

  /** Takes a new connection in place of the last. */
  attach(link: Link): void {
    this.wire.peek()?.close();
    this.ticket = undefined;
    this.records = new Records();
    this.farewell.value = undefined;
    this.wire.value = new Wire(link, FROM_HOST, (message) => this.hear(message));
    this.rename(this.identity.name);
  }

  rename(name: string): void {
    this.identity = { ...this.identity, name };
    this.send({ type: 'hello', ...this.identity });
  }

  leave(): void {
    this.send({ type: 'bye' });
    this.wire.peek()?.close();
  }

  /** A channel to the game at `place`. It takes over from the last, on which nothing more is sent or answered. */
  sit({ ticket }: Place, aids: ReadonlySet<string>): Channel<Request, Update | Reply> {
    const sitting: Sitting = (this.sitting = { number: this.sitting.number + 1 });
    this.send({ type: 'sit', ticket, sitting: sitting.number, aids: [...aids] });
    return {
      listen: (receive) => (sitting.receive = receive),
      send: (request) => {
        if (!Object.hasOwn(SEAT_REQUESTS, request.name))
          return sitting.receive?.({
            type: 'refusal',
            id: request.id,
            reason: 'Only the phone that dealt can do that.',
          });
        if (sitting !== this.sitting) return;
        if (sitting.hasLeft) return request.name === 'attend' ? this.sitAgain() : undefined;
        sitting.hasLeft = request.name === 'leave';
        this.request(request);
      },
    };
  }

  /** A table that was put away is back on screen, as when a connection recovers during an attempt to rejoin. */
  private sitAgain(): void {
    const place = this.place.peek();
    this.place.value = place && { ...place };
  }

  private send(message: FromGuest): void {
    this.wire.peek()?.send(message);
  }

  private request(request: Request): void {
    const { number, game } = this.sitting;
    if ((request.name === 'play' || request.name === 'claim') && !this.isSending.peek()) {
      this.lastMove = { game, request };
      this.isSending.value = true;
    }
    this.send({ type: 'request', sitting: number, request });
  }

  private hear(message: FromHost): void {
    switch (message.type) {
      case 'lobby':
        this.lobby.value = message.lobby;
        if (message.place?.ticket !== this.ticket || !message.place) this.place.value = message.place;
        this.ticket = message.place?.ticket;
        return;
      case 'table':
        return message.sitting === this.sitting.number ? this.pass(message.message) : undefined;
      case 'record':
        return void this.takeRecord(message.record);
      case 'bye':
        this.farewell.value = message.why;
        return this.wire.peek()?.close();
    }
  }

  private pass(message: Update | Reply): void {
    const { sitting, lastMove } = this;
    const welcome = message.type === 'answer' && !sitting.game ? (message.value as Partial<Welcome>) : undefined;
    const isAnswered = 'id' in message && message.id === lastMove?.request.id;
    if (isAnswered || welcome?.status || (message.type === 'snapshot' && message.snapshot.change.isAnswer))
      this.isSending.value = false;
    if (isAnswered && message.type === 'refusal') this.lastMove = undefined;
    sitting.receive?.(message);
    if (!welcome?.status) return;
    sitting.game = welcome.status.id;
    this.lastMove = undefined;
    if (lastMove?.game === sitting.game && lastMove.request.values.at(-1) === welcome.snapshot?.cursor)
      this.request({ ...lastMove.request, id: 0 });
  }

  private async takeRecord(data: unknown): Promise<void> {
    try {
      const line = await this.records.read(data);
      const { record } = line;
      await this.keep(line);
      this.kept.value = { record };
      this.send({ type: 'kept', id: record.id });
    } catch (error) {
      this.kept.value = { fault: error instanceof RangeError ? error.message : 'The browser refuses storage.' };
    }
  }
}
