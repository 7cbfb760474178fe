import { get, getMany, promisifyRequest } from 'idb-keyval';
import { type GameId, isGameId } from '../games/catalog';
import { anyUnder, database, transact, valuesUnder } from './database';
import { getRecord, getSummary } from './games';
import { readRecord, type SavedGame } from './record';
import { accuracyOf, combined, costOf, isMistaken, NO_REVIEW, readReview, type Review } from './review-record';
import type { Summary } from './summary';

const REVIEW = 'review:';
const ACCURACY = 'accuracy:';
const MISTAKES = 'mistakes:';

/** Of one game. */
const MOST_MISTAKES = 10;
/** So many outdated digests are made again in one transaction. */
const BATCH = 100;

/** A digest is up to date while its game stands as it did. */
type Stamp = Pick<Summary, 'id' | 'cursor' | 'updatedAt'>;

/** One of the costliest mistakes of the seat whose result is the game's. `loadMistake`, in src/review/, sets it up again. */
export interface KeptMistake {
  /** Of the saved game. */
  readonly id: string;
  readonly game: GameId;
  /** The index of the move. With `id` and `line`, it names the mistake for good. */
  readonly at: number;
  readonly line: number;
  /** When the review found it. */
  readonly judgedAt: number;
}

interface Digest extends Stamp {
  readonly accuracy?: number;
  readonly mistakes?: readonly KeptMistake[];
}

function reviewIn(data: unknown): Review {
  const read = data === undefined ? undefined : readReview(data);
  return read?.ok ? read.value : NO_REVIEW;
}

/** Over the hands that are played and wholly judged, for the seat whose result is the game's. */
function digestOf({ id, game, cursor, updatedAt, seats, seat }: SavedGame, review: Review): Digest {
  const own = seat ?? seats.findIndex(({ kind }) => kind === 'person');
  const spans = review.spans.filter((span) => span.seat === own && span.to <= cursor);
  // Both lists are in the order of play.
  let next = 0;
  const findings = review.findings.flatMap((finding) => {
    while (next < spans.length && spans[next].to < finding.to) next++;
    const span = spans.at(next);
    return finding.seat === own && span && span.from <= finding.at ? [{ ...finding, judgedAt: span.judgedAt }] : [];
  });
  const mistakes = findings
    .filter(isMistaken)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MOST_MISTAKES)
    .map(({ at, line, judgedAt }) => ({ id, game, at, line, judgedAt }));
  return { id, cursor, updatedAt, accuracy: accuracyOf(findings), mistakes };
}

export const reviewKeys = (id: string): string[] => [REVIEW, ACCURACY, MISTAKES].map((prefix) => prefix + id);

/** Adds to a stored game's review, and drops whatever no longer holds for its moves. With no such game, it does nothing. */
export async function mergeReview(store: IDBObjectStore, id: string, added: Review): Promise<Digest | undefined> {
  const [stored, kept] = await Promise.all([getRecord(store, id), promisifyRequest<unknown>(store.get(REVIEW + id))]);
  const read = readRecord(stored);
  if (!read.ok) return undefined;
  const review = combined(read.value, reviewIn(kept), added);
  const digest = digestOf(read.value, review);
  const { accuracy, mistakes, ...stamp } = digest;
  store.put(review, REVIEW + id);
  store.put({ ...stamp, accuracy }, ACCURACY + id);
  store.put({ ...stamp, mistakes }, MISTAKES + id);
  return digest;
}

export const keepReview = (id: string, review: Review): Promise<unknown> =>
  transact((store) => mergeReview(store, id, review));

/** As much of what is kept as holds for these moves. A damaged review counts as none, since it can be made again. */
export const storedReview = async (record: SavedGame): Promise<Review> =>
  combined(record, reviewIn(await get<unknown>(REVIEW + record.id, database)));

export const hasReviews = async (): Promise<boolean> => (await anyUnder([REVIEW]))[0];

/** For each game, its review if it has one. */
export const storedReviews = async (ids: readonly string[]): Promise<(Review | undefined)[]> =>
  (
    await getMany<unknown>(
      ids.map((id) => REVIEW + id),
      database,
    )
  )
    .map(reviewIn)
    .map((review) => (review.findings.length > 0 ? review : undefined));

export async function reviewedIds(store: IDBObjectStore): Promise<Set<string>> {
  const keys = await promisifyRequest(store.getAllKeys(IDBKeyRange.bound(REVIEW, `${REVIEW}\uffff`)));
  return new Set(keys.map((key) => String(key).slice(REVIEW.length)));
}

const hasId = (data: unknown): data is Digest => typeof (data as Partial<Digest> | null)?.id === 'string';

/** Those of the games given. A digest whose game has moved on since is made again from its review. */
async function upToDate(digests: readonly Digest[], games: readonly (Stamp | undefined)[]): Promise<Digest[]> {
  const stamps = new Map(games.map((game) => [game?.id, game]));
  const fresh: Digest[] = [];
  const outdated: string[] = [];
  for (const digest of digests) {
    const game = stamps.get(digest.id);
    if (game?.cursor === digest.cursor && game.updatedAt === digest.updatedAt) fresh.push(digest);
    else if (game) outdated.push(digest.id);
  }
  for (let done = 0; done < outdated.length; done += BATCH) {
    const ids = outdated.slice(done, done + BATCH);
    const remade = transact((store) => Promise.all(ids.map((id) => mergeReview(store, id, NO_REVIEW))));
    for (const digest of await remade.catch(() => [])) if (digest) fresh.push(digest);
  }
  return fresh;
}

/** By id, from 0 to 100, for those of the games that have been reviewed. */
export async function accuracies(games: readonly Stamp[]): Promise<Map<string, number>> {
  const digests = (await valuesUnder(ACCURACY)).filter(hasId);
  const current = digests.length > 0 ? await upToDate(digests, games) : [];
  return new Map(
    current.flatMap(({ id, accuracy }) =>
      typeof accuracy === 'number' && accuracy >= 0 && accuracy <= 100 ? [[id, accuracy]] : [],
    ),
  );
}

function isKeptMistake(data: unknown): data is KeptMistake {
  const { id, game, at, line, judgedAt } = (data ?? {}) as Partial<KeptMistake>;
  return typeof id === 'string' && isGameId(String(game)) && [at, line, judgedAt].every(Number.isFinite);
}

/** Of every game in the history; within a game, the costliest first. None is from a hand in play. */
export async function keptMistakes(): Promise<KeptMistake[]> {
  const digests = (await valuesUnder(MISTAKES)).filter(hasId);
  const games = await database('readonly', (store) => Promise.all(digests.map(({ id }) => getSummary(store, id))));
  return (await upToDate(digests, games)).flatMap(({ mistakes }) =>
    Array.isArray(mistakes) ? mistakes.filter(isKeptMistake) : [],
  );
}
