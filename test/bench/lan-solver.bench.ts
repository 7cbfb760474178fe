import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SUITED_DECK } from '../../src/cards/hexadec';
import { pick, seededRandom, shuffled } from '../../src/engine/random';
import { STRAINS } from '../../src/games/lan/auction';
import { bestTricks, type Ending } from '../../src/games/lan/double-dummy';
import { dealOut } from '../games/lan/minimax';
import { cpuTimed, figure, percentile, referenceFile, target } from './measure';

const ROUNDS = 3;
const WHOLE_DEALS = 20;

/** Builds DDS's timer in the folder; undefined, with a notice, without gcc and libdds-dev. */
function buildDds(source: string, folder: string) {
  const program = join(folder, 'dds-time');
  try {
    execFileSync('gcc', ['-O2', '-o', program, source, '-ldds'], { stdio: 'ignore' });
    return program;
  } catch {
    console.log('skipped DDS, which needs gcc and libdds-dev');
    return undefined;
  }
}

/** Takes turns with DDS, and keeps the best round of each. Both are timed by the clock, as DDS's timer is. */
function raceDds(program: string, input: string, endings: readonly Ending[]) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const dds = Number(execFileSync(program, { input, encoding: 'utf8' }).trim().split('\n').at(-1));
    const start = performance.now();
    endings.forEach(bestTricks);
    return { dds, ours: performance.now() - start };
  });
  const [dds, ours] = [Math.min(...rounds.map(({ dds }) => dds)), Math.min(...rounds.map(({ ours }) => ours))];
  const measured = `${(ours / dds).toFixed(2)} times (${ours.toFixed(0)} ms against ${dds.toFixed(0)} ms)`;
  target('time, at most 5 times that of DDS', measured, ours <= 5 * dds);
}

const data = referenceFile('data/double-dummy.jsonl');
const timer = referenceFile('tools/dds-time.c');
const buffersBefore = process.memoryUsage().arrayBuffers;

if (data) {
  const input = readFileSync(data, 'utf8');
  const endings: (Ending & { tricks: number })[] = input
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const runs = endings.map((ending) => ({ ...ending, ...cpuTimed(() => bestTricks(ending)) }));
  const agreed = runs.filter(({ result, tricks }) => result === tricks).length;
  target('endings that agree with DDS, all', `${agreed} of ${runs.length}`, agreed === runs.length);
  for (let size = 10; size <= 13; size++) {
    const times = runs.filter(({ hands }) => hands[0].length === size).map(({ ms }) => ms);
    figure(`${size} cards a hand`, `mean ${(times.reduce((sum, ms) => sum + ms) / times.length).toFixed(1)} ms`);
  }
  const folder = mkdtempSync(join(tmpdir(), 'nibble-dds-'));
  try {
    const program = timer && buildDds(timer, folder);
    if (program) raceDds(program, input, endings);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const random = seededRandom(16);
const times = Array.from({ length: WHOLE_DEALS }, () => {
  const deal = { hands: dealOut(shuffled(SUITED_DECK, random), 16), strain: pick(STRAINS, random), leader: 0 };
  return cpuTimed(() => bestTricks(deal)).ms;
});
const [median, worst] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
figure(`16 cards a hand, ${WHOLE_DEALS} deals`, `median ${median} ms, worst ${worst} ms`);
const megabytes = (process.memoryUsage().arrayBuffers - buffersBefore) / 1e6;
target('memory, at most 64 MB', `${megabytes.toFixed(1)} MB`, megabytes <= 64);
