import type { Seat } from '../engine/game';
import type { Host } from '../host/host';
import type { Request } from '../host/protocol';
import { serve } from '../host/serve';
import type { SavedGame } from '../storage/record';
import type { FromGuest, FromHost } from './messages';
import type { Wire } from './wire';

/** Remembers, beyond this party, the finished games that a phone has yet to keep. */
export interface Ledger {
  add(token: string, id: string, seat: Seat): void;
  remove(token: string, id: string): void;
  owedTo(token: string): AsyncIterable<{ readonly record: SavedGame; readonly seat: Seat }>;
}

/** One person of a party, as the host's phone knows them. They outlast any game and any connection. */
export class Member {
  wire?: Wire<FromHost, FromGuest>;
  /** Changes whenever they must sit down afresh. */
  ticket = 0;
  /** Finished games that their phone has yet to say that it has kept. */
  private owed: SavedGame[] = [];
  private sitting?: { readonly number: number; receive?: (request: Request) => void };

  constructor(
    readonly token: string,
    public name: string,
    private readonly ledger: Ledger,
  ) {}

  get isHeard(): boolean {
    return this.wire?.state.peek() === 'heard';
  }

  /** Takes a new connection in place of the last. */
  connect(wire: Wire<FromHost, FromGuest>): void {
    const before = this.wire;
    this.wire = wire;
    before?.close();
    this.reseat();
    for (const record of this.owed) wire.send({ type: 'record', record });
  }

  /** They are granted a seat's requests, and told what that seat may know. */
  sit(host: Host, seat: Seat, number: number, aids: readonly string[]): void {
    this.rise();
    const sitting: Member['sitting'] = (this.sitting = { number });
    serve(
      host,
      {
        send: (message) => this.sitting === sitting && this.wire?.send({ type: 'table', sitting: number, message }),
        listen: (receive) => (sitting.receive = receive),
      },
      { people: [seat], isOwn: false, aids: new Set(aids) },
    );
  }

  ask(sitting: number, request: Request): void {
    if (sitting === this.sitting?.number) this.sitting.receive?.(request);
  }

  /** Nothing more is sent about the game, so that nothing piles up for a phone that has gone. */
  rise(): void {
    const { sitting } = this;
    this.sitting = undefined;
    sitting?.receive?.({ id: 0, name: 'leave', values: [] });
  }

  reseat(): void {
    this.rise();
    this.ticket++;
  }

  /** Hands over a finished game, as played from their seat. */
  give(record: SavedGame, seat: Seat): void {
    const assisted = record.standIns.some((standIn) => standIn.seat === seat && standIn.by === 'bot');
    const copy = { ...record, seat, assisted, screen: {} };
    if (this.owed.some(({ id }) => id === record.id)) return;
    this.owed.push(copy);
    this.ledger.add(this.token, record.id, seat);
    this.wire?.send({ type: 'record', record: copy });
  }

  /** Hands over the games whose ends they missed at an earlier table. */
  async giveArrears(): Promise<void> {
    for await (const { record, seat } of this.ledger.owedTo(this.token)) this.give(record, seat);
  }

  noteKept(id: string): void {
    if (!this.owed.some((record) => record.id === id)) return;
    this.owed = this.owed.filter((record) => record.id !== id);
    this.ledger.remove(this.token, id);
  }
}
