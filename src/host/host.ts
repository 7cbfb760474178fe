import type { Move, Seat } from '../engine/game';
import { isPatience } from '../engine/spec';
import { isInTime } from '../history/days';
import type { Entry } from '../storage/games';
import { newId, type SavedGame } from '../storage/record';
import { botMove, type Watch } from './bot-move';
import type { Connection, Progress } from './connection';
import { continuation, continued, only } from './continuation';
import { type Line, summarise } from './line';
import { type Change, type Mode, type Notice, Refused } from './protocol';
import { restOfHand } from './rest-of-hand';
import { Saver } from './saver';
import { Stopwatch } from './stopwatch';
import type { Surroundings } from './surroundings';
import { type Survey, survey } from './survey';
import { peopleHere, peopleOf } from './turns';

/** Once one phone has seen a move, the others are waited for this long. */
const GRACE_MS = 4000;

/** How a change came about. */
interface Cause {
  readonly asker?: Connection;
  /** What is to be recited after it. Any other change ends a recital. */
  readonly recital?: readonly Move[];
  readonly isRecited?: boolean;
}

/** The only authority over a game: it holds the deal, the states and the move list, runs the bots and saves. */
export class Host {
  now: Survey;
  readonly connections = new Set<Connection>();
  /** The people who are away, and for whom a bot stands in until they look again. */
  readonly covered = new Set<Seat>();
  readonly saver?: Saver;
  /** Called as the game ends, once every client has been told. */
  onOver?: () => void;
  private readonly stopwatch: Stopwatch;
  private position = new AbortController();
  /** This position's unasked move, from when the search for it begins. */
  private coming?: Promise<Move | undefined>;
  private isPlayingOut = false;

  constructor(
    line: Line,
    mode: Mode,
    readonly surroundings: Surroundings,
  ) {
    const { store, clock } = surroundings;
    this.now = survey(line, mode, this);
    this.stopwatch = new Stopwatch(clock, line.record.elapsed);
    this.saver = store && new Saver(this, store, clock);
  }

  get record(): SavedGame {
    return this.now.record;
  }

  /** Aborted once this position has passed, so that no search for it is ever used in another. */
  get stale(): AbortSignal {
    return this.position.signal;
  }

  private get isAttended(): boolean {
    return [...this.connections].some(({ isLooking }) => isLooking);
  }

  private get watch(): Watch {
    return { stale: this.stale, onFailure: () => this.notify('botFailed') };
  }

  entry(): Entry {
    return { record: this.record, summary: summarise(this.now, this.now.deadEnd) };
  }

  /** In a game between phones, the people who are not looking at it. */
  get away(): Seat[] {
    const looking = [...this.connections].flatMap(({ isLooking, access }) => (isLooking ? access.people : []));
    return this.now.isSealed ? peopleOf(this.record).filter((person) => !looking.includes(person)) : [];
  }

  progress(): Progress {
    const { saver, stopwatch, now } = this;
    const isTogether = now.mode === 'play' && now.record.seat !== undefined;
    return {
      ...{ saved: saver?.cursor ?? null, elapsed: stopwatch.read(), isRunning: stopwatch.isRunning },
      ...(isTogether && { phones: { away: this.away, covered: [...this.covered] } }),
    };
  }

  /** Each phone has its own. */
  aidsOf(person: Seat, record: SavedGame): ReadonlySet<string> {
    const theirs = [...this.connections].find(({ access }) => access.people.includes(person))?.access.aids;
    return theirs ?? (peopleHere(record).includes(person) ? this.surroundings.aids() : new Set());
  }

  /** Makes a person's moves, as one decision. In patience the automatic moves that follow are made at once. */
  play(moves: readonly Move[], asker: Connection): void {
    const { rules, spec, mode } = this.now;
    const aids = isPatience(spec) && mode === 'play' ? this.surroundings.aids() : new Set<string>();
    const choose = (view: unknown, index: number): Move | undefined =>
      moves.at(index) ?? (aids.size > 0 ? rules.automatic?.(view, aids) : undefined);
    this.playOn(choose, true, { asker });
  }

  /** Plays for every seat until `choose`, given the view of the seat to act, stops. */
  playOn(choose: (view: unknown, index: number) => Move | undefined, decided: boolean, cause: Cause): void {
    const onward = continuation(this.now.rules, this.now.state, choose);
    if (onward.reason !== undefined) throw new Refused(onward.reason);
    if (onward.moves.length === 0) return;
    const { record, states } = continued(this.now, onward, decided);
    const given = cause.isRecited && [...(record.given ?? []), this.record.cursor];
    this.change('move', given ? { ...record, given } : record, cause, states);
  }

  /** Changes the position or who plays it. */
  change(by: Change['by'], change: Partial<SavedGame>, cause: Cause, states = this.now.states): void {
    const times = { updatedAt: this.surroundings.clock.now(), elapsed: this.stopwatch.read() };
    this.take({ rules: this.now.rules, record: { ...this.record, ...change, ...times }, states }, by, cause);
    const { record, isOver, deadEnd } = this.now;
    if ((isOver || deadEnd) && record.cursor > 0 && isInTime(record.daily, record.updatedAt))
      this.amend({ inTime: true });
    void this.saver?.save();
  }

  /** Tells every client of a change that leaves the saved game as it is. */
  refresh(cause: Cause = {}): void {
    this.take(this.now, 'seating', cause);
  }

  /** Changes what is saved beside the position. */
  amend(change: Partial<SavedGame>): void {
    this.now = { ...this.now, record: { ...this.record, ...change, elapsed: this.stopwatch.read() } };
    this.sendStatus();
    void this.saver?.save();
  }

  /** Someone has begun or ceased to look. The stopwatch's reading is saved whenever it stops. */
  attendanceChanged(): void {
    const wasRunning = this.stopwatch.isRunning;
    for (const person of this.covered) if (!this.away.includes(person)) this.cover(person, false);
    this.runStopwatch();
    this.saver?.attend(this.isAttended);
    if (wasRunning && !this.stopwatch.isRunning) this.amend({});
    else this.sendStatus();
    void this.saver?.save();
    void this.proceed();
  }

  cover(person: Seat, isCovered: boolean): void {
    this.covered[isCovered ? 'add' : 'delete'](person);
    this.refresh();
  }

  /** One phone has seen this position. Any that is still behind after a while is not waited for until it catches up. */
  async hurry(): Promise<void> {
    const { stale, connections, now } = this;
    if (connections.size < 2 || now.unasked === undefined) return;
    await this.surroundings.clock.pause(GRACE_MS);
    if (stale.aborted) return;
    for (const connection of connections) connection.isExcused ||= connection.isBehind;
    await this.proceed();
  }

  /**
   * Makes the move that nobody asks for, once every client that is looking has seen the one before: the pace is theirs.
   * A bot thinks meanwhile.
   */
  async proceed(): Promise<void> {
    const { now, stale, surroundings } = this;
    const { unasked, recital } = now;
    if (unasked === undefined || !this.isAttended || this.isPlayingOut) return;
    const move = await (this.coming ??=
      typeof unasked === 'string' ? Promise.resolve(unasked) : botMove(now, unasked, surroundings, this.watch));
    await surroundings.clock.lull();
    if (stale.aborted || !this.isAttended || [...this.connections].some(({ isBehind }) => isBehind)) return;
    // A solution's moves are undone one by one, and no aid follows them: it needs every card where it expects it.
    const isRecited = recital.length > 0;
    this.playOn(only(move), isRecited, { recital: recital.slice(1), isRecited });
  }

  /** Has the bots play to the end, unseen and a hand at a time. Any other change stops it. */
  async playOut(asker: Connection): Promise<void> {
    if (this.isPlayingOut) throw new Refused();
    this.isPlayingOut = true;
    // This drops the bot's move that is on its way.
    this.refresh({ asker });
    try {
      while (!this.now.isOver) {
        const { now, stale, surroundings } = this;
        const { record, states } = await restOfHand(now, surroundings, this.watch);
        if (stale.aborted) throw new Refused();
        const { moves, automatic, standIns, cursor } = record;
        this.change('jump', { moves, automatic, standIns, cursor }, { asker }, states);
      }
    } finally {
      this.isPlayingOut = false;
      void this.proceed();
    }
  }

  follow(line: Line): void {
    this.stopwatch.catchUp(line.record.elapsed);
    this.take(line, 'jump', {});
  }

  branch(): void {
    this.amend({ id: newId() });
    this.notify('branched');
  }

  sendStatus(): void {
    for (const connection of this.connections) connection.tellStatus();
  }

  private notify(about: Notice): void {
    for (const { channel } of this.connections) channel.send({ type: 'notice', about });
  }

  private take(line: Line, by: Change['by'], { asker, recital }: Cause): void {
    const [from, wasOver] = [this.record.cursor, this.now.isOver];
    this.position.abort();
    this.position = new AbortController();
    this.coming = undefined;
    this.now = survey(line, this.now.mode, this, recital);
    this.runStopwatch();
    for (const connection of this.connections) connection.tell({ by, from, isAnswer: connection === asker });
    if (this.now.isOver && !wasOver) this.onOver?.();
    void this.proceed();
  }

  private runStopwatch(): void {
    this.stopwatch.run(this.now.mode === 'play' && this.isAttended && !this.now.isOver);
  }
}
