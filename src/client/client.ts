import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Character } from '../engine/cast';
import type { Move, Options, Rules, Seat } from '../engine/game';
import { fitting, shortName } from '../engine/headline';
import type { GameSpec } from '../engine/spec';
import { type Names, namesOf } from '../engine/words';
import { type GameId, specOf } from '../games/catalog';
import {
  LONGEST_PAST,
  type Mode,
  type Moment,
  type Notice,
  Refused,
  type Snapshot,
  type Status,
} from '../host/protocol';
import type { Update, Welcome } from '../host/protocol';
import type { Ask } from './asking';
import { type Pace, Playback } from './playback';
import { Sending } from './sending';

/** Something said to the player about this position, and the move that it points at. */
export interface Remark {
  readonly text: string;
  readonly tone: 'hint' | 'warning' | 'refusal' | 'plain';
  readonly move?: Move;
}

/** The part of a game's rules that needs nothing but a view. */
export type Telling<View> = Pick<Rules<never, View>, 'narrate' | 'headline' | 'suggestion' | 'finish'>;

export interface Collaborators<View> {
  readonly rules: Telling<View>;
  readonly pace: Pace<View>;
  /** A lesson's say in the player's moves: the reason to hold them back, if any. */
  readonly objection?: (moves: readonly Move[]) => string | undefined;
}

const NOTICES: Readonly<Record<Notice, Remark>> = {
  branched: {
    text: 'Another window took this game a different way, so yours is saved as a game of its own.',
    tone: 'plain',
  },
  botFailed: { text: 'A bot could not think of a move. It will try again; your game is safe.', tone: 'warning' },
};

/** A seat's window on a game, and all that a screen is handed: what the host has sent, as signals, and requests. */
export class Client<View = unknown> {
  readonly spec: GameSpec<GameId>;
  readonly options: Options;
  readonly mode: Mode;
  readonly rules: Telling<View>;
  /** The seats that people sit in. */
  readonly people: readonly Seat[];
  /** Those of them who use this phone. */
  readonly here: readonly Seat[];
  readonly names: Names;
  /** By seat, the member of the cast who sits there. */
  readonly characters: readonly (Character | null)[];
  private readonly shortNames: Names;
  readonly status: Signal<Status>;
  readonly playback: Playback<View>;
  readonly remark = signal<Remark | undefined>(undefined);
  /** Whether the closing summary is on show. */
  readonly summaryOpen = signal(false);

  /** The snapshot on show, and the parts of it that screens read most. */
  readonly shown: ReadonlySignal<Snapshot<View>> = computed(() => this.playback.shown.value);
  readonly view = computed(() => this.shown.value.view);
  readonly cursor = computed(() => this.shown.value.cursor);
  readonly turn = computed(() => this.shown.value.turn);
  readonly moves = computed(() => this.shown.value.moves);
  readonly home = computed(() => this.shown.value.home);
  readonly over = computed(() => this.turn.value.of === 'nobody');
  /** Whether the phone waits to be handed to someone. */
  readonly curtained = computed(
    () => this.shown.value.holder === null && this.turn.value.of !== 'table' && !this.over.value,
  );
  /** Not while a showdown is played back, since it would tell who has lost. */
  readonly mayPlayOut = computed(
    () => this.shown.value.canPlayOut && !this.playback.scene.value && !this.isPlayingOut.value,
  );
  /** The last thing that mattered, as far as it has been played back. */
  readonly headline = computed(() => {
    const { view, players } = this.shown.value;
    const suspense = this.playback.scene.value?.suspense;
    if (suspense) {
      const { teaser } = suspense;
      const told = this.playback.told.value;
      return teaser ? fitting(`${told[0]} ${teaser}`, teaser) : told[told.length - 1];
    }
    const names = this.shortNames;
    const playing = players.map((seat) => names[seat]);
    return this.rules.headline?.(view, names, playing) ?? '';
  });
  readonly isPlayingOut = signal(false);
  /** Whether this is a game between phones that is not yet over, so that hints and the judge are off. */
  readonly isSealed = computed(() => this.status.value.phones !== undefined && !this.over.value);
  readonly sending = new Sending();
  /** The picks that another phone's host has yet to answer for. They show meanwhile. */
  private picking?: readonly string[];
  private statusAt = performance.now();

  constructor(
    { game, options, mode, names, characters, people, here, snapshot, status }: Welcome,
    private readonly ask: Ask,
    private readonly collaborators: Collaborators<View>,
  ) {
    this.spec = specOf(game);
    this.characters = characters;
    this.options = options;
    this.mode = mode;
    this.rules = collaborators.rules;
    this.people = people;
    this.here = here;
    // Where several share the phone, any of them may be reading.
    const reader = here.length === 1 ? here[0] : undefined;
    this.names = namesOf(names, reader);
    this.shortNames = namesOf(names.map(shortName), reader);
    this.status = signal(status);
    this.playback = new Playback(snapshot as Snapshot<View>, collaborators.pace, {
      isOnePerson: here.length === 1,
      tell: (moment) => this.tell(moment),
      onShown: () => {
        this.remark.value = undefined;
        this.sending.end();
        this.summaryOpen.value = false;
      },
      onSeen: ({ serial }) => void ask('seen', serial),
      bookmark: {
        read: (key) => {
          const { showdown, step } = this.status.peek().notes;
          return showdown === key && Number.isInteger(step) ? Math.max(0, Number(step)) : 0;
        },
        write: (showdown, step) => this.remember({ showdown, step }),
      },
    });
  }

  get isVisible(): ReadonlySignal<boolean> {
    return this.collaborators.pace.isVisible;
  }

  /** Takes its place at the table. Returns a function that leaves. */
  start(): () => void {
    const stopPlayback = this.playback.start();
    const stopAttending = effect(() => {
      const isLooking = this.isVisible.value;
      untracked(() => void this.ask('attend', isLooking));
    });
    return () => {
      stopPlayback();
      stopAttending();
      void this.ask('leave');
    };
  }

  /** Milliseconds of play. */
  elapsed(): number {
    const { elapsed, isRunning } = this.status.peek();
    return elapsed + (isRunning ? performance.now() - this.statusAt : 0);
  }

  receive(update: Update): void {
    if (update.type !== 'notice') this.statusAt = performance.now();
    if (update.type === 'snapshot') this.picking = undefined;
    batch(() => {
      if (update.type === 'notice') this.remark.value = NOTICES[update.about];
      else this.status.value = { ...update.status, ...(this.picking && { picks: this.picking }) };
      if (update.type === 'snapshot') this.playback.add(update.snapshot as Snapshot<View>);
    });
  }

  /** A moment's events, in sentences. */
  tell({ view, players }: Moment<View>): readonly string[] {
    const { names } = this;
    return this.rules.narrate(
      view,
      names,
      players.map((seat) => names[seat]),
    );
  }

  /** What has been played back since the cursor `from`, in sentences. From -1, that includes the deal. */
  async log(from: number): Promise<string[]> {
    const [cursor, latest] = [this.cursor.peek(), this.playback.told.peek()];
    if (from >= cursor) return [];
    const earlier: Moment<View>[] = [];
    for (let start = from; start < cursor - 1; start += LONGEST_PAST) {
      const page = await this.ask('past', start, Math.min(start + LONGEST_PAST, cursor - 1)).catch(() => []);
      earlier.push(...(page as readonly Moment<View>[]));
    }
    return [...earlier.flatMap((moment) => this.tell(moment)), ...latest];
  }

  say(text: string, tone: Remark['tone'] = 'plain', move?: Move): void {
    this.remark.value = { text, tone, move };
  }

  /** Makes a move or, in patience, several that are undone as one. If that is refused, a remark says why. */
  play(...moves: readonly Move[]): Promise<boolean> {
    const objection = this.moves.peek().length > 0 ? this.collaborators.objection?.(moves) : undefined;
    if (objection !== undefined) return this.granted(Promise.reject(new Refused(objection)));
    const { cursor, moves: open } = this.shown.peek();
    const answer = this.ask('play', moves, cursor);
    // A host on this phone has answered by now.
    if (this.cursor.peek() === cursor && open.includes(moves[0])) this.sending.begin(moves[0], answer);
    return this.granted(answer);
  }

  claim(): Promise<boolean> {
    return this.granted(this.ask('claim', this.cursor.peek()));
  }

  /** Notes the cards picked for this decision. */
  pick(cards: readonly string[]): void {
    if (this.isSealed.peek() && this.moves.peek().length > 0) {
      this.picking = cards;
      this.status.value = { ...this.status.peek(), picks: cards };
    }
    const asked = this.ask('pick', cards, this.cursor.peek());
    void this.granted(asked).then(() => this.picking === cards && (this.picking = undefined));
  }

  /** Lifts the curtain. Resolves to the index of the person's last decision, if they have made one. */
  hold(person: Seat): Promise<number | null> {
    return this.ask('hold', person).catch(() => null);
  }

  handOver(): void {
    void this.granted(this.ask('handOver'));
  }

  takeSeat(seat: Seat): void {
    void this.granted(this.ask('takeSeat', seat));
  }

  undo(): void {
    if (this.shown.peek().canUndo) void this.granted(this.ask('undo'));
  }

  redo(): void {
    if (this.shown.peek().canRedo) void this.granted(this.ask('redo'));
  }

  giveUp(): void {
    void this.granted(this.ask('giveUp'));
  }

  /** Has the bots play the rest of a game that every person is out of, and opens its summary. */
  async playOut(): Promise<void> {
    this.isPlayingOut.value = true;
    const isOver = await this.granted(this.ask('playOut')).finally(() => (this.isPlayingOut.value = false));
    if (!isOver) return;
    this.playback.goTo(Infinity);
    this.summaryOpen.value = true;
  }

  /** Has some of the screen's own state saved with the game, where the host is willing. */
  remember(notes: Status['notes']): void {
    this.ask('remember', notes).catch(() => undefined);
  }

  private async granted(request: Promise<unknown>): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.message) this.say(error.message, 'refusal');
      return false;
    }
  }
}
