import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Moment, Snapshot } from '../host/protocol';

/** One stage in the playing out of a move, before the table comes to rest. */
export interface Scene {
  readonly ms: number;
  /** Where the outcome is still to come: how many of the move's events have been shown, and words to stand for the rest. */
  readonly suspense?: { readonly told: number; readonly teaser?: string };
}

/** How long things stay on show. */
export interface Pace<View> {
  /** Nothing moves on while it is false. */
  readonly isVisible: ReadonlySignal<boolean>;
  scenes(snapshot: Snapshot<View>): readonly Scene[];
  /** Milliseconds from its first showing, scenes included, until whatever comes next. */
  stay(snapshot: Snapshot<View>): number;
}

interface Audience<View> {
  /** Where there are several, each has a recap as the curtain lifts, and none after a skip. */
  readonly isOnePerson: boolean;
  tell(moment: Moment<View>): readonly string[];
  onShown(): void;
  onSeen(snapshot: Snapshot<View>): void;
  /** Where a long playing out had got to is kept with the game, so that it resumes there. */
  readonly bookmark: { read(key: string): number; write(key: string, scene: number): void };
}

interface Showing<View> {
  readonly snapshot: Snapshot<View>;
  readonly scenes: readonly Scene[];
  readonly previous?: Snapshot<View>;
}

/** A show of several scenes is kept to be watched: it resumes after a restart, and no skip passes over it. */
const isLong = ({ scenes }: Showing<unknown>): boolean => scenes.length > 1;

/** After an undo, another showdown may come at the same cursor. */
const keyOf = ({ snapshot, scenes }: Showing<unknown>): string => `${snapshot.cursor} ${scenes.length + 1}`;

/** Turns the host's snapshots into what is on screen over time. It alone sets the pace of a game in play. */
export class Playback<View> {
  private readonly showing: Signal<Showing<View>>;
  /** The index of the scene on show, and the number of scenes once the table is at rest. */
  readonly at: Signal<number>;
  readonly shown = computed(() => this.showing.value.snapshot);
  readonly scene = computed((): Scene | undefined => this.showing.value.scenes.at(this.at.value));
  private readonly sentences = computed(() => this.audience.tell(this.shown.value));
  /** The latest move in words, as far as it has been played back. */
  readonly told = computed(() => this.sentences.value.slice(0, this.scene.value?.suspense?.told));
  readonly isInSuspense = computed(() => this.scene.value?.suspense !== undefined);
  private readonly rested = signal<Snapshot<View> | undefined>(undefined);
  /** Whether the snapshot on show has had its time. */
  readonly isRested = computed(() => this.rested.value === this.shown.value);
  /** What happened while the player was not looking. */
  readonly recap = signal<readonly string[] | undefined>(undefined);
  /** While the player skips ahead, what has been skipped. */
  private readonly skipped = signal<readonly string[] | undefined>(undefined);
  /** What waits for the scenes on show to end, such as the next hand that another phone has dealt. */
  private readonly queue: Snapshot<View>[] = [];

  constructor(
    first: Snapshot<View>,
    private readonly pace: Pace<View>,
    private readonly audience: Audience<View>,
  ) {
    this.showing = signal({ snapshot: first, scenes: pace.scenes(first) });
    this.at = signal(this.firstScene());
  }

  /** The snapshot that was on show before this one. */
  get previous(): Snapshot<View> | undefined {
    return this.showing.peek().previous;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    return effect(() => {
      if (!this.pace.isVisible.value) return undefined;
      const { snapshot, scenes } = this.showing.value;
      const scene = this.skipped.value ? undefined : this.scene.value;
      const played = scenes.reduce((sum, { ms }) => sum + ms, 0);
      const rest = (): number => (this.skipped.peek() ? 0 : untracked(() => this.pace.stay(snapshot)) - played);
      const timer = scene
        ? setTimeout(() => this.goTo(this.at.peek() + 1), scene.ms)
        : setTimeout(() => this.finish(snapshot), Math.max(0, rest()));
      return () => clearTimeout(timer);
    });
  }

  /** Whatever the player did shows at once, and so do another person's turn and anything but a move. */
  add(snapshot: Snapshot<View>): void {
    const { by, isAnswer } = snapshot.change;
    const mayWait = by === 'move' && !isAnswer && !this.skipped.peek() && this.shown.peek().turn.of !== 'person';
    this.queue.push(snapshot);
    if (!mayWait || !this.scene.peek()) this.showQueued();
  }

  /** Goes to a scene of the move on show, or past the last of them. */
  goTo(scene: number): void {
    const showing = this.showing.peek();
    batch(() => {
      this.at.value = Math.min(scene, showing.scenes.length);
      if (isLong(showing)) this.audience.bookmark.write(keyOf(showing), this.at.peek());
      for (let next; !this.scene.peek() && (next = this.queue.shift());) this.show(next);
    });
  }

  /** Has the unasked moves come without pause, until a person has a decision. */
  skip(): void {
    if (this.shown.peek().pending !== 'move') return;
    this.skipped.value ??= [];
    this.showQueued();
  }

  private showQueued(): void {
    batch(() => this.queue.splice(0).forEach((next) => this.show(next)));
  }

  private firstScene(): number {
    const showing = this.showing.peek();
    return isLong(showing) ? Math.min(showing.scenes.length, this.audience.bookmark.read(keyOf(showing))) : 0;
  }

  private show(snapshot: Snapshot<View>): void {
    const before = this.showing.peek();
    const goesOn = snapshot.change.by === 'seating';
    this.showing.value = {
      snapshot,
      scenes: goesOn ? before.scenes : this.pace.scenes(snapshot),
      previous: before.snapshot,
    };
    if (!goesOn) this.at.value = this.firstScene();
    if (snapshot.holder === null) this.recap.value = undefined;
    this.audience.onShown();
    const skipped = this.skipped.peek();
    if (skipped) this.skipOn(snapshot, skipped);
  }

  private skipOn({ change, pending }: Snapshot<View>, skipped: readonly string[]): void {
    const all = change.by === 'move' ? [...skipped, ...this.sentences.peek()] : undefined;
    this.skipped.value = pending === 'move' ? all : undefined;
    if (!all || pending === 'move' || !this.audience.isOnePerson || isLong(this.showing.peek())) return;
    this.recap.value = all;
    this.at.value = this.showing.peek().scenes.length;
  }

  private finish(snapshot: Snapshot<View>): void {
    this.rested.value = snapshot;
    this.audience.onSeen(snapshot);
  }
}
