import { computed, effect, signal, untracked } from '@preact/signals';
import type { Client } from '../client/client';
import type { Move } from '../engine/game';
import { continuation, continued, withoutRedo } from '../host/continuation';
import type { Host } from '../host/host';
import type { Line } from '../host/line';
import { type Finding, isMistaken } from '../storage/review-record';
import { type Counsel, judgeMoves, seedAt, viewAt } from './counsel';
import { isHandOver } from './hands';

/** `repeated` is the very move that was made in the game. `unjudged` is a try at which the judge broke down. */
export type Stage = 'asking' | 'weighing' | 'unjudged' | 'repeated' | 'wrong' | 'right' | 'shown';

/** The game as it stood after so many moves, with nothing of what came after. */
export function lineUntil({ rules, record, states }: Line, cursor: number): Line {
  const { order } = record.screen;
  return {
    rules,
    record: withoutRedo({ ...record, cursor, givenUp: false, screen: order ? { order } : {} }),
    states: states.slice(0, cursor + 1),
  };
}

/** A mistake, set up to be tried again. Each try is played on the table, judged, and taken back. */
export class Trial {
  readonly stage = signal<Stage>('asking');
  /** The tries that were mistakes. */
  readonly misses = signal(0);
  /** The first move of the latest try. */
  readonly tried = signal<Move | undefined>(undefined);
  readonly isAnswered = computed(() => this.stage.value === 'right' || this.stage.value === 'shown');
  /** Why the better move is better, once the judge has said. */
  readonly why = signal('');
  /** The position, for a host in the mode `learn`. */
  readonly position: Line;
  readonly view: unknown;
  /** The move that was made in the game. */
  readonly played: Move;
  private isOnTable = false;

  constructor(
    readonly line: Line,
    readonly finding: Finding,
    private readonly counsel: Counsel,
  ) {
    this.position = lineUntil(line, finding.at);
    this.view = viewAt(line, finding.at);
    this.played = line.record.moves[finding.at];
  }

  /** For the client. A move that would end the hand is judged without being played, since that would show the cards. */
  readonly objection = (moves: readonly Move[]): string | undefined => {
    if (this.isOnTable || this.stage.peek() === 'weighing') return '';
    const { rules, states } = this.position;
    const onward = continuation(rules, states.at(-1), (_, index) => moves.at(index));
    if (onward.reason !== undefined) return onward.reason;
    const tried = continued(this.position, onward, true);
    if (!this.isAnswered.peek()) void this.judge(tried, moves);
    return isHandOver(tried, tried.record.cursor) ? '' : undefined;
  };

  showAnswer(): void {
    this.stage.value = 'shown';
  }

  /** Returns a function that stops it. */
  start(host: Host, client: Client, bridgeNames: boolean): () => void {
    const { at, better } = this.finding;
    const comparison = { played: this.played, better, seed: seedAt(this.line, at), names: client.names, bridgeNames };
    this.counsel.explain(this.view, comparison).then(
      (why) => (this.why.value = why),
      () => undefined,
    );
    const stopTakingBack = effect(() => {
      this.isOnTable = client.cursor.value !== at;
      if (!this.isOnTable || !client.playback.isRested.value || this.stage.value === 'weighing') return;
      const { order } = host.record.screen;
      untracked(() => host.change('undo', { cursor: at, screen: order ? { order } : {} }, {}));
    });
    const stopPointing = effect(() => {
      const remark = client.remark.value;
      if (this.isAnswered.value && client.cursor.value === at && remark?.move !== better)
        client.say(remark?.text ?? '', remark?.tone ?? 'hint', better);
    });
    return () => {
      stopTakingBack();
      stopPointing();
    };
  }

  private async judge(tried: Line, moves: readonly Move[]): Promise<void> {
    this.tried.value = moves[0];
    this.stage.value = 'weighing';
    const stage = await this.verdictOn(tried, moves).catch((): Stage => 'unjudged');
    if (this.isAnswered.peek()) return;
    if (stage === 'wrong' || stage === 'repeated') this.misses.value++;
    this.stage.value = stage;
  }

  private async verdictOn(tried: Line, moves: readonly Move[]): Promise<Stage> {
    const { at, better } = this.finding;
    if (moves[0] === this.played) return 'repeated';
    if (moves.length === 1 && moves[0] === better) return 'right';
    const judged = await judgeMoves(this.counsel, tried, { from: at, to: tried.record.cursor });
    if (!judged) return 'unjudged';
    return isMistaken(judged) ? 'wrong' : 'right';
  }
}
