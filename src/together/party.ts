import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Level } from '../engine/brain';
import type { Options, Seat } from '../engine/game';
import { seatCount } from '../engine/spec';
import { type GameId, specOf } from '../games/catalog';
import type { Host } from '../host/host';
import { type Line, newLine } from '../host/line';
import { newId } from '../storage/record';
import { type Ledger, Member } from './member';
import { type Farewell, FROM_GUEST, type FromGuest, type FromHost, type Lobby, MOST_PHONES } from './messages';
import { TokenSchema } from './messages';
import { playersAt, reseated, type Seating, sittersAt, tokensOf, withRoomFor } from './seating';
import { type Link, Wire } from './wire';

interface Table {
  readonly host: Host;
  readonly seating: Seating<Member>;
}

/** The people at one host's phone, from game to game: who they are, where they will sit, and the game that they are at. */
export class Party {
  readonly lobby: Signal<Lobby>;
  readonly table = signal<Table | undefined>(undefined);
  /** Of the bots. */
  readonly level = signal<Level>('normal');
  private readonly own: Member;
  /** Those who are to play the next game, or sit it out. */
  private members: readonly Member[];
  /** By token, with those who have left: they may come back to a seat, or be owed a game. */
  private readonly known = new Map<string, Member>();
  private seating: Seating<Member> = [];

  constructor(
    name: string,
    private game: GameId,
    private options: Options,
    private readonly ledger: Ledger,
  ) {
    this.members = [(this.own = new Member('', name, ledger))];
    this.lobby = signal(this.arranged());
  }

  get isFull(): boolean {
    return this.members.filter((member) => member.isHeard).length + 1 >= MOST_PHONES;
  }

  /** Those who are here with no seat in the game that is on. */
  get spectators(): Member[] {
    return this.members.filter((member) => member.isHeard && !this.table.peek()?.seating.includes(member));
  }

  /** The seats, and then the bench. */
  private get places(): Seating<Member> {
    return [...this.seating, ...this.members.filter((member) => !this.seating.includes(member))];
  }

  choose(game: GameId, options: Options): void {
    [this.game, this.options] = [game, options];
    this.publish();
  }

  rename(name: string): void {
    this.own.name = name;
    this.publish();
  }

  /** Of the seats and then the bench. The host stays in a seat. */
  swap(one: number, other: number): void {
    const { places, seating } = this;
    this.seating = places.with(one, places[other]).with(other, places[one]).slice(0, seating.length);
    if (!this.seating.includes(this.own)) this.seating = seating;
    this.publish();
  }

  remove(place: number): void {
    const member = this.places[place];
    if (member && member !== this.own) this.dismiss(member, 'removed');
  }

  /** The game that the lobby has set up. The guests' tokens are saved with it, so that they find their seats again. */
  deal(deal: number): Promise<Line> {
    const { game, options, seating, own } = this;
    const seats = playersAt(this.places, this.level.peek()).slice(0, seating.length);
    return newLine({ game, deal, options, seats, seat: seating.indexOf(own), screen: { guests: tokensOf(seating) } });
  }

  /** Brings everyone to a game: a new one, or one that was saved. Any that they were at stays in the history. */
  open(host: Host): void {
    const { game, options, seats, seat: ownSeat, screen } = host.record;
    const tokens = v.parse(v.fallback(v.array(v.fallback(TokenSchema, newId)), []), screen.guests);
    const seating = seats.map(({ kind, name }, seat) =>
      seat === ownSeat ? this.own : kind === 'person' ? this.memberOf(tokens[seat] ?? newId(), name) : undefined,
    );
    this.members = [...new Set([...this.members, ...seating.filter((member) => member !== undefined)])];
    this.members.forEach((member) => member.reseat());
    [this.game, this.options, this.seating] = [game, options, seating];
    this.table.value = { host, seating };
    host.onOver = () => {
      const table = this.table.peek();
      if (table?.host !== host) return;
      table.seating.forEach((member, seat) => member !== this.own && member?.give(host.record, seat));
      this.publish();
    };
    this.publish();
  }

  /** Gives the seat of someone who is away to a phone that has none, such as the one that they have borrowed. */
  substitute(seat: Seat, member: Member): void {
    const table = this.table.peek();
    const absent = table?.seating[seat];
    if (!table || !absent || absent === this.own || !this.spectators.includes(member)) return;
    const seating = table.seating.with(seat, member);
    this.table.value = { ...table, seating };
    this.seating = this.seating.map((one) => (one === absent ? member : one === member ? undefined : one));
    table.host.amend({ screen: { ...table.host.record.screen, guests: tokensOf(seating) } });
    member.reseat();
    this.dismiss(absent, 'removed');
  }

  /** Takes a new connection. It speaks for one person only: whoever its first message names. */
  admit(link: Link): void {
    let member: Member | undefined;
    const wire: Wire<FromHost, FromGuest> = new Wire(link, FROM_GUEST, (message) => {
      if (message.type === 'hello') member ??= this.welcome(message.token, wire);
      if (member?.wire === wire) this.hear(member, message);
    });
    wire.state.subscribe((state) => {
      if (!member && state === 'silent') wire.close();
      if (member?.wire !== wire) return;
      member.reseat();
      this.publish();
    });
  }

  close(): void {
    for (const member of this.members) if (member !== this.own) this.dismiss(member, 'closed');
  }

  private memberOf(token: string, name = ''): Member {
    const known = this.known.get(token);
    if (known) return known;
    const member = new Member(token, name, this.ledger);
    this.known.set(token, member);
    void member.giveArrears();
    return member;
  }

  /** Whoever has a seat in a game that goes on is never turned away. */
  private welcome(token: string, wire: Wire<FromHost, FromGuest>): Member | undefined {
    const member = this.memberOf(token);
    const { host, seating = [] } = this.table.peek() ?? {};
    const [seat, isNew] = [seating.indexOf(member), !this.members.includes(member)];
    const hasRoom = !this.isFull && !(isNew && this.members.length >= 2 * MOST_PHONES);
    if (!hasRoom && !member.isHeard && (seat < 0 || host?.now.isOver)) {
      wire.send({ type: 'bye', why: 'full' });
      return void wire.close();
    }
    member.connect(wire);
    // Their app may have been opened again since it kept the game whose result it is about to show.
    if (host?.now.isOver && seat >= 0) member.give(host.record, seat);
    if (isNew) {
      this.members = [...this.members, member];
      this.options = withRoomFor(specOf(this.game), this.options, this.members.length);
    }
    return member;
  }

  private hear(member: Member, message: FromGuest): void {
    const table = this.table.peek();
    const seat = table?.seating.indexOf(member) ?? -1;
    switch (message.type) {
      case 'hello':
        member.name = message.name;
        return this.publish();
      case 'sit':
        if (table && seat >= 0 && message.ticket === member.ticket)
          member.sit(table.host, seat, message.sitting, message.aids);
        return;
      case 'request':
        return member.ask(message.sitting, message.request);
      case 'kept':
        return member.noteKept(message.id);
      case 'bye':
        return this.dismiss(member, 'removed');
    }
  }

  /** Whoever has a seat in a game that goes on keeps it, and is away. They are dealt into no other. */
  private dismiss(member: Member, why: Farewell): void {
    member.wire?.send({ type: 'bye', why });
    member.wire?.close();
    this.members = this.members.filter((other) => other !== member);
    this.publish();
  }

  private arranged(reader = this.own): Lobby {
    const { game, options, own } = this;
    const count = seatCount(specOf(game), options);
    this.seating = reseated(this.seating, this.members, count);
    const sitters = sittersAt(this.places, own, reader);
    const isPlaying = this.table.peek()?.host.now.isOver === false;
    return { game, options, seats: sitters.slice(0, count), bench: sitters.slice(count), isPlaying } as Lobby;
  }

  private publish(): void {
    const table = this.table.peek();
    this.lobby.value = this.arranged();
    for (const member of this.members.filter(({ isHeard }) => isHeard)) {
      const people = table?.seating.flatMap((one, seat) => (one ? seat : [])) ?? [];
      const place = table?.seating.includes(member) && { game: table.host.record.game, people, ticket: member.ticket };
      member.wire?.send({ type: 'lobby', lobby: this.arranged(member), ...(place && { place }) } as FromHost);
    }
  }
}
