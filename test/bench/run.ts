// `npm run bench -- bisley lan` runs the benchmarks whose file names hold those words; with no word, all of them.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const words = process.argv.slice(2);
const folder = new URL('.', import.meta.url);
const all = readdirSync(folder).filter((name) => name.endsWith('.bench.ts'));
const chosen = all.filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
if (chosen.length === 0) throw new Error(`No benchmark is named ${words.join(' or ')}. There are: ${all.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n## ${name.replace('.bench.ts', '')}`);
  const file = fileURLToPath(new URL(name, folder));
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
