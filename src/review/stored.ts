// A review's ties to this phone: its games, its storage and its worker.
import { hostOf } from '../device/hosting';
import { loadLine, unsealed } from '../device/stored-line';
import { unsaved, writesDone } from '../device/unsaved';
import { isPatience } from '../engine/spec';
import { type GameId, specOf } from '../games/catalog';
import type { Line } from '../host/line';
import { retryingOnce } from '../storage/database';
import type { Read, SavedGame } from '../storage/record';
import { type Finding, isMistaken, NO_REVIEW } from '../storage/review-record';
import { keepReview, type KeptMistake, storedReview } from '../storage/reviews';
import { think } from '../worker/client';
import type { Counsel } from './counsel';
import { finishedHands } from './hands';
import type { Shelf } from './reviewer';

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

/**
 * A game of the history, or one that storage has refused; undefined if there is none. A patience that is stuck can still
 * be taken back, so it is noted as `studied`: the host then counts any further move as assisted.
 */
export async function openToStudy(id: string): Promise<Read<Line> | undefined> {
  await writesDone();
  const held = unsaved.peek().find(({ record }) => record.id === id);
  const read = held ? unsealed(held.now) : await loadLine(id);
  if (!read?.ok) return read;
  const { game, screen } = read.value.record;
  if (isPatience(specOf(game)) && !screen.studied && finishedHands(read.value).length > 0) {
    const host = held ?? hostOf(read.value);
    if (!host.now.isClosed) host.amend({ screen: { ...screen, studied: true } });
  }
  return read;
}

export interface Mistake {
  readonly line: Line;
  readonly finding: Finding;
}

/** Undefined if its game is gone, has been played another way, or has been taken back into that hand. */
export async function loadMistake(kept: Pick<KeptMistake, 'id' | 'at' | 'line'>): Promise<Mistake | undefined> {
  const read = await openToStudy(kept.id);
  if (!read?.ok) return undefined;
  const line = read.value;
  const { findings } = await shelfFor(line.record).read();
  const finding = findings.find(({ at, line }) => at === kept.at && line === kept.line);
  if (!finding || !isMistaken(finding) || !line.rules.play(line.states[finding.at], finding.better).ok)
    return undefined;
  return finishedHands(line).some(({ to }) => finding.to <= to) ? { line, finding } : undefined;
}
