import { type Move, ONLOOKER, type Seat } from '../engine/game';
import type { Channel } from './channel';
import { lastDecision } from './decisions';
import type { Change, Moment, Reply, Request, Snapshot, Status, Update, Vacancy } from './protocol';
import type { Survey } from './survey';
import { isHandedOver, ownSeat, playersOf, seatPlayedBy } from './turns';

/** A longer jump is shown in one go. */
const LONGEST_TRAIL = 250;

/** Who is at the other end of a channel. */
export interface Access {
  readonly people: readonly Seat[];
  /** Whether it is the host's own phone. */
  readonly isOwn: boolean;
  /** The aids that are switched on in another phone. */
  readonly aids?: ReadonlySet<string>;
  /** In a replay, the seat to watch from. */
  readonly seat?: Seat;
  /** In a replay, the name of whoever played that seat, if it was not the one who watches. */
  readonly by?: string;
}

/** The part of the status that is the same for every client. */
export type Progress = Pick<Status, 'saved' | 'elapsed' | 'isRunning' | 'phones'>;

interface Source {
  readonly now: Survey;
  progress(): Progress;
}

/** The host's side of one client. All that the client is told is made here, so this is where secrets are kept. */
export class Connection {
  /** The own seat of the person who has the phone, or who had it last. */
  home: Seat;
  /** Whether the phone is nobody's, so that it gets the onlooker's view. */
  isCurtained: boolean;
  isLooking = false;
  /** It has kept the others waiting, and sets no pace until it has caught up. */
  isExcused = false;
  /** The serials of the latest snapshot sent, and of the latest that has been seen. */
  private sent = 0;
  private seen = 0;
  /** The latest status that was made for it, but for the clock's reading. */
  private told = '';

  constructor(
    private readonly host: Source,
    readonly channel: Channel<Update | Reply, Request>,
    readonly access: Access,
  ) {
    this.home = access.seat ?? access.people[0] ?? ownSeat(host.now.record);
    this.isCurtained = this.isShared;
  }

  get isShared(): boolean {
    return this.access.people.length > 1 && this.host.now.mode === 'play';
  }

  get isBehind(): boolean {
    return this.isLooking && !this.isExcused && this.seen !== this.sent;
  }

  /** The seat whose view this client has. */
  get viewer(): Seat {
    return this.isCurtained ? ONLOOKER : seatPlayedBy(this.host.now.record, this.home);
  }

  /** Whether the decision is the holder's alone. */
  get isDeciding(): boolean {
    const { turn, mode } = this.host.now;
    return mode !== 'watch' && turn.of === 'person' && !this.isCurtained && turn.person === this.home;
  }

  get mayMove(): boolean {
    const { turn, mode } = this.host.now;
    return this.isDeciding || (mode !== 'watch' && turn.of === 'table');
  }

  /** Whether another person on this phone than the one who has it must decide something. */
  get mustPass(): boolean {
    const { turn, unasked } = this.host.now;
    const isOthers = turn.of === 'person' && turn.person !== this.home && this.access.people.includes(turn.person);
    return isOthers && unasked === undefined && this.isShared && !this.isCurtained;
  }

  get handedOver(): Vacancy[] {
    const { record } = this.host.now;
    return playersOf(record).flatMap((person, seat) => (isHandedOver(record, seat) ? this.vacancy(seat, person) : []));
  }

  get takeOver(): Vacancy | undefined {
    const { rules, record, state } = this.host.now;
    const open = rules.takeOver?.(rules.view(state, ONLOOKER));
    const isBots = open && record.seats[playersOf(record)[open.seat]].kind !== 'person';
    return isBots ? this.vacancy(open.seat, open.by).at(0) : undefined;
  }

  /** False if a later snapshot has been sent since. */
  noteSeen(serial: number): boolean {
    if (serial !== this.sent) return false;
    this.seen = serial;
    this.isExcused = false;
    return true;
  }

  tell(change: Change): void {
    const { turn, isOver } = this.host.now;
    // Everyone looks at the end of a hand together.
    if (this.isShared && (turn.of === 'table' || isOver)) this.isCurtained = true;
    this.channel.send({ type: 'snapshot', snapshot: this.snapshot(change), status: this.status() });
  }

  /** Another phone is sent only what is news to it, and so hears nothing of anyone else's picks. */
  tellStatus(): void {
    const { told } = this;
    const status = this.status();
    if (this.access.isOwn || this.told !== told) this.channel.send({ type: 'status', status });
  }

  momentAt(cursor: number): Moment {
    const { rules, record, states } = this.host.now;
    return { view: rules.view(states[cursor], this.viewer), players: playersOf({ ...record, cursor: cursor - 1 }) };
  }

  snapshot(change: Change): Snapshot {
    const { now } = this.host;
    const { rules, record, state, turn, isClosed, deadEnd, recital } = now;
    const { cursor, givenUp } = record;
    const steps = change.by === 'jump' ? 0 : cursor - change.from;
    const passed = Math.abs(steps) > LONGEST_TRAIL ? 0 : Math.abs(steps) - 1;
    return {
      ...this.momentAt(cursor),
      ...{ serial: ++this.sent, cursor, change, turn, givenUp, isClosed, deadEnd },
      length: record.moves.length,
      trail: Array.from({ length: passed }, (_, step) => this.momentAt(change.from + Math.sign(steps) * (step + 1))),
      holder: this.isCurtained ? null : this.home,
      home: this.home,
      moves: this.moves(),
      scores: (givenUp && rules.standings?.(state)) || rules.scores(state),
      winners: now.winners,
      canUndo: this.access.isOwn && now.isRewindable && lastDecision(now) !== undefined,
      canRedo: this.access.isOwn && now.canRedo,
      canPlayOut: this.access.isOwn && now.isLeftToBots,
      handedOver: this.handedOver,
      takeOver: this.takeOver ?? null,
      pending: this.expectsMove ? 'move' : this.mustPass ? 'curtain' : null,
      recital: recital.length > 0 ? { repeats: recital[0] === record.moves[cursor - 1] } : null,
    };
  }

  status(): Status {
    const { id, assisted, cursor, screen } = this.host.now.record;
    const { picks, pickedAt, ...notes } = screen;
    const status: Status = {
      ...{ id, assisted: assisted && this.access.isOwn, ...this.host.progress() },
      picks: pickedAt === cursor && this.isDeciding && Array.isArray(picks) ? picks : [],
      notes: this.access.isOwn ? notes : {},
    };
    if (!this.access.isOwn) this.told = JSON.stringify({ ...status, elapsed: 0 });
    return status;
  }

  /** Only the host's own phone may end the game for everyone, so another has only the first of the table's moves. */
  moves(): readonly Move[] {
    const { rules, state, turn } = this.host.now;
    const open = turn.of !== 'nobody' && this.mayMove ? rules.moves(rules.view(state, turn.seat)) : [];
    return turn.of === 'table' && !this.access.isOwn ? open.slice(0, 1) : open;
  }

  /** That an aid is about to move on another phone would tell of its cards: a forced card is the last of its suit. */
  private get expectsMove(): boolean {
    const { unasked, turn, isSealed } = this.host.now;
    const isOthersAid = isSealed && typeof unasked === 'string' && turn.of === 'person' && turn.person !== this.home;
    return unasked !== undefined && !isOthersAid;
  }

  private vacancy(seat: Seat, person: Seat): Vacancy[] {
    return this.host.now.isInPlay && this.access.people.includes(person) ? [{ seat, person }] : [];
  }
}
