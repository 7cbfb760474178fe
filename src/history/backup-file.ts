import * as v from 'valibot';
import { grouped } from '../engine/words';
import { jsonOf } from '../storage/limits';
import { FORMAT, isFromNewerRelease, type Read, refused } from '../storage/record';

/** The first release wrote one file however long the history, up to the longest text that Chromium can hold. */
export const LARGEST_BACKUP = 512 * 1024 * 1024;
const OPENING_BYTES = 4096;

const BackupSchema = v.object({
  app: v.literal('nibble'),
  format: v.literal(FORMAT),
  exportedAt: v.fallback(v.string(), ''),
  /** Where a backup is in several files: which one this is, from 1. */
  part: v.optional(v.object({ number: v.number(), last: v.boolean() })),
  settings: v.optional(v.unknown()),
  /** Each is checked on its own, so that one bad game does not keep the rest out. */
  games: v.array(v.unknown()),
  setAside: v.optional(v.record(v.string(), v.unknown()), {}),
  /** At puzzles. Whatever is wrong with them, the games come in. */
  tries: v.optional(v.unknown()),
});

export type Backup = v.InferOutput<typeof BackupSchema>;
export type Heading = Pick<Backup, 'exportedAt' | 'part' | 'settings'>;

/** JSON in plain ASCII, which reads the same in whatever encoding an editor saves it. */
export const asciiJson = (data: unknown): string =>
  jsonOf(data).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const namedJson = (name: string, data: unknown): string => `${asciiJson(name)}:${asciiJson(data)}`;

/** One game to a line. `games` and `tries` come from `asciiJson`, and `setAside` from `namedJson`. */
export const makeBackup = (
  heading: Heading,
  games: readonly string[],
  setAside: readonly string[] = [],
  tries: readonly string[] = [],
): string =>
  [
    `${asciiJson({ app: 'nibble', format: FORMAT, ...heading }).slice(0, -1)},`,
    `"setAside":{${setAside.join(',\n')}},`,
    ...(tries.length > 0 ? [`"tries":[${tries.join(',\n')}],`] : []),
    '"games":[',
    games.join(',\n'),
    ']}\n',
  ].join('\n');

/** UTF-8, or what a byte-order mark says. Bytes that do not decode become U+FFFD. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The line of the first byte that did not decode. The first release wrote a name's own U+FFFD unescaped. */
async function undecodedLine(file: Blob, text: string): Promise<number | undefined> {
  const first = text.indexOf('\ufffd');
  if (first < 0) return undefined;
  const bytes = await file.arrayBuffer();
  try {
    return void new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return text.slice(0, first).split('\n').length;
  }
}

const FOREIGN = refused('That file is not a Nibble backup.');
const SAVE_AGAIN = 'Import the file as Nibble wrote it, or save it again as UTF-8.';

/** What is wrong with a file, as far as its first bytes tell. */
function refusalByOpening(opening: string): Read<never> | undefined {
  if (/^(PK\p{Cc}{2}|\p{Cc}\ufffd\p{Cc}|7z\ufffd|Rar!)/u.test(opening))
    return refused('That file is zipped. Unzip it, and import what is inside.');
  if (!/^[\s\0]*(\{|$)/.test(opening))
    return /\{\s*"app":\s*"nibble"/.test(opening)
      ? refused('That backup has other text round it. Take away whatever is outside its { and }.')
      : FOREIGN;
  if (/\0"\0/.test(opening))
    return refused(`That file’s text cannot be decoded: it looks like UTF-16 with no byte-order mark. ${SAVE_AGAIN}`);
  return undefined;
}

function parseBackup(text: string): Read<Backup> {
  if (text === '') return refused('That file is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const startedAsOne = /\{\s*"(app|format|exportedAt|part|settings|setAside|games)"/.test(text.slice(0, 200));
    return startedAsOne ? refused('That backup is cut off or damaged: it is not complete JSON.') : FOREIGN;
  }
  if (!v.is(v.pick(BackupSchema, ['app']), data)) return FOREIGN;
  if (isFromNewerRelease(data))
    return refused('That backup is from a newer release of Nibble. Update the app, and import it again.');
  const parsed = v.safeParse(BackupSchema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return refused(`That backup is damaged: its “${v.getDotPath(parsed.issues[0])}” is missing or wrong.`);
}

/** Rejects if the browser cannot read the file at all. */
export async function readBackup(file: Blob): Promise<Read<Backup>> {
  const refusal = refusalByOpening(await textOf(file.slice(0, OPENING_BYTES)));
  if (refusal) return refusal;
  if (file.size > LARGEST_BACKUP) return refused('That file is over 512 MB, which is more than a backup can be.');
  const text = await textOf(file);
  const read = parseBackup(text.trim());
  const line = read.ok ? await undecodedLine(file, text) : undefined;
  if (line === undefined) return read;
  return refused(
    `That file’s text cannot be decoded: line ${grouped(line)} is not UTF-8, and may be Windows-1252. ${SAVE_AGAIN}`,
  );
}
