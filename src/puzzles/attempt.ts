import { batch, signal } from '@preact/signals';
import type { Move } from '../engine/game';
import type { Host } from '../host/host';
import type { PuzzleGame, Solution } from './contract';
import type { Turn } from './tries';

/** `asked` is the moment from a move to the solver's ruling. */
export type Stage = 'solving' | 'asked' | 'wrong' | 'solved' | 'shown';

const OBJECTIONS: Readonly<Record<Stage, string>> = {
  solving: 'One moment.',
  asked: 'One moment.',
  wrong: 'Choose “Try again” first.',
  solved: 'This one is solved.',
  shown: 'Choose “Try again” to play it yourself.',
};

/** Follows a player through a puzzle on a host's table: each move is shown at once, and then ruled on. */
export class Attempt {
  readonly stage = signal<Stage>('solving');
  /** The latest ruling or hint. */
  readonly words = signal('');
  /** The move that a second hint points out. */
  readonly pointed = signal<Move | undefined>(undefined);
  /** The cursor before the latest move of the player's, and what shows that move to be wrong. */
  private latest = { cursor: 0, refutation: [] as readonly Move[] };
  private nudgedAt?: unknown;
  /** Aborted when the player does something else, so that no answer comes for a position that has passed. */
  private question = new AbortController();

  constructor(
    private readonly game: PuzzleGame,
    private readonly host: Host,
    private readonly onTurn: (turn: Turn) => void,
  ) {}

  readonly objection = ([move]: readonly Move[]): string | undefined => {
    const { recital, rules, state } = this.host.now;
    if (this.stage.peek() !== 'solving' || recital.length > 0) return OBJECTIONS[this.stage.peek()];
    if (rules.play(state, move).ok) void this.rule(state, move);
    return undefined;
  };

  /** First a nudge, and then the move. */
  async hint(): Promise<void> {
    if (this.stage.peek() !== 'solving') return;
    this.catchUp();
    const { state } = this.host.now;
    const solution = await this.solve();
    if (!solution) return;
    this.onTurn('spoiled');
    if (this.nudgedAt === state) this.enter('solving', solution.why, solution.moves[0]);
    else this.enter('solving', solution.nudge);
    this.nudgedAt = state;
  }

  /** From where the player has got to or, once it is over, from the start. */
  async showSolution(): Promise<void> {
    if (this.stage.peek() === 'asked') return;
    if (this.stage.peek() === 'solving') this.catchUp();
    else this.retry();
    const solution = await this.solve();
    if (!solution) return;
    this.onTurn('spoiled');
    this.onTurn('ended');
    this.enter('shown', solution.why);
    this.host.refresh({ recital: solution.moves });
  }

  /** Plays on from a wrong move, to where it fails. */
  showWhy(): void {
    if (this.stage.peek() !== 'wrong') return;
    this.goBackTo(this.latest.cursor + 1);
    this.host.refresh({ recital: this.latest.refutation });
  }

  /** Takes a wrong move back, or else starts afresh. */
  retry(): void {
    if (this.stage.peek() === 'asked') return;
    this.question.abort();
    this.goBackTo(this.stage.peek() === 'wrong' ? this.latest.cursor : 0);
    this.enter('solving', '');
  }

  private async rule(state: unknown, move: Move): Promise<void> {
    const { cursor } = this.host.record;
    const { think, bridgeNames } = this.host.surroundings;
    this.enter('asked', this.words.peek());
    const asking = think((thinker) => thinker.ruleOnPuzzle(this.game, state, move, bridgeNames()), this.newQuestion());
    const ruling = await asking.catch(() => undefined);
    if (!ruling) {
      this.goBackTo(cursor);
      return this.enter('solving', 'The solver did not answer, so that move does not count. Play it again.');
    }
    const { verdict, why, sequel } = ruling;
    this.latest = { cursor, refutation: sequel };
    if (verdict !== 'right') this.onTurn(verdict === 'wrong' ? 'spoiled' : 'ended');
    this.enter(verdict === 'right' ? 'solving' : verdict, why);
    if (verdict !== 'wrong') this.host.refresh({ recital: sequel });
  }

  private solve(): Promise<Solution | undefined> {
    const { now, surroundings } = this.host;
    const { think, bridgeNames } = surroundings;
    const stale = this.newQuestion();
    return think((thinker) => thinker.solvePuzzle(this.game, now.state, bridgeNames()), stale).catch(() => {
      if (!stale.aborted) this.words.value = 'The solver did not answer. Ask again.';
      return undefined;
    });
  }

  private newQuestion(): AbortSignal {
    this.question.abort();
    this.question = new AbortController();
    return this.question.signal;
  }

  /** Makes at once the answers that are still to come. */
  private catchUp(): void {
    const { recital } = this.host.now;
    this.host.playOn((_, index) => recital.at(index), false, {});
  }

  private goBackTo(cursor: number): void {
    if (cursor < this.host.record.cursor) this.host.change('undo', { cursor }, {});
    else this.host.refresh();
  }

  private enter(stage: Stage, words: string, pointed?: Move): void {
    batch(() => {
      this.stage.value = stage;
      this.words.value = words;
      this.pointed.value = pointed;
    });
  }
}
