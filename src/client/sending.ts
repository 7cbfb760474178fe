import { batch, computed, signal } from '@preact/signals';
import type { Move } from '../engine/game';

/** Most answers come sooner than this, and a frame that only said "wait" would hold them up. */
const PROMPT_MS = 50;

/** The move that another phone's host has yet to answer for. It shows meanwhile, though not what comes of it. */
export class Sending {
  readonly move = signal<Move | undefined>(undefined);
  readonly isFresh = signal(false);
  /** The move, once its answer is not prompt. A card sets off at once, but a light waits for this. */
  readonly awaited = computed(() => (this.isFresh.value ? undefined : this.move.value));
  private timer?: ReturnType<typeof setTimeout>;

  begin(move: Move, answer: Promise<unknown>): void {
    if (this.move.peek() !== undefined) return;
    this.set(move);
    this.timer = setTimeout(() => (this.isFresh.value = false), PROMPT_MS);
    answer.catch(() => this.end());
  }

  end(): void {
    clearTimeout(this.timer);
    this.set(undefined);
  }

  private set(move: Move | undefined): void {
    batch(() => ([this.move.value, this.isFresh.value] = [move, move !== undefined]));
  }
}
