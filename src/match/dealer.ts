import { computed, effect, signal } from '@preact/signals';
import type { Move, Seat } from '../engine/game';
import { hashPair } from '../engine/random';
import { isPatience } from '../engine/spec';
import { aidsOn } from '../storage/settings';
import { think } from '../worker/client';
import { fingerLifted } from './finger';
import type { Match } from './match';
import { beat, pause } from './pace';
import { visible } from './visible';

const RETRY_MS = 3000;

export const seedOf = (match: Match): number => hashPair(match.record.peek().deal, match.cursor.peek());

/** Keeps a game for several seats going: makes the bots' and the aids' moves, and drops the curtain between people. */
export class Dealer<View> {
  /** What happened during the latest skip. */
  readonly recap = signal<readonly string[] | undefined>(undefined);
  /** The cursor at which the player asked to skip ahead. */
  private readonly skippingFrom = signal<number | undefined>(undefined);
  private readonly attempt = signal(0);
  /** It changes only when the turn does, so that saving the screen's state does not start a bot's thinking afresh. */
  private readonly turnKey = computed(() => JSON.stringify([this.match.turn.value, this.match.canRedo.value]));

  /** `linger` says how many beats a view stays before the next bot moves. */
  constructor(
    private readonly match: Match<View>,
    private readonly linger: (view: View, match: Match<View>) => number = () => 1,
  ) {}

  /** Moves without pause until a person has a decision. */
  skip(): void {
    if (this.match.turn.value.of === 'bot') this.skippingFrom.value ??= this.match.cursor.value;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { match } = this;
    if (isPatience(match.spec)) return () => undefined;
    return effect(() => {
      const aids = aidsOn(match.spec);
      const state = match.state.value;
      void [this.turnKey.value, this.attempt.value, this.skippingFrom.value, match.holder.value];
      if (!visible.value) return match.dropCurtain();
      const stale = new AbortController();
      queueMicrotask(() => {
        if (stale.signal.aborted) return;
        this.takeTurn(state, aids, stale.signal).catch(async () => {
          if (stale.signal.aborted) return;
          match.say('A bot could not think of a move. It will try again; your game is safe.', 'warning');
          await pause(RETRY_MS);
          if (!stale.signal.aborted) this.attempt.value++;
        });
      });
      return () => stale.abort();
    });
  }

  private async takeTurn(state: unknown, aids: ReadonlySet<string>, stale: AbortSignal): Promise<void> {
    const { match } = this;
    const turn = match.turn.value;
    const hurried = this.skippingFrom.value !== undefined || match.holder.value === undefined;
    const beats = hurried ? 0 : this.linger(match.view.value, match);
    if (turn.of === 'nobody' || turn.of === 'table' || match.canRedo.value) return this.endSkip();
    const view = match.rules.view(state, turn.seat);
    const paced = pause(beats * beat());
    let move: Move | undefined;
    if (turn.of === 'bot') {
      const how = { level: turn.level, seed: seedOf(match) };
      ({ move } = await think((thinker) => thinker.advise(match.spec.id, view, how), stale));
      if (move === undefined) throw new Error('A bot gave no move in its turn.');
    } else move = match.rules.automatic?.(view, aids);

    if (move === undefined) {
      this.endSkip();
      if (turn.of === 'person') await this.passTo(turn.person, beats, stale);
      return;
    }
    await paced;
    if (!hurried) await fingerLifted();
    if (!stale.aborted) match.playUnasked(move);
  }

  /** The holder has a moment to see what came of their move before the curtain falls. */
  private async passTo(person: Seat, beats: number, stale: AbortSignal): Promise<void> {
    if (this.match.holder.value === person) return;
    await pause(Math.max(1, beats) * beat());
    if (!stale.aborted) this.match.dropCurtain();
  }

  private endSkip(): void {
    const from = this.skippingFrom.value;
    if (from === undefined) return;
    this.skippingFrom.value = undefined;
    const events = this.match.narration(from);
    if (events.length > 0 && this.match.people.length === 1) this.recap.value = events;
  }
}
