// The judges of Bisley and Solohex, and par. `NIBBLE_PARTS=time,par` runs only those parts, NIBBLE_SCALE multiplies the
// games, and NIBBLE_FIRST is the first deal.
import type { Options } from '../../src/engine/game';
import { seededRandom } from '../../src/engine/random';
import { sum } from '../../src/engine/sum';
import { bundledScript } from './bundled-script';
import type * as Subjects from './judges/patience';
import { type Decision, judged, reportJudge, type Round, type Showing } from './judges/report';
import { cpuTimed, figure, interval95, percentile, target } from './measure';

const script = await bundledScript('test/bench/judges/patience.ts', 'subjects');
const { bisley, solohex, play, redealt } = new Function(`${script}; return subjects;`)() as typeof Subjects;

const SCALE = Number(process.env.NIBBLE_SCALE ?? 1);
const FIRST = Number(process.env.NIBBLE_FIRST ?? 1);
const TOLERANCE = 0.05;
/** How often the hint plays on from each position in doubt. */
const TAKE_OVERS = 2;

interface Trial {
  readonly name: string;
  readonly game: Subjects.Patience;
  /** The deals take these in turn. */
  readonly options: readonly Options[];
  /** How often each player errs, the best last. */
  readonly rates: readonly number[];
  /** The games judged of each player who errs, and of the best. */
  readonly judged: number;
  readonly judgedOfBest: number;
}

const indexes = (count: number) => [...Array(Math.ceil(count * SCALE)).keys()];
const startOf = ({ game, options }: Trial, index: number) =>
  game.rules.start({ deal: FIRST + index, options: options[index % options.length] });
const gameOf = (trial: Trial, index: number, rate: number, resigns?: boolean) =>
  play(trial.game, startOf(trial, index), rate, seededRandom(FIRST + index, 100 * rate), resigns);

/** A move that leaves the game in doubt, and its value. */
type Forecast = { view: unknown; move: string; value: number };

function showingOf(trial: Trial, rate: number, inDoubt: Forecast[]): Showing {
  const { judge, isWorthJudging } = trial.game;
  const rounds: Round[] = [];
  const results = indexes(rate > 0 ? trial.judged : trial.judgedOfBest).map((index) => {
    const { turns, outcome } = gameOf(trial, index, rate, rate > 0);
    const weighty = turns.filter(({ view, move }) => isWorthJudging(view, move));
    const decisions = weighty.map(({ view, move }, turn) => judged(judge, view, move, index * 10_000 + turn, rate > 0));
    rounds.push({ outcome, decisions });
    const doubt = decisions.findIndex(({ first }) => first.played.value > 0.1 && first.played.value < 0.9);
    if (rate > 0 && doubt >= 0) inDoubt.push({ ...weighty[doubt], value: decisions[doubt].first.played.value });
    return outcome;
  });
  return { name: rate > 0 ? `a follower who errs ${100 * rate}%` : 'the hint', rounds, results };
}

/** The hint's own games are seldom in doubt, so it also takes over the first position in doubt of the others' games. */
function reportTakeOvers({ name, game }: Trial, inDoubt: readonly Forecast[]) {
  const surprises = inDoubt.map(({ view, move, value }, index) => {
    const random = seededRandom(index);
    const outcomes = Array.from(
      { length: TAKE_OVERS },
      () => play(game, redealt(view, move, random), 0, random).outcome,
    );
    return sum(outcomes) / TAKE_OVERS - value;
  });
  const { low, high, text } = interval95(surprises);
  const label = `${name}: the hint, taking over at ${(sum(inDoubt.map(({ value }) => value)) / inDoubt.length).toFixed(2)}`;
  target(`${label}, comes within ${TOLERANCE}`, text, low <= TOLERANCE && high >= -TOLERANCE);
}

/** If errors are honest, two seeds' gaps differ by more than twice their joint error about one time in twenty at most. */
function reportErrors(name: string, decisions: readonly Decision[]) {
  const spreads = decisions.flatMap(({ first, second }) =>
    second && first.gap + second.gap > 0 && first.played.error + second.played.error > 0
      ? [Math.abs(first.gap - second.gap) / Math.hypot(first.played.error, second.played.error)]
      : [],
  );
  const wide = spreads.filter((spread) => spread > 2).length;
  const typical = (Math.hypot(...spreads) / Math.sqrt(spreads.length)).toFixed(2);
  const measured = `${wide} of ${spreads.length}; root mean square ${typical}`;
  target(
    `${name}: at most 5% of sampled gaps differ between seeds by 2 errors`,
    measured,
    wide <= 0.05 * spreads.length,
  );
}

function reportTrial(trial: Trial) {
  const inDoubt: Forecast[] = [];
  const players = trial.rates.map((rate) => showingOf(trial, rate, inDoubt));
  reportJudge(trial.name, players, { tolerance: TOLERANCE });
  if (trial.game === bisley) return;
  reportTakeOvers(trial, inDoubt);
  reportErrors(
    trial.name,
    players.flatMap(({ rounds }) => rounds.flatMap(({ decisions }) => decisions)),
  );
}

/** Every move of games played to their end, draws included, by each of the players in turn. Each mistake is explained. */
function reportTime(trial: Trial, games: number) {
  const { judge } = trial.game;
  const seconds = indexes(games).map((index) => {
    const { turns } = gameOf(trial, index, trial.rates[index % trial.rates.length], false);
    const review = () =>
      turns.forEach(({ view, move }, seed) => {
        const { isMistake, best } = judged(judge, view, move, seed, false).first;
        if (isMistake) judge.explain(view, { played: move, better: best.move, seed, names: [] });
      });
    return cpuTimed(review).ms / 1000;
  });
  const [median, most] = [0.5, 0.9].map((share) => percentile(seconds, share));
  const measured = `${most.toFixed(2)} s (median ${median.toFixed(2)}, ${seconds.length} games)`;
  target(`${trial.name}: nine games in ten are judged within 20 s`, measured, most <= 20);
}

function reportPar(trial: Trial, deals: number) {
  const { rules, searches } = trial.game;
  const pars = indexes(deals).flatMap((index) => {
    const start = startOf(trial, index);
    const { result, ms } = cpuTimed(() => searches.par(start as never));
    return result.verdict === 'solved' ? [{ ms, count: rules.countMoves!(start, result.moves) }] : [];
  });
  const [counts, times] = [pars.map(({ count }) => count), pars.map(({ ms }) => ms)];
  const range = `${Math.min(...counts)} to ${Math.max(...counts)}, median ${percentile(counts, 0.5)}`;
  figure(`${trial.name}, par of ${pars.length} deals`, `${range}; ${Math.max(...times).toFixed(0)} ms at most`);
}

const BISLEY: Trial = {
  name: 'Bisley',
  game: bisley,
  options: [{}],
  rates: [0.5, 0.2, 0.05, 0],
  judged: 200,
  judgedOfBest: 200,
};
const SOLOHEX: Trial = {
  name: 'Solohex',
  game: solohex,
  options: [{}],
  rates: [0.9, 0.3, 0],
  judged: 100,
  judgedOfBest: 40,
};
const OTHERS: Trial = {
  ...SOLOHEX,
  name: 'Solohex, other options',
  options: [{ draw: 3 }, { draw: 3, stacks: 'loose' }, { draw: 3 }, { stacks: 'loose' }],
  rates: [0.4, 0.1, 0],
  judged: 8,
  judgedOfBest: 8,
};

const PARTS = {
  bisley: () => reportTrial(BISLEY),
  solohex: () => reportTrial(SOLOHEX),
  time() {
    reportTime(BISLEY, 100);
    reportTime(SOLOHEX, 20);
  },
  par() {
    reportPar(BISLEY, 30);
    for (const trial of [SOLOHEX, OTHERS]) reportPar(trial, 12);
  },
  options: () => reportTrial(OTHERS),
};
const parts = Object.entries(PARTS).filter(([name]) => process.env.NIBBLE_PARTS?.split(',').includes(name) ?? true);
if (parts.length === 0) throw new Error(`NIBBLE_PARTS names none of ${Object.keys(PARTS).join(', ')}.`);
for (const [, run] of parts) run();
figure('Processor time', `${(process.cpuUsage().user / 1e6).toFixed(0)} s`);
