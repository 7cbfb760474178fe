import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/test';

const run = (cwd: string, program: string, ...values: string[]) =>
  execFileSync(program, values, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Each gives what `npm install` is asked for. They work on a copy, since both build the app anew. */
const SOURCES = {
  'npm pack': (copy: string) => {
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    return join(copy, run(copy, 'npm', 'pack').split('\n').at(-1)!);
  },
  'a git URL': (copy: string) => {
    run(copy, 'git', 'init');
    run(copy, 'git', 'add', '.');
    run(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Copy');
    return `git+${pathToFileURL(copy)}`;
  },
};

for (const [source, prepare] of Object.entries(SOURCES))
  test(`installed from ${source}, the nibble command serves the app`, async ({ phone }) => {
    const [copy, elsewhere] = ['copy', 'user'].map((name) => mkdtempSync(join(tmpdir(), `nibble-${name}-`)));
    const isSource = (path: string) => !/^(node_modules|dist|dist-cli|test|test-results|\.git)$/.test(path);
    cpSync('.', copy, { recursive: true, filter: isSource });
    writeFileSync(join(elsewhere, 'package.json'), '{}');
    run(elsewhere, 'npm', 'install', '--no-audit', '--no-fund', prepare(copy));
    rmSync(copy, { recursive: true });

    const command = join(elsewhere, 'node_modules/.bin/nibble');
    const server = spawn(command, ['--port', '0'], { cwd: tmpdir() });
    try {
      const [url, port] = /http:\S+:(\d+)\//.exec(String(await once(server.stdout, 'data')))!;
      await phone.page.goto(url);
      await expect(phone.page.getByText('Ready offline')).toBeVisible();
      for (const [given, cause] of [
        [port, 'is in use'],
        ['eighty', 'not “eighty”'],
      ])
        expect(spawnSync(command, ['--port', given], { encoding: 'utf8' })).toMatchObject({
          status: 1,
          stderr: expect.stringContaining(cause),
        });
    } finally {
      server.kill();
      rmSync(elsewhere, { recursive: true });
    }
  });
