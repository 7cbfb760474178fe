import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The commit that players have installed. */
export const RELEASE = 'f8d2f2b';

const lockedIn = (folder: string): Record<string, { version: string }> =>
  JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;

/** With any package at another version, the build would not be the one that was released. */
function hasPackagesOf(folder: string) {
  const ours = lockedIn('.');
  return Object.entries(lockedIn(folder)).every(([path, { version }]) => !path || ours[path]?.version === version);
}

export function assertReleaseIsHere() {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status !== 0)
    throw new Error(
      `The release, commit ${RELEASE}, is not in this copy. Use a git clone; in a shallow one, run “git fetch --unshallow”.`,
    );
}

function build(source: string) {
  const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: source, stdio: 'pipe' });
  execFileSync('git', ['archive', '--output', join(source, 'source.tar'), RELEASE]);
  run('tar', '-xf', 'source.tar');
  if (hasPackagesOf(source)) symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  else run('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund');
  run('npm', 'run', 'build');
}

/** The folder of the release's build, which is made from git's history and kept in the system's temporary folder. */
export function releaseDist() {
  const dist = join(tmpdir(), `nibble-release-${RELEASE}`);
  if (existsSync(dist)) return dist;
  assertReleaseIsHere();
  const source = mkdtempSync(`${dist}-source-`);
  try {
    build(source);
    // Another run may have finished first.
    if (!existsSync(dist)) renameSync(join(source, 'dist'), dist);
  } finally {
    rmSync(source, { recursive: true });
  }
  return dist;
}
