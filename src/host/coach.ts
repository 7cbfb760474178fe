import type { Advice, Solution, Verdict } from '../engine/brain';
import { isPatience } from '../engine/spec';
import type { Thinker } from '../worker/thinker';
import type { Connection } from './connection';
import { type Finding, Findings } from './findings';
import type { Host } from './host';
import { Refused, type Rewound } from './protocol';
import { seedOf, type Survey } from './survey';

/** How long a position must stand before a deep search begins, so that quick play starts no workers. */
const STANDING_MS = 300;

/** Hints in every game, and the solver's help in patience. Whatever it tells marks the game as assisted. */
export class Coach {
  private readonly findings = new Findings();
  private consulting?: AbortController;
  private pondering?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly asker: Connection,
  ) {}

  /** From what the player has seen. */
  async hint(): Promise<Advice> {
    const { rules, spec, record, state } = this.host.now;
    if (!this.asker.isDeciding) throw new Refused();
    const view = rules.view(state, this.asker.viewer);
    const how = { level: 'strong', seed: seedOf(record), bridgeNames: this.host.surroundings.bridgeNames() } as const;
    return this.consult((thinker) => thinker.advise(spec.id, view, how));
  }

  /** A hint that looks at the hidden cards. */
  async peek(): Promise<Advice> {
    const now = this.patience();
    const { follows, ...advice } = await this.consult(async (thinker) =>
      thinker.peek(now.spec.id, now.state, await this.known(now, thinker)),
    );
    if (follows) this.findings.note(now.state, { verdict: 'solved', moves: follows });
    return advice;
  }

  /** The light's quick answer. It does not disturb a hint or a solution. */
  async verdict(): Promise<Verdict> {
    const now = this.patience();
    const { stale, surroundings } = this.host;
    this.markAssisted();
    const look = async (thinker: Thinker): Promise<Finding> =>
      (await this.known(now, thinker)) ?? { verdict: await thinker.verdict(now.spec.id, now.state) };
    const finding = await surroundings.think(look, stale).catch(() => undefined);
    if (stale.aborted) throw new Refused();
    if (finding && finding.verdict !== 'unknown') this.findings.note(now.state, finding);
    return finding?.verdict ?? 'unknown';
  }

  /** The light's last word, where its quick answer is `unknown`. Nothing else waits for it. */
  async ponder(): Promise<Verdict> {
    const { spec, state } = this.patience();
    const { clock, thinkAside } = this.host.surroundings;
    this.markAssisted();
    const { signal } = (this.pondering = this.taskAfter(this.pondering));
    if (!this.findings.of(state)) {
      await clock.pause(STANDING_MS);
      const solution = await thinkAside((thinker) => thinker.ponder(spec.id, state), signal).catch(() => undefined);
      if (signal.aborted) throw new Refused();
      this.findings.note(state, solution ?? { verdict: 'unknown' });
    }
    return this.findings.of(state)?.verdict ?? 'unknown';
  }

  stopPondering(): void {
    this.pondering?.abort();
  }

  /** Goes back to the last position known to be winnable. */
  async rewind(): Promise<Rewound> {
    const now = this.patience();
    const { deal, options, moves, cursor } = now.record;
    const { index, next } = await this.consult(async (thinker) => {
      const known = await this.known(now, thinker);
      if (known) this.findings.note(now.state, known);
      return thinker.lastWinnable(now.spec.id, { deal, options }, moves.slice(0, cursor), this.findings.verdicts(now));
    });
    if (index === cursor || index < 0) return { to: index < 0 ? 'nowhere' : 'here', next };
    this.host.change('jump', { cursor: index }, { asker: this.asker });
    return { to: 'earlier', next, move: moves[index], after: this.asker.momentAt(index + 1) };
  }

  async demonstrate(): Promise<Verdict> {
    const now = this.patience();
    const solution = await this.consult(async (thinker) =>
      thinker.demonstrate(now.spec.id, now.state, await this.known(now, thinker)),
    );
    if (solution.verdict !== 'unknown') this.findings.note(now.state, solution);
    if (solution.verdict === 'solved') this.host.refresh({ recital: solution.moves });
    return solution.verdict;
  }

  /** The proof or the win that earlier searches give for this position, if any. */
  private async known(now: Survey, thinker: Thinker): Promise<Solution | undefined> {
    if (this.findings.verdicts(now).at(-1) === 'impossible') return { verdict: 'impossible' };
    const win = this.findings.latestWin(now);
    const moves = win && (await thinker.rejoin(now.spec.id, now.state, win));
    return moves && { verdict: 'solved', moves };
  }

  /** Ends a search, and gives the controller of the next, which ends with this position. */
  private taskAfter(last?: AbortController): AbortController {
    last?.abort();
    const task = new AbortController();
    this.host.stale.addEventListener('abort', () => task.abort());
    return task;
  }

  private patience(): Survey {
    if (!isPatience(this.host.now.spec)) throw new Refused('Only a patience has a solver.');
    if (this.host.now.isClosed) throw new Refused('The game is over.');
    return this.host.now;
  }

  private markAssisted(): void {
    if (!this.host.record.assisted) this.host.amend({ assisted: true });
  }

  /** One search at a time, for one position and one player. It ends a solution that is on show. */
  private async consult<Answer>(ask: (thinker: Thinker) => Promise<Answer>): Promise<Answer> {
    const { host } = this;
    if (host.now.recital.length > 0) host.refresh();
    const task = (this.consulting = this.taskAfter(this.consulting));
    const answer = await host.surroundings.think(ask, task.signal).catch(() => undefined);
    if (task.signal.aborted) throw new Refused();
    if (answer === undefined) throw new Refused('The search broke down. Please try again.');
    this.markAssisted();
    return answer;
  }
}
