import { batch, signal } from '@preact/signals';
import type { Seat } from '../engine/game';
import { sum } from '../engine/sum';
import type { Line } from '../host/line';
import { type Finding, lineMarks, NO_REVIEW, type Review, type Span } from '../storage/review-record';
import { type Counsel, judgeMoves } from './counsel';
import { type Decision, decisionsIn } from './decisions';
import type { Hand } from './hands';

/** So much work is lost at most, if the page is closed. */
const KEEP_MS = 1000;

/** Where a game's review is kept. `add` never rejects: a review can be made again. */
export interface Shelf {
  read(): Promise<Review>;
  add(review: Review): void;
}

export interface Chapter extends Hand {
  readonly decisions: readonly Decision[];
}

/** Judges one person's decisions in some hands, one at a time, but for those that have been judged before. */
export class Reviewer {
  readonly chapters: readonly Chapter[];
  readonly total: number;
  /** In the order of play. */
  readonly findings = signal<readonly Finding[]>([]);
  /** How many of the decisions have been dealt with. */
  readonly done = signal(0);
  /** What each hand came to. */
  readonly outcomes = signal<readonly number[] | undefined>(undefined);
  readonly stage = signal<'judging' | 'done' | 'failed'>('judging');
  private unkept = { findings: [] as Finding[], spans: [] as Span[] };
  private keptAt = Date.now();

  constructor(
    readonly line: Line,
    readonly person: Seat,
    hands: readonly Hand[],
    private readonly shelf: Shelf,
  ) {
    this.chapters = hands.map((hand) => ({ ...hand, decisions: decisionsIn(line, hand, person) }));
    this.total = sum(this.chapters.map(({ decisions }) => decisions.length));
  }

  /** Goes on from what is kept, until all is judged or `left` is aborted. */
  async run(counsel: Counsel, left: AbortSignal): Promise<void> {
    left.addEventListener('abort', () => this.keep());
    this.stage.value = 'judging';
    try {
      await this.judgeAll(counsel, left);
      this.stage.value = 'done';
    } catch {
      if (!left.aborted) this.stage.value = 'failed';
    }
    this.keep();
  }

  private async judgeAll(counsel: Counsel, left: AbortSignal): Promise<void> {
    const { line, person: seat, chapters } = this;
    const marks = lineMarks(line.record);
    const ends = chapters.map(({ to }) => line.rules.view(line.states[to], seat));
    const [kept, outcomes] = await Promise.all([this.shelf.read(), counsel.outcomes(ends)]);
    const known = new Map(kept.findings.filter((one) => this.isSound(one)).map((one) => [one.to, one]));
    const findings: Finding[] = [];
    let done = 0;
    const tell = (): void =>
      batch(() => {
        this.outcomes.value = outcomes;
        this.findings.value = [...findings];
        this.done.value = done;
      });

    const judge = async (decision: Decision): Promise<Finding | undefined> => {
      tell();
      left.throwIfAborted();
      const judged = await judgeMoves(counsel, line, decision);
      const finding = judged && { ...judged, seat, to: decision.to, line: marks[decision.to] };
      if (finding) this.unkept.findings.push(finding);
      if (Date.now() - this.keptAt > KEEP_MS) this.keep();
      return finding;
    };

    for (const { from, to, decisions } of chapters) {
      for (const decision of decisions) {
        const finding = known.get(decision.to) ?? (await judge(decision));
        if (finding) findings.push(finding);
        done++;
      }
      if (!kept.spans.some((span) => span.seat === seat && span.to === to))
        this.unkept.spans.push({ seat, from, to, line: marks[to], judgedAt: Date.now() });
    }
    tell();
  }

  /** One that came from a backup may name any move. */
  private isSound({ seat, at, better }: Finding): boolean {
    return seat === this.person && this.line.rules.play(this.line.states[at], better).ok;
  }

  private keep(): void {
    const { findings, spans } = this.unkept;
    if (findings.length + spans.length > 0) this.shelf.add({ ...NO_REVIEW, findings, spans });
    this.unkept = { findings: [], spans: [] };
    this.keptAt = Date.now();
  }
}
