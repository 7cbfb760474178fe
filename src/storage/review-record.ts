// What is kept of a review. See docs/formats.md.
import * as v from 'valibot';
import { CLEAR_ERRORS, isMistake } from '../engine/judge';
import { sum } from '../engine/sum';
import { grouped, quoted } from '../engine/words';
import { MOST_MOVES } from './limits';
import { LATEST_TIME, type Read, type SavedGame } from './record';

/** Rises when the judges change so much that old findings must be made again. */
const REVIEW_EDITION = 1;
const LONGEST_MOVE = 100;
const LARGEST_VALUE = 1e9;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_MOVES));
const value = v.pipe(v.number(), v.minValue(-LARGEST_VALUE), v.maxValue(LARGEST_VALUE));
const size = v.pipe(value, v.minValue(0));

/** It holds for a person's own seat, in a game whose first `to` moves have the mark `line`. */
const validity = { seat: index, to: index, line: v.number() };

const FindingSchema = v.object({
  ...validity,
  /** The index of the move that was weighed: of a decision of several moves, the costliest. */
  at: index,
  unit: v.picklist(['chance', 'bits', 'points', 'tricks']),
  /** What the best move was worth. */
  best: value,
  better: v.pipe(v.string(), v.maxLength(LONGEST_MOVE)),
  gap: size,
  error: size,
  matters: size,
  /** Whether any move would have been a mistake. */
  isTest: v.boolean(),
});

/** A hand, or a game without hands, of which every decision has been judged. */
const SpanSchema = v.object({
  ...validity,
  from: index,
  judgedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
});

const ReviewSchema = v.object({
  edition: v.literal(REVIEW_EDITION),
  findings: v.array(FindingSchema),
  spans: v.array(SpanSchema),
});

/** What the judge made of one decision. */
export type Finding = Readonly<v.InferOutput<typeof FindingSchema>>;
export type Span = Readonly<v.InferOutput<typeof SpanSchema>>;

export interface Review {
  readonly edition: typeof REVIEW_EDITION;
  readonly findings: readonly Finding[];
  readonly spans: readonly Span[];
}

export const NO_REVIEW: Review = { edition: REVIEW_EDITION, findings: [], spans: [] };

export function readReview(data: unknown): Read<Review> {
  const { findings, spans } = (data ?? {}) as Partial<Review>;
  const most = Math.max(...[findings, spans].map((list) => (Array.isArray(list) ? list.length : 0)));
  if (most > MOST_MOVES)
    return { ok: false, reason: `It has ${grouped(most)} entries, and the limit is ${grouped(MOST_MOVES)}.` };
  const parsed = v.safeParse(ReviewSchema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const field = v.getDotPath(parsed.issues[0]);
  if (field === 'edition') return { ok: false, reason: 'It was made by another release of Nibble.' };
  return { ok: false, reason: field ? `Its ${quoted(field)} is missing or wrong.` : 'It is not a review.' };
}

function hashed(hash: number, text: string): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash >>> 0;
}

/** By number of moves, a hash of the deal, of those moves, and of which of them a person chose. It must never change. */
export function lineMarks({ game, deal, moves, automatic }: SavedGame): number[] {
  const unchosen = new Set(automatic);
  const marks = [hashed(1, `${game} ${deal}`)];
  for (const [at, move] of moves.entries()) marks.push(hashed(marks[at], `${unchosen.has(at) ? '+' : ' '}${move}`));
  return marks;
}

/** All of the reviews that holds for the game's moves, those that can be redone too. The earlier review has its way. */
export function combined(record: SavedGame, ...reviews: readonly Review[]): Review {
  const marks = lineMarks(record);
  const holding = <Entry extends Finding | Span>(entries: readonly Entry[]): Entry[] => {
    const valid = entries.filter(({ to, line, seat }) => marks[to] === line && seat in record.seats);
    const byPlace = new Map(valid.reverse().map((entry) => [`${entry.seat} ${entry.to}`, entry]));
    return [...byPlace.values()].sort((a, b) => a.to - b.to);
  };
  return {
    edition: REVIEW_EDITION,
    findings: holding(reviews.flatMap(({ findings }) => findings)).filter(({ at, to }) => at < to),
    spans: holding(reviews.flatMap(({ spans }) => spans)),
  };
}

type Shortfall = Pick<Finding, 'gap' | 'error' | 'matters'>;

export const isMistaken = ({ gap, error, matters }: Shortfall): boolean => gap > 0 && isMistake(gap, error, matters);

/** All of a mistake's gap. Of any other, what the sampling cannot account for: the best of noisy values is too high. */
export const lossOf = (move: Shortfall): number =>
  isMistaken(move) ? move.gap : Math.max(0, move.gap - CLEAR_ERRORS * move.error);

/** What a decision lost, in gaps that just matter. */
export const costOf = (finding: Finding): number => lossOf(finding) / Math.max(finding.matters, Number.EPSILON);

/** From 0 to 100. Undefined if no decision could have gone wrong. See docs/review.md. */
export function accuracyOf(findings: readonly Finding[]): number | undefined {
  const marks = findings.filter(({ isTest }) => isTest).map((finding) => Math.max(0, 1 - costOf(finding) / 2));
  return marks.length > 0 ? (100 * sum(marks)) / marks.length : undefined;
}
