import { isPatience } from '../engine/spec';
import { specOf } from '../games/catalog';
import { rebuilt } from '../history/summaries';
import { pagesOf } from '../storage/database';
import { isSameDeal, pageOfSummaries } from '../storage/games';
import { isSummary, type Summary } from '../storage/summary';

export interface PersonalBest {
  /** The fewest moves in a patience, and else the highest score. */
  readonly value?: number;
  /** Whether this game took it from another. */
  readonly isNew: boolean;
}

/** Only a game played to its end, alone and unassisted, sets a record. In patience it must be won. */
const setsRecord = ({ game, status, assisted, givenUp, people }: Summary): boolean =>
  people === 1 && !assisted && !givenUp && (isPatience(specOf(game)) ? status === 'won' : status !== 'playing');

/** A page at a time, so that no touch waits on a long history. */
async function* othersLike(summary: Summary, stale: AbortSignal): AsyncGenerator<Summary[]> {
  const isLike = (other: Summary): boolean =>
    other.game === summary.game && other.id !== summary.id && isSameDeal({ ...other, deal: summary.deal }, summary);
  const isUncounted = ({ game, counted }: Summary): boolean => isPatience(specOf(game)) && counted === undefined;
  for await (const page of pagesOf(pageOfSummaries)) {
    stale.throwIfAborted();
    const like = page.flatMap(([, data]) => (isSummary(data) && isLike(data) && setsRecord(data) ? data : []));
    // A win that an earlier release stored is counted now, once.
    yield [...like, ...(await rebuilt(like.filter(isUncounted).map(({ id }) => id)))];
  }
}

/** Over this game and all in the history that have its options. */
export async function personalBest(summary: Summary, stale: AbortSignal): Promise<PersonalBest> {
  const isAlone = isPatience(specOf(summary.game));
  const merit = ({ counted = Infinity, score }: Summary): number => (isAlone ? -counted : score || -Infinity);
  let others = -Infinity;
  for await (const games of othersLike(summary, stale)) others = Math.max(others, ...games.map(merit));
  const own = setsRecord(summary) ? merit(summary) : -Infinity;
  const best = Math.max(own, others);
  return { value: best === -Infinity ? undefined : Math.abs(best), isNew: own > others && others > -Infinity };
}
