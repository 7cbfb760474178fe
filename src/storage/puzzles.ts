// The tries at puzzles. Whether a date's puzzle is done is read in puzzle-days.ts.
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { transact, valuesUnder } from './database';
import { isPuzzleDay, PUZZLE_DAY, type PuzzleDay } from './puzzle-days';
import { LATEST_TIME, type Read, readShape } from './record';

const TRY = 'try:';
const BATCH = 250;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(most));

const TrySchema = v.object({
  /** `lan/7`, or `mistake/<game id>/<move's index>/<line>`. */
  puzzle: v.pipe(v.string(), v.regex(/^[a-z-]{1,20}\/[\w/-]{1,100}$/)),
  /** When it was first failed or solved. With `puzzle`, it names the try. */
  at: upTo(LATEST_TIME),
  /** With no wrong move and no help. */
  solved: v.boolean(),
  /** Missing if it was left before its end. */
  endedAt: v.optional(upTo(LATEST_TIME)),
  /** It ended in time to keep its date for the streak, by the calendar where the player then was. */
  inTime: v.optional(v.literal(true)),
  /** The puzzle's own, as it was graded then. A mistake has none. */
  rating: v.optional(upTo(4000)),
  /** The date whose puzzle it is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

export type Try = Readonly<v.InferOutput<typeof TrySchema>>;

const readTry = (data: unknown): Read<Try> => readShape(TrySchema, data, 'a try at a puzzle');

const soundOf = (all: readonly unknown[]): Try[] => all.map(readTry).flatMap((read) => (read.ok ? [read.value] : []));

/** The earliest first. This is also what a backup holds. */
export const storedTries = async (): Promise<Try[]> => soundOf(await valuesUnder(TRY)).sort((a, b) => a.at - b.at);

async function listDay(store: IDBObjectStore, { daily, solved, endedAt, inTime }: Try): Promise<void> {
  if (daily === undefined || endedAt === undefined) return;
  const listed = await promisifyRequest<unknown>(store.get(PUZZLE_DAY + daily));
  if (!isPuzzleDay(listed) || endedAt < listed.endedAt)
    store.put({ solved, endedAt, ...(inTime && { inTime }) } satisfies PuzzleDay, PUZZLE_DAY + daily);
}

/** A try that is here already can only gain its end. Resolves to whether anything changed. */
async function putTry(store: IDBObjectStore, added: Try): Promise<boolean> {
  const key = `${TRY}${added.puzzle}@${added.at}`;
  const kept = soundOf([await promisifyRequest<unknown>(store.get(key))]).at(0);
  if (kept && (kept.endedAt !== undefined || added.endedAt === undefined)) return false;
  const merged = { ...added, ...kept };
  store.put(merged, key);
  await listDay(store, merged);
  return true;
}

export const keepTry = (tried: Try): Promise<boolean> => transact((store) => putTry(store, tried));

/** Takes in a backup's tries, in any order and any number of times. `refused` has a reason for each that cannot be read. */
export async function mergeTries(all: readonly unknown[]): Promise<{ added: number; refused: string[] }> {
  const reads = all.map(readTry);
  const sound = reads.flatMap((read) => (read.ok ? [read.value] : []));
  let added = 0;
  for (let done = 0; done < sound.length; done += BATCH)
    await transact(async (store) => {
      // One at a time, since two may be of one day.
      for (const tried of sound.slice(done, done + BATCH)) if (await putTry(store, tried)) added++;
    });
  return { added, refused: reads.flatMap((read) => (read.ok ? [] : [read.reason])) };
}
