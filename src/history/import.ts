import { counted, grouped, quoted } from '../engine/words';
import { readLine, summarise } from '../host/line';
import { transact } from '../storage/database';
import { currentSummaries, type Entry, putAside, putCurrent } from '../storage/games';
import { isTooDeep, tooDeep } from '../storage/limits';
import { mergeTries } from '../storage/puzzles';
import type { Read, SavedGame } from '../storage/record';
import { readReview, type Review } from '../storage/review-record';
import { mergeReview } from '../storage/reviews';
import { rewriteSettings } from '../storage/settings';
import { type Backup, type Heading, readBackup } from './backup-file';
import { mergeGame } from './merge-game';
import { mergeSettings } from './merge-settings';

export interface Imported {
  added: number;
  /** Games that were here, and that the backup had played further. */
  advanced: number;
  known: number;
  /** Games that could not come in. */
  refused: number;
  /** Tries at puzzles that were new here. */
  tries: number;
  /** Files that were read as backups. */
  files: number;
  /** A sentence for each file or game that could not come in. */
  readonly problems: string[];
  /** Of a backup in several files, the first that was not among these. */
  missingPart?: number;
}

export interface Progress {
  /** From 1. */
  readonly file: number;
  /** Of that file's games. */
  readonly done: number;
  readonly total: number;
}

type Unfinished = Pick<SavedGame, 'game' | 'id' | 'updatedAt'>;

/** What the import of one file adds to, and reports to. */
interface Run {
  readonly imported: Imported;
  /** By id, the games that came in and are unfinished here. */
  readonly unfinished: Map<string, Unfinished>;
  complain(problem: string): void;
  progress(done: number, total: number): void;
}

/** A transaction ends at either of these. The page is free between two of them. */
const BATCH = { games: 100, moves: 50_000 };

/** A file of the usual size holds less than half as many. */
export const MOST_TRIES = 1_000_000;

interface Arrival extends Entry {
  readonly review?: Review;
}

const store = (entries: readonly Arrival[], { imported, unfinished }: Run): Promise<void> =>
  transact(async (records) => {
    for (const entry of entries) {
      const { game, updatedAt } = entry.record;
      const { outcome, id, isOver } = await mergeGame(records, entry);
      if (entry.review) await mergeReview(records, id, entry.review);
      imported[outcome]++;
      if (isOver) unfinished.delete(id);
      else unfinished.set(id, { game, id, updatedAt });
    }
  });

/** A review that cannot be read is left out, since it can be made again. */
function reviewOf(games: readonly unknown[], index: number, run: Run): Review | undefined {
  const { review } = games[index] as { review?: unknown };
  const read = review === undefined ? undefined : readReview(review);
  if (read?.ok === false) run.complain(`Game ${grouped(index + 1)} comes without its review. ${read.reason}`);
  return read?.ok ? read.value : undefined;
}

async function importGames(games: readonly unknown[], run: Run): Promise<void> {
  for (let done = 0; done < games.length;) {
    const entries: Arrival[] = [];
    const end = Math.min(done + BATCH.games, games.length);
    for (let moves = 0; done < end && moves < BATCH.moves; done++) {
      const read = await readLine(games[done]);
      if (read.ok) {
        entries.push({ record: read.value.record, summary: summarise(read.value), review: reviewOf(games, done, run) });
        moves += read.value.record.moves.length;
      } else {
        run.imported.refused++;
        run.complain(`Game ${grouped(done + 1)}: ${read.reason}`);
      }
    }
    await store(entries, run);
    run.progress(done, games.length);
  }
}

const importSetAside = (records: Backup['setAside'], run: Run): Promise<void> =>
  transact((kept) => {
    for (const [name, record] of Object.entries(records))
      if (isTooDeep(record)) run.complain(tooDeep(`The damaged record ${quoted(name)}`));
      else putAside(kept, name, record);
  });

async function importTries(tries: unknown, run: Run): Promise<void> {
  if (tries === undefined) return;
  if (!Array.isArray(tries)) return run.complain('The puzzle results are left out: “tries” is not a list.');
  if (tries.length > MOST_TRIES)
    return run.complain(
      `The puzzle results are left out: there are ${grouped(tries.length)}, and the limit is ${grouped(MOST_TRIES)}.`,
    );
  const { added, refused } = await mergeTries(tries);
  run.imported.tries += added;
  if (refused.length > 0) run.complain(`${counted(refused.length, 'puzzle result')} could not be read. ${refused[0]}`);
}

const unreadable = (): Read<never> => ({
  ok: false,
  reason: 'That file cannot be opened. It may have been moved, or not yet be downloaded to this device.',
});

/** Only the heading outlives the call, so that memory holds one file at a time. */
async function importFile(file: File, run: Run): Promise<Heading | undefined> {
  const read = await readBackup(file).catch(unreadable);
  if (!read.ok) return void run.complain(read.reason);
  const { games, setAside, tries, settings, exportedAt, part } = read.value;
  run.imported.files++;
  await importGames(games, run);
  await importSetAside(setAside, run);
  await importTries(tries, run);
  await rewriteSettings((stored) => mergeSettings(stored, settings));
  return { exportedAt, part };
}

function missingPart(headings: readonly Heading[]): number | undefined {
  const has = (number: number, exportedAt: string): boolean =>
    headings.some((other) => other.exportedAt === exportedAt && other.part?.number === number);
  const needed = headings.flatMap(({ exportedAt, part }) =>
    part ? [1, ...(part.last ? [] : [part.number + 1])].filter((number) => !has(number, exportedAt)) : [],
  );
  return needed.length > 0 ? Math.min(...needed) : undefined;
}

/** The latest of each kind becomes its current play, where there is none. */
async function offerToResume(games: readonly Unfinished[]): Promise<void> {
  const latest = new Map(games.toSorted((a, b) => a.updatedAt - b.updatedAt).map((one) => [one.game, one]));
  for (const { game } of await currentSummaries()) latest.delete(game);
  await transact((records) => latest.forEach((one) => putCurrent(records, one)));
}

/** Rejects only if storage fails. What came in before that stays, and a second import brings the rest. */
export async function importBackup(files: readonly File[], onProgress?: (at: Progress) => void): Promise<Imported> {
  const imported: Imported = { added: 0, advanced: 0, known: 0, refused: 0, tries: 0, files: 0, problems: [] };
  const unfinished = new Map<string, Unfinished>();
  const headings: Heading[] = [];
  for (const [index, file] of files.entries()) {
    const heading = await importFile(file, {
      imported,
      unfinished,
      complain: (problem) => imported.problems.push(files.length > 1 ? `${file.name}: ${problem}` : problem),
      progress: (done, total) => onProgress?.({ file: index + 1, done, total }),
    });
    if (heading) headings.push(heading);
  }
  if (unfinished.size > 0) await offerToResume([...unfinished.values()]);
  return { ...imported, missingPart: missingPart(headings) };
}
