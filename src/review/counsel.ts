import type { Move } from '../engine/game';
import type { Comparison } from '../engine/judge';
import { hashPair } from '../engine/random';
import type { Line } from '../host/line';
import { type Finding, lossOf } from '../storage/review-record';
import type { Opinion } from './opinion';

/** A game's judge, wherever it runs. */
export interface Counsel {
  opinion(view: unknown, move: Move, seed: number): Promise<Opinion | undefined>;
  outcomes(views: readonly unknown[]): Promise<number[]>;
  explain(view: unknown, comparison: Comparison): Promise<string>;
}

export const seedAt = ({ record }: Line, at: number): number => hashPair(record.deal, at);

/** The view of the seat that is to make the move of this index. */
export const viewAt = ({ rules, states }: Line, at: number): unknown =>
  rules.view(states[at], rules.toAct(states[at]) ?? 0);

/**
 * Judges the moves from `from` up to `to` as one decision. Of a run, or of draws up to a card, the first and the last
 * are weighed, and the costlier stands for all. Undefined if there was no choice.
 */
export async function judgeMoves(
  counsel: Counsel,
  line: Line,
  { from, to }: { readonly from: number; readonly to: number },
): Promise<(Opinion & Pick<Finding, 'at'>) | undefined> {
  const opinions = [];
  for (const at of new Set([to - 1, from])) {
    const view = viewAt(line, at);
    const isChoice = line.rules.moves(view).length > 1;
    const opinion = isChoice && (await counsel.opinion(view, line.record.moves[at], seedAt(line, at)));
    if (opinion) opinions.push({ ...opinion, at });
  }
  const costliest = opinions.toSorted((a, b) => lossOf(b) - lossOf(a)).at(0);
  return costliest && { ...costliest, isTest: opinions.some(({ isTest }) => isTest) };
}
