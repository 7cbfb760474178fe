import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/server';

const folder = mkdtempSync(join(tmpdir(), 'nibble-server-'));
mkdirSync(join(folder, 'site'));
writeFileSync(join(folder, 'site/index.html'), 'home');
writeFileSync(join(folder, 'site/sw.js'), 'worker');
writeFileSync(join(folder, 'private.txt'), 'private');
const server = await serve(join(folder, 'site'), 0);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['/?from=icon', 200, 'home', 'text/html; charset=utf-8'],
  ['/sw.js', 200, 'worker', 'text/javascript; charset=utf-8'],
  ['/missing.js', 404, 'Not found', null],
  ['/..%2fprivate.txt', 404, 'Not found', null],
  ['/%', 404, 'Not found', null],
])('%s', async (path, ...expected) => {
  const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  expect([response.status, await response.text(), response.headers.get('content-type')]).toEqual(expected);
});
