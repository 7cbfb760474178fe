// `npm run bench -- bisley lan` runs, for each word, the benchmark of that name or else those whose names hold it.
// With no word it runs them all.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const words = process.argv.slice(2);
const folder = new URL('.', import.meta.url);
const all = readdirSync(folder).filter((name) => name.endsWith('.bench.ts'));
const parts = words.filter((word) => !all.includes(`${word}.bench.ts`));
const isAsked = (name: string) =>
  words.includes(name.replace('.bench.ts', '')) || parts.some((part) => name.includes(part));
const chosen = words.length === 0 ? all : all.filter(isAsked);
if (chosen.length === 0) throw new Error(`No benchmark is named ${words.join(' or ')}. There are: ${all.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n## ${name.replace('.bench.ts', '')}`);
  const file = fileURLToPath(new URL(name, folder));
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
