import { effect, signal, untracked } from '@preact/signals';
import type { Advice, Verdict } from '../engine/brain';
import { isPatience } from '../engine/spec';
import { settings } from '../storage/settings';
import { think } from '../worker/client';
import type { Thinker } from '../worker/thinker';
import { seedOf } from './dealer';
import type { Match } from './match';
import { beat, pause } from './pace';

/** The share of a bot's beat between the moves of a solution. */
const SHOWING_PACE = 0.45;
/** The same between two moves that are alike, such as draws. */
const REPEATING_PACE = 0.12;

/** Hints in every game, and the solver's help in patience. Whatever it tells marks the game as assisted. */
export class Coach {
  /** The light, while it is switched on. */
  readonly verdict = signal<Verdict | 'thinking' | undefined>(undefined);
  readonly activity = signal<'thinking' | 'showing' | undefined>(undefined);
  private task?: AbortController;

  constructor(private readonly match: Match) {}

  /** Returns a function that stops it. */
  start(): () => void {
    const { match } = this;
    const stopLight = effect(() => {
      const state = match.state.value;
      const isOn = settings.value.light && isPatience(match.spec) && !match.over.value;
      this.verdict.value = isOn ? 'thinking' : undefined;
      if (!isOn) return undefined;
      const stale = new AbortController();
      untracked(() => match.markAssisted());
      think((thinker) => thinker.verdict(match.spec.id, state), stale.signal)
        .catch((): Verdict => 'unknown')
        .then((verdict) => stale.signal.aborted || (this.verdict.value = verdict));
      return () => stale.abort();
    });
    // Help is for one position and one player. A solution's own moves, made with the aids off, do not end it.
    const stopWatching = effect(() => {
      void [match.state.value, match.over.value, match.holder.value];
      if (match.aided) untracked(() => this.stop());
    });
    return () => {
      stopLight();
      stopWatching();
      this.stop();
    };
  }

  stop(): void {
    this.task?.abort();
    this.task = this.activity.value = undefined;
  }

  /** From what the player has seen. */
  hint(): Promise<void> {
    const { match } = this;
    const turn = match.turn.value;
    if (turn.of !== 'person' || match.moves.value.length === 0) return Promise.resolve();
    const view = match.rules.view(match.state.value, turn.seat);
    const how = { level: 'strong', seed: seedOf(match) } as const;
    return this.consult(
      (thinker) => thinker.advise(match.spec.id, view, how),
      (advice) => this.give(advice),
    );
  }

  /** A hint that looks at the hidden cards. */
  peek(): Promise<void> {
    const { match } = this;
    return this.consult(
      (thinker) => thinker.peek(match.spec.id, match.state.value),
      (advice) => this.give(advice),
    );
  }

  /** Goes back to the last position known to be winnable, and points at the move that came next. */
  rewind(): Promise<void> {
    const { match } = this;
    const { deal, options, moves, cursor } = match.record.value;
    return this.consult(
      (thinker) => thinker.lastWinnable(match.spec.id, { deal, options }, moves.slice(0, cursor)),
      ({ index, next }) => {
        if (index === cursor) return match.say('You can still win from here.', 'hint');
        if (index < 0)
          return match.say(next === 'impossible' ? 'This deal could never be won.' : 'No way to win is known.');
        match.seek(index);
        const [what] = match.narration(index, index + 1);
        const blame = next === 'impossible' ? 'This move lost it' : 'No win is known after this move';
        match.say(`You can win from here. ${blame}: ${what}`, 'warning', moves[index]);
      },
    );
  }

  /** Plays a solution out, until it is stopped or the player moves. */
  demonstrate(): Promise<void> {
    const { match } = this;
    return this.consult(
      (thinker) => thinker.demonstrate(match.spec.id, match.state.value),
      async (solution, stale) => {
        if (solution.verdict === 'impossible') return match.say('There is no way to win from here.', 'warning');
        if (solution.verdict === 'unknown') return match.say('No way to win was found, though there may be one.');
        this.activity.value = 'showing';
        for (const [index, move] of solution.moves.entries()) {
          if (stale.aborted) return;
          match.aided = false;
          match.play(move);
          match.aided = true;
          await pause(beat() * (move === solution.moves[index + 1] ? REPEATING_PACE : SHOWING_PACE));
        }
      },
    );
  }

  private give({ move, why }: Advice): void {
    const { match } = this;
    if (move === undefined) return match.say(why);
    const opening = match.rules.suggestion?.(move, match.names);
    match.say(opening ? `${opening} ${why}` : why, 'hint', move);
  }

  private async consult<Answer>(
    ask: (thinker: Thinker) => Promise<Answer>,
    use: (answer: Answer, stale: AbortSignal) => void | Promise<void>,
  ): Promise<void> {
    this.stop();
    const task = (this.task = new AbortController());
    this.activity.value = 'thinking';
    try {
      const answer = await think(ask, task.signal);
      this.match.markAssisted();
      await use(answer, task.signal);
    } catch {
      if (!task.signal.aborted) this.match.say('The search broke down. Please try again.', 'warning');
    }
    if (this.task === task) this.stop();
  }
}
