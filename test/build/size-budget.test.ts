import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkSizes } from '../../src/build/size-budget';

function built(homeBytes: number, lazyBytes: number) {
  const folder = mkdtempSync(join(tmpdir(), 'nibble-size-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), '<script src="./home.js"></script>');
  writeFileSync(join(folder, 'sw.js'), '[{url:"home.js"},{url:"lazy.js"}]');
  writeFileSync(join(folder, 'home.js'), randomBytes(homeBytes));
  writeFileSync(join(folder, 'lazy.js'), randomBytes(lazyBytes));
  return folder;
}

test('the build fails when home or the precache outgrows its budget', () => {
  expect(checkSizes(built(49_000, 450_000))).toHaveLength(2);
  expect(() => checkSizes(built(51_000, 1))).toThrow(/home: 51\.\d kB/);
  expect(() => checkSizes(built(49_000, 452_000))).toThrow(/precache: 501\.\d kB/);
});
