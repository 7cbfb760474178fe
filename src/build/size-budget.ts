import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In bytes, gzipped. */
const HOME_BUDGET = 50_000;
const PRECACHE_BUDGET = 500_000;

const matchesIn = (file: string, pattern: RegExp): string[] =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, found]) => found);

/** Says how much of its budget a list of files takes, and throws if that is more than all of it. */
function checked(label: string, folder: string, files: readonly string[], budget: number): string {
  const size = [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
  const line = `${label}: ${(size / 1000).toFixed(1)} kB gzipped, of ${budget / 1000} kB allowed`;
  if (files.length === 0 || size > budget) throw new Error(`The size budget is not met. ${line}`);
  return line;
}

/** Home imports nothing lazily, so the page names all that it needs. */
export const checkSizes = (folder: string): string[] => [
  checked(
    'Scripts and styles for home',
    folder,
    matchesIn(join(folder, 'index.html'), /"([^"]+\.(?:js|css))"/g),
    HOME_BUDGET,
  ),
  checked('The precache', folder, matchesIn(join(folder, 'sw.js'), /url"?:\s*"([^"]+)"/g), PRECACHE_BUDGET),
];

export const sizeBudget = (): Plugin => ({
  name: 'size-budget',
  apply: 'build',
  enforce: 'post',
  closeBundle: {
    sequential: true,
    order: 'post',
    handler(error): void {
      const { root, build, logger } = this.environment.config;
      if (!error) logger.info(checkSizes(resolve(root, build.outDir)).join('\n'));
    },
  },
});
