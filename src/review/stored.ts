// A review's ties to this phone: its games, its storage and its worker.
import { loadLine } from '../device/stored-line';
import type { GameId } from '../games/catalog';
import type { Line } from '../host/line';
import { retryingOnce } from '../storage/database';
import type { SavedGame } from '../storage/record';
import { type Finding, isMistaken, NO_REVIEW } from '../storage/review-record';
import { keepReview, type KeptMistake, storedReview } from '../storage/reviews';
import { think } from '../worker/client';
import type { Counsel } from './counsel';
import { finishedHands } from './hands';
import type { Shelf } from './reviewer';
import { noteStudied } from './studied';

/** Its questions are dropped once `left` is aborted. */
export const counselFor = (game: GameId, left?: AbortSignal): Counsel => ({
  opinion: (view, move, seed) => think((thinker) => thinker.opinion(game, view, move, seed), left),
  outcomes: (views) => think((thinker) => thinker.outcomes(game, views), left),
  explain: (view, comparison) => think((thinker) => thinker.explain(game, view, comparison), left),
});

export const shelfFor = (record: SavedGame): Shelf => ({
  read: () => retryingOnce(() => storedReview(record)).catch(() => NO_REVIEW),
  add: (review) => void keepReview(record.id, review).catch(() => undefined),
});

export interface Mistake {
  readonly line: Line;
  readonly finding: Finding;
}

/** Undefined if its game is gone, has been played another way, or has been taken back into that hand. */
export async function loadMistake(kept: Pick<KeptMistake, 'id' | 'at' | 'line'>): Promise<Mistake | undefined> {
  const read = await loadLine(kept.id);
  if (!read?.ok) return undefined;
  const line = read.value;
  const { findings } = await shelfFor(line.record).read();
  const finding = findings.find(({ at, line }) => at === kept.at && line === kept.line);
  if (!finding || !isMistaken(finding) || !line.rules.play(line.states[finding.at], finding.better).ok)
    return undefined;
  if (!finishedHands(line).some(({ to }) => finding.to <= to)) return undefined;
  noteStudied(line);
  return { line, finding };
}
