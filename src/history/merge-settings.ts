import * as v from 'valibot';
import { readSettings } from '../storage/settings';
import { readSetups } from '../storage/setups';

type Fields = Record<string, unknown>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const fieldsOf = (data: unknown): Fields => v.parse(v.fallback(v.record(v.string(), v.unknown()), {}), data);

/** Those of `theirs` that are not set here, or are still as an earlier backup left them. */
const unchosen = (theirs: Fields, here: Fields, imported: Fields): Fields =>
  Object.fromEntries(
    Object.entries(theirs).filter(([name]) => here[name] === undefined || isSame(here[name], imported[name])),
  );

/**
 * The stored settings, with those of a backup that have not been chosen here. A backup lists every setting, so one at
 * its default is no choice. `imported` notes what backups have brought, to tell that from a choice made here.
 */
export function mergeSettings(stored: object, backup: unknown): object {
  const usual: Fields = readSettings({});
  const here = fieldsOf(stored);
  const imported = fieldsOf(here.imported);
  const { aids, setups, lessonsOffered, ...plain } = readSettings(backup);
  const unusual = Object.fromEntries(Object.entries(plain).filter(([name, value]) => !isSame(value, usual[name])));
  const taken = unchosen(unusual, here, imported);
  const [merged, noted] = [here, imported].map((fields) => ({ ...fields, ...taken }));
  for (const [table, theirs] of Object.entries({ aids, setups: readSetups(setups) })) {
    const entries = unchosen(theirs, fieldsOf(here[table]), fieldsOf(imported[table]));
    for (const fields of [merged, noted]) fields[table] = { ...fieldsOf(fields[table]), ...entries };
  }
  const lessons = new Set([...readSettings(stored).lessonsOffered, ...lessonsOffered]);
  return { ...merged, lessonsOffered: [...lessons], imported: noted };
}
