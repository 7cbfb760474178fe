import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SUITED_DECK } from '../../src/cards/hexadec';
import { pick, seededRandom, shuffled } from '../../src/engine/random';
import { sum } from '../../src/engine/sum';
import { STRAINS } from '../../src/games/lan/auction';
import { bestTricks, type Ending } from '../../src/games/lan/double-dummy';
import { dealOut } from '../games/lan/minimax';
import { cpuTimed, figure, percentile, referenceFile, target } from './measure';
import { releaseModule } from './release-brains';

const ROUNDS = 2;
const WHOLE_DEALS = 50;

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

/** A program's processor time, which the shell's `times` prints last. */
function programMs(program: string, input: string) {
  const output = execFileSync('sh', ['-c', '"$0" && times', program], { input, encoding: 'utf8' });
  const spent = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return 1000 * sum(spent.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
}

/** Takes turns with DDS, and keeps the best round of each. DDS's start-up is left out. */
function raceDds(program: string, input: string) {
  const deals = parsed(input);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    dds: programMs(program, input) - programMs(program, ''),
    ours: cpuTimed(() => deals.forEach(bestTricks)).ms,
  }));
  const [dds, ours] = [Math.min(...rounds.map(({ dds }) => dds)), Math.min(...rounds.map(({ ours }) => ours))];
  const measured = `${(ours / dds).toFixed(2)} times (${ours.toFixed(0)} ms against ${dds.toFixed(0)} ms)`;
  target('time for the tournament deals, at most that of DDS', measured, ours <= dds);
}

const parsed = (input: string): (Ending & { tricks: number })[] =>
  input
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function checkAgainst(label: string, file: string) {
  const endings = parsed(readFileSync(file, 'utf8'));
  const agreed = endings.filter((ending) => bestTricks(ending) === ending.tricks).length;
  target(`${label} that agree with DDS, all`, `${agreed} of ${endings.length}`, agreed === endings.length);
}

// The release takes all its memory at its first search, which is made before the count starts.
const release = await releaseModule<{ bestTricks: typeof bestTricks }>('games/lan/double-dummy');
release.bestTricks({ hands: dealOut(shuffled(SUITED_DECK, seededRandom(12)), 12), strain: 'c', leader: 0 });
globalThis.gc?.();
const buffersBefore = process.memoryUsage().arrayBuffers;

const endings = referenceFile('data/double-dummy.jsonl');
const tournament = referenceFile('data/tournament-deals.jsonl');
const timer = referenceFile('tools/dds-time.c');
if (endings) checkAgainst('endings', endings);
if (tournament) checkAgainst('tournament deals', tournament);
if (tournament && timer) {
  const folder = mkdtempSync(join(tmpdir(), 'nibble-dds-'));
  try {
    const program = buildDds(timer, folder);
    if (program) raceDds(program, readFileSync(tournament, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const random = seededRandom(16);
const runs = Array.from({ length: WHOLE_DEALS }, () => {
  const deal = { hands: dealOut(shuffled(SUITED_DECK, random), 16), strain: pick(STRAINS, random), leader: 0 };
  const [old, ours] = [cpuTimed(() => release.bestTricks(deal)), cpuTimed(() => bestTricks(deal))];
  return { old, ours, bytes: process.memoryUsage().arrayBuffers - buffersBefore };
});
const agreed = runs.filter(({ old, ours }) => old.result === ours.result).length;
target('whole deals that agree with the release, all', `${agreed} of ${WHOLE_DEALS}`, agreed === WHOLE_DEALS);
const [old, ours] = (['old', 'ours'] as const).map((solver) => {
  const seconds = runs.map((run) => run[solver].ms / 1000);
  const [median, worst] = [0.5, 1].map((share) => percentile(seconds, share).toFixed(2));
  figure(`whole deals, ${solver === 'old' ? 'the release' : 'this build'}`, `median ${median} s, worst ${worst} s`);
  return sum(seconds);
});
const measured = `${(ours / old).toFixed(2)} (${ours.toFixed(1)} s against ${old.toFixed(1)} s)`;
target('time for the whole deals, at most a third of the release’s', measured, 3 * ours <= old);
const megabytes = Math.max(...runs.map(({ bytes }) => bytes)) / 1e6;
target('memory, at most 64 MB', `${megabytes.toFixed(1)} MB`, megabytes <= 64);
