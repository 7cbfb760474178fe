// The release's rules and brains, to measure against. A brain is given the views of its own build.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertReleaseIsHere, RELEASE } from '../browser/support/release';

/** The release's source, which is taken from git's history and kept in the system's temporary folder. */
function releaseSource() {
  const folder = join(tmpdir(), `nibble-source-${RELEASE}`);
  if (existsSync(folder)) return folder;
  assertReleaseIsHere();
  const fresh = mkdtempSync(`${folder}-`);
  try {
    execFileSync('tar', ['-x', '-C', fresh], {
      input: execFileSync('git', ['archive', RELEASE, 'src', 'package.json'], { maxBuffer: Infinity }),
    });
    // Another run may have finished first.
    if (!existsSync(folder)) renameSync(fresh, folder);
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
  return folder;
}

/** One of the release's public modules, such as `games/catalog`. */
export const releaseModule = <Module>(path: string): Promise<Module> =>
  import(pathToFileURL(join(releaseSource(), 'src', `${path}.ts`)).href);

export const releaseCatalog = () => releaseModule<typeof import('../../src/games/catalog')>('games/catalog');
