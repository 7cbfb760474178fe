import * as v from 'valibot';
import { FORMAT, isFromNewerRelease, type Read } from '../storage/record';

export const LARGEST_BACKUP = 50 * 1024 * 1024;

const BackupSchema = v.object({
  app: v.literal('nibble'),
  format: v.literal(FORMAT),
  settings: v.optional(v.unknown()),
  /** Each is checked on its own, so that one bad game does not keep the rest out. */
  games: v.array(v.unknown()),
  setAside: v.optional(v.record(v.string(), v.unknown()), {}),
});

export type Backup = Pick<v.InferOutput<typeof BackupSchema>, 'settings' | 'games' | 'setAside'>;

/** A damaged record may hold what JSON cannot. */
function asJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return JSON.stringify(String(value));
  }
}

/** One game to a line. */
export const makeBackup = ({ settings, games, setAside }: Backup, exportedAt: Date): string =>
  [
    `{"app":"nibble","format":${FORMAT},"exportedAt":"${exportedAt.toISOString()}",`,
    `"settings":${asJson(settings)},`,
    `"setAside":{${Object.entries(setAside).map(([name, record]) => `${asJson(name)}:${asJson(record)}`)}},`,
    '"games":[',
    games.map(asJson).join(',\n'),
    ']}\n',
  ].join('\n');

/** JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away even with no byte-order mark. */
function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || (first !== 0 && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

const refused = (reason: string): Read<never> => ({ ok: false, reason });
const FOREIGN = refused('That file is not a Nibble backup.');

export async function readBackup(file: Blob): Promise<Read<Backup>> {
  if (file.size > LARGEST_BACKUP) return refused('That file is over 50 MB, which is more than a backup can be.');
  const text = decoded(new Uint8Array(await file.arrayBuffer())).trim();
  if (text === '') return refused('That file is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const startedAsOne = /\{\s*"(app|format|exportedAt|settings|setAside|games)"/.test(text.slice(0, 200));
    return startedAsOne ? refused('That backup is cut off or damaged: it is not complete JSON.') : FOREIGN;
  }
  if (!v.is(v.pick(BackupSchema, ['app']), data)) return FOREIGN;
  if (isFromNewerRelease(data))
    return refused('That backup is from a newer release of Nibble. Update the app, and import it again.');
  const parsed = v.safeParse(BackupSchema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return refused(`That backup is damaged: its “${v.getDotPath(parsed.issues[0])}” is missing or wrong.`);
}
