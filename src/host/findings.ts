import type { KnownWin, Verdict } from '../engine/brain';
import type { Move } from '../engine/game';
import type { Line } from './line';

export interface Finding {
  /** `unknown` only where a deep search has given up. */
  readonly verdict: Verdict;
  /** The win, where a quick search might not find it again. */
  readonly moves?: readonly Move[];
}

/** What the solver has told of a patience's positions, so that no later answer contradicts it. */
export class Findings {
  /** A line keeps its states through undo and redo, and a finding goes when its state does. */
  private readonly byState = new WeakMap<object, Finding>();

  note(state: unknown, finding: Finding): void {
    // A deep search may give up after a peek has found a win.
    if (finding.moves || !this.of(state)?.moves) this.byState.set(state as object, finding);
  }

  of(state: unknown): Finding | undefined {
    return this.byState.get(state as object);
  }

  /** By position, up to the cursor. All that follows a lost position is lost. */
  verdicts({ states, record }: Line): Verdict[] {
    let isLost = false;
    return states.slice(0, record.cursor + 1).map((state) => {
      const verdict = isLost ? 'impossible' : (this.of(state)?.verdict ?? 'unknown');
      isLost = verdict === 'impossible';
      return verdict;
    });
  }

  /** The win from the position at the cursor, or else from the latest before it that has one. */
  latestWin({ states, record }: Line): KnownWin | undefined {
    for (let index = record.cursor; index >= 0; index--) {
      const moves = this.of(states[index])?.moves;
      if (moves) return { state: states[index], moves };
    }
    return undefined;
  }
}
