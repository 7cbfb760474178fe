import { unsaved, writesDone } from '../device/unsaved';
import { inTime, pagesOf } from '../storage/database';
import { countRecords, pageOfRecords, pageSetAside } from '../storage/games';
import { excessOf, isTooDeep, jsonOf } from '../storage/limits';
import { storedTries } from '../storage/puzzles';
import type { Review } from '../storage/review-record';
import { hasReviews, storedReviews } from '../storage/reviews';
import { settings } from '../storage/settings';
import { readSetups } from '../storage/setups';
import { asciiJson, makeBackup, namedJson } from './backup-file';
import { dateOf } from './days';

/** Chromium shares no more than 50 MB at once, and the first release imports no more. */
const PART_BYTES = 32 * 1024 * 1024;

/** One file of a backup, which can be imported on its own. */
export interface Part {
  /** With no extension. */
  readonly name: string;
  readonly content: Blob;
  /** From 1. */
  readonly number: number;
  readonly last: boolean;
  /** In this file and those before it. */
  readonly games: number;
  /** False once storage could not be read. */
  readonly whole: boolean;
}

interface Item {
  readonly list: 'games' | 'setAside' | 'tries';
  readonly json: string;
}

type Progress = (done: number, total: number) => void;

/** An import takes in nothing that is nested too deeply, so that goes as its text. */
const asSetAside = (name: string, record: unknown): Item => ({
  list: 'setAside',
  json: namedJson(name, isTooDeep(record) ? jsonOf(record) : record),
});

/**
 * The first release stored games of any length, and an import takes one past the limits only as a damaged one. A review
 * goes inside its game, so that it follows it to whatever file and id. The first release passes over it there.
 */
const asGame = (id: string, record: unknown, review?: Review): Item =>
  excessOf(record)
    ? asSetAside(id, record)
    : { list: 'games', json: asciiJson(review ? Object.assign({}, record, { review }) : record) };

/** Everything there is, a few at a time. Games that storage has refused come first, so that they always get out. */
async function* everything(onProgress?: Progress): AsyncGenerator<Item[]> {
  await writesDone();
  const held = new Map(unsaved.peek().map(({ record }) => [record.id, record]));
  yield [...held].map(([id, record]) => asGame(id, record));
  // Storage that takes no writes may never answer.
  const waitFor = <Result>(reading: Promise<Result>): Promise<Result> => (held.size > 0 ? inTime(reading) : reading);
  const [total, isAnyReviewed] = await waitFor(Promise.all([countRecords(), hasReviews()]));
  let done = 0;
  for await (const page of pagesOf((after) => waitFor(pageOfRecords(after)))) {
    const games = page.filter(([id]) => !held.has(id));
    const reviews = isAnyReviewed ? await waitFor(storedReviews(games.map(([id]) => id))) : [];
    yield games.map(([id, record], index) => asGame(id, record, reviews.at(index)));
    done += page.length;
    if (done < total) onProgress?.(done, total);
  }
  for await (const page of pagesOf((after) => waitFor(pageSetAside(after))))
    yield page.map(([name, record]) => asSetAside(name, record));
  yield (await waitFor(storedTries())).map((tried) => ({ list: 'tries', json: asciiJson(tried) }));
}

/** The files of a backup. Each is made when it is asked for, so that memory holds only one. */
export async function* exportBackup(onProgress?: Progress, partBytes = PART_BYTES): AsyncGenerator<Part> {
  const now = new Date();
  const tally = { number: 0, games: 0, whole: true };
  const nothing = (): Record<Item['list'], string[]> & { bytes: number } => ({
    games: [],
    setAside: [],
    tries: [],
    bytes: 0,
  });
  let filling = nothing();

  const closePart = (last: boolean): Part => {
    const { games, setAside, tries } = filling;
    filling = nothing();
    tally.games += games.length;
    const number = ++tally.number;
    const part = last && number === 1 ? undefined : { number, last };
    const chosen = { ...settings.peek(), setups: readSetups() };
    const text = makeBackup({ exportedAt: now.toISOString(), part, settings: chosen }, games, setAside, tries);
    return { ...tally, last, name: `nibble-${dateOf(now)}${part ? `-part-${number}` : ''}`, content: new Blob([text]) };
  };

  try {
    for await (const items of everything(onProgress))
      for (const { list, json } of items) {
        if (filling.bytes > 0 && filling.bytes + json.length > partBytes) yield closePart(false);
        filling[list].push(json);
        filling.bytes += json.length;
      }
  } catch {
    tally.whole = false;
  }
  yield closePart(true);
}
