// `NIBBLE_PARTS=light,memory` runs only those parts.
import { DIFFICULTIES } from '../../src/engine/brain';
import { seededRandom } from '../../src/engine/random';
import { rules, type State } from '../../src/games/solohex/rules';
import { afterPlay, forwardPlays } from '../../src/games/solohex/bot/plays';
import { spell } from '../../src/games/solohex/solver/load';
import { QUICK_NODES, search } from '../../src/games/solohex/solver/search';
import { withStockKnown } from '../../src/games/solohex/state';
import { PONDER_NODES, searches } from '../../src/games/solohex/solver/searches';
import { follow, hint } from '../games/solohex/follow';
import { EVERY_OPTION, isWin, type Options } from '../games/solohex/positions';
import { lostPosition, unprunedVerdict } from '../games/solohex/unpruned';
import { after } from '../support/play';
import { bundledScript } from './bundled-script';
import { cpuTimed, figure, percentile, target } from './measure';

const bundled: typeof import('./solohex-light') = new Function(
  `${await bundledScript('test/bench/solohex-light.ts', 'light')}; return light;`,
)();
/** Of the light's 10 s, what is left after the wait for the position to stand, and the start of a worker. */
const SEARCH_MS = 9500;

const deals = (count: number, options: Options) =>
  Array.from({ length: count }, (_, index) => rules.start({ deal: index + 1, options }));
const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;
const tally = <T>(values: readonly T[], wanted: T) => values.filter((value) => value === wanted).length;

function spread(samples: readonly number[], digits: number) {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const [median, high, most] = [0.5, 0.95, 1].map((part) => percentile(samples, part).toFixed(digits));
  return `median ${median}, mean ${mean.toFixed(digits)}, 95th ${high}, most ${most}`;
}

function timedEach<From, To>(inputs: readonly From[], work: (input: From) => To) {
  const runs = inputs.map((input) => cpuTimed(() => work(input)));
  return {
    results: runs.map(({ result }) => result),
    time: `ms ${spread(
      runs.map(({ ms }) => ms),
      2,
    )}`,
  };
}

function memory() {
  const used = () => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const { nodes } = search(rules.start({ deal: 104, options: { draw: 3 } }), PONDER_NODES);
  const megabytes = (used() - before) / 1e6;
  target('a search takes at most 64 MB', `${megabytes.toFixed(1)} MB after ${nodes} nodes`, megabytes <= 64);
}

function solver(options: Options) {
  const starts = deals(1000, options);
  const { results, time } = timedEach(starts, (start) => search(start, QUICK_NODES));
  const verdicts = results.map(({ verdict }) => verdict);
  const decided = 1000 - tally(verdicts, 'unknown');
  target(
    `95% of deals 1–1,000 decided within the app’s ${QUICK_NODES.toLocaleString('en')} nodes`,
    share(decided, 1000),
    decided >= 950,
  );
  figure('winnable, impossible', `${tally(verdicts, 'solved')}, ${tally(verdicts, 'impossible')}`);
  figure(
    'nodes',
    spread(
      results.map(({ nodes }) => nodes),
      0,
    ),
  );
  figure('time', time);
  const solved = starts.flatMap((start, index) => (verdicts[index] === 'solved' ? [{ start, ...results[index] }] : []));
  const replayed = solved.filter(({ start, path }) => isWin(after(rules, start, ...spell(start, path)))).length;
  target('every solution wins on the rules', share(replayed, solved.length), replayed === solved.length);
}

function againstUnpruned(options: Options) {
  const random = seededRandom(9);
  const verdicts = Array.from({ length: 48 }, (_, index) =>
    unprunedVerdict(lostPosition(random, options, index % 4), 1500),
  );
  const measured = `${tally(verdicts, 'solved')} won, ${tally(verdicts, 'impossible')} exhausted, ${tally(verdicts, 'unknown')} cut off`;
  target('an unpruned search wins no small position called impossible', measured, !verdicts.includes('solved'));
}

/** Every fifth position of a game in which the nearest play is always made. */
function midGames(start: State) {
  const states = [withStockKnown(start)];
  for (const state of states) {
    const [play] = forwardPlays(state.view);
    if (play) states.push(afterPlay(state, play));
  }
  return states.filter((_, index) => index % 5 === 4);
}

function coach(options: Options) {
  const light = timedEach(deals(100, options).flatMap(midGames), searches.verdict);
  const known = light.results.length - tally(light.results, 'unknown');
  figure('verdict in mid-game', `${share(known, light.results.length)} decided; ${light.time}`);

  const winnable = deals(40, options).filter((start) => searches.verdict(start) === 'solved');
  const peeks = timedEach(winnable, searches.peek);
  figure(
    'peek',
    `finds a win in ${share(peeks.results.filter(({ move }) => move).length, winnable.length)}; ${peeks.time}`,
  );
  const shown = timedEach(winnable, searches.demonstrate);
  const lengths = shown.results.flatMap((solution) => (solution.verdict === 'solved' ? [solution.moves.length] : []));
  figure('demonstrate', `moves ${spread(lengths, 0)}; ${shown.time}`);

  const times: number[] = [];
  const timedHint = (state: State) => {
    const { result, ms } = cpuTimed(() => hint(state));
    times.push(ms);
    return result;
  };
  const won = winnable.filter((start) => isWin(follow(start, timedHint, ['safeFoundations']).state));
  figure('advise', `wins ${share(won.length, winnable.length)}; ms a hint ${spread(times, 2)}`);

  const setups = Array.from({ length: 500 }, (_, index) => ({ deal: index + 1, options }));
  const grades = timedEach(setups, searches.grade);
  figure(
    'grade of deals 1–500',
    `${DIFFICULTIES.map((grade) => `${grade} ${tally(grades.results, grade)}`).join(', ')}; ${grades.time}`,
  );
}

const isMissed = ({ verdict, ms }: ReturnType<typeof bundled.lightAt>) => verdict === 'unknown' || ms > SEARCH_MS;

function light(options: Options) {
  if (options.draw === 1) return figure('left out', 'with draw 1 the quick search all but always tells');
  const count = options.stacks === 'runs' ? 300 : 100;
  const looks = deals(count, options).flatMap((start, index) =>
    bundled
      .followed(start)
      .filter((_, move) => (move + index) % 10 === 0)
      .map((state) => ({ deal: index + 1, ...bundled.lightAt(state, cpuTimed) })),
  );
  const deep = looks.filter((look) => look.deep);
  const missed = looks.filter(isMissed);
  figure(`every tenth position of a follower of hints in deals 1–${count}`, `${looks.length}`);
  figure('decided by the quick search', share(looks.length - deep.length, looks.length));
  target(
    `99.5% decided within the app’s ${PONDER_NODES.toLocaleString('en')} nodes and 10 s`,
    `${share(looks.length - missed.length, looks.length)}; left in deals [${[...new Set(missed.map(({ deal }) => deal))]}]`,
    missed.length <= 0.005 * looks.length,
  );
  const belied = looks.filter(
    ({ deal, verdict }, index) =>
      verdict === 'solved' &&
      looks.slice(0, index).some((earlier) => earlier.deal === deal && earlier.verdict === 'impossible'),
  );
  target('no position is won after one that was called lost', `${belied.length} are`, belied.length === 0);

  const starts = deals(1000, options).map((start) => bundled.lightAt(start, cpuTimed));
  figure('starts of deals 1–1,000 decided', share(1000 - starts.filter(isMissed).length, 1000));
  const searched = [...deep, ...starts.filter((look) => look.deep)];
  const verdicts = searched.map(({ verdict }) => verdict);
  const times = searched.map(({ ms }) => ms);
  figure(
    'deep searches',
    `${tally(verdicts, 'solved')} won, ${tally(verdicts, 'impossible')} lost, ${tally(verdicts, 'unknown')} given up; ms ${spread(times, 0)}`,
  );
  const wins = searched.flatMap(({ state, deep }) =>
    deep?.verdict === 'solved' ? isWin(after(rules, state, ...deep.moves)) : [],
  );
  target('every deep solution wins on the rules', `${tally(wins, true)} of ${wins.length}`, !wins.includes(false));
}

const isChosen = ({ name }: { name: string }) => process.env.NIBBLE_PARTS?.split(',').includes(name) ?? true;
if (![memory, solver, coach, light, againstUnpruned].some(isChosen)) throw new Error('NIBBLE_PARTS names no part.');
if (isChosen(memory)) memory();
for (const measure of [solver, coach, light, againstUnpruned].filter(isChosen))
  for (const options of EVERY_OPTION) {
    console.log(`\n${measure.name}: draw ${options.draw}, ${options.stacks}`);
    measure(options);
  }
