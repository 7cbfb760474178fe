// What every game's judge must show. A game's own benchmark plays the rounds, and this reports on them.
import type { Move } from '../../../src/engine/game';
import { assess, type Assessment, type Critic } from '../../../src/engine/judge';
import { mean, sum } from '../../../src/engine/sum';
import { cpuTimed, figure, interval95, percentile, target } from '../measure';

export interface Decision {
  readonly first: Assessment;
  /** With another seed. */
  readonly second?: Assessment;
  /** Processor time for `first`. */
  readonly ms: number;
}

/** One game or hand, from one seat. */
export interface Round {
  readonly outcome: number;
  readonly decisions: readonly Decision[];
}

export interface Showing {
  readonly name: string;
  readonly rounds: readonly Round[];
  /** The outcomes of more rounds than are judged, since a result is far noisier than a judgement. */
  readonly results: readonly number[];
}

/** Judges a move as a review does. */
export function judged<View>(judge: Critic<View>, view: View, move: Move, seed: number, twice: boolean): Decision {
  const by = (seed: number) => assess(judge.weigh(view, { seed, include: [move] }), move, judge.matters(view))!;
  const { result: first, ms } = cpuTimed(() => by(seed));
  return { first, ms, second: twice ? by(seed + 1_000_003) : undefined };
}

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
/** The best of several noisy values is too high, on average. */
const lossIn = ({ first }: Decision) => Math.max(0, first.gap - first.played.error);
const decisionsOf = ({ rounds }: Showing) => rounds.flatMap(({ decisions }) => decisions);

function reportRanking(game: string, players: readonly Showing[], digits: number) {
  const rows = players.map((player) => ({
    name: player.name,
    result: interval95(player.results, digits),
    loss: interval95(
      player.rounds.map(({ decisions }) => sum(decisions.map(lossIn))),
      digits,
    ),
  }));
  for (const { name, result, loss } of rows) figure(`${game}, ${name}`, `gets ${result.text}, loses ${loss.text}`);
  const order = (by: (row: (typeof rows)[number]) => number) =>
    rows
      .toSorted((a, b) => by(a) - by(b))
      .map(({ name }) => name)
      .join(' < ');
  const [byResult, byJudge] = [order(({ result }) => result.mean), order(({ loss }) => -loss.mean)];
  target(`${game}: the judge ranks players as their results do (${byResult})`, byJudge, byJudge === byResult);
}

/** Each mistake that either seed names counts once for that seed, and is agreed on if the other names it too. */
function reportAgreement(game: string, players: readonly Showing[]) {
  const pairs = players.flatMap(decisionsOf).flatMap(({ first, second }) => (second ? [[first, second]] : []));
  const counts = pairs.map((pair) => pair.filter(({ isMistake }) => isMistake).length);
  const [agreed, named] = [sum(counts.filter((count) => count === 2)), sum(counts)];
  target(`${game}: two seeds agree on at least 90% of the mistakes`, share(agreed, named), agreed / named >= 0.9);
}

/** Decisions go into bands by value. Those of one round share its outcome, so errors are taken over rounds. */
function reportCalibration(game: string, { rounds }: Showing, tolerance: number, bands: number, digits: number) {
  const values = rounds.flatMap(({ decisions }) => decisions.map(({ first }) => first.played.value));
  const tops = [...new Set(Array.from({ length: bands }, (_, band) => percentile(values, (band + 1) / bands)))];
  const excesses = tops.map((top, band) => {
    const inBand = (value: number) => value <= top && (band === 0 || value > tops[band - 1]);
    const parts = rounds
      .map(({ outcome, decisions }) => decisions.map(({ first }) => ({ outcome, value: first.played.value })))
      .map((forecasts) => forecasts.filter(({ value }) => inBand(value)))
      .filter(({ length }) => length > 0);
    const all = parts.flat();
    const [forecast, got] = [mean(all.map(({ value }) => value)), mean(all.map(({ outcome }) => outcome))];
    const residues = parts.map((part) => sum(part.map(({ outcome, value }) => outcome - value - (got - forecast))));
    const margin = (1.96 * Math.hypot(...residues)) / all.length;
    const measured = `${got.toFixed(digits)} ± ${margin.toFixed(digits)} (${all.length} moves)`;
    figure(`${game}, moves valued at ${forecast.toFixed(digits)} get`, measured);
    return Math.abs(got - forecast) - margin;
  });
  const worst = Math.max(0, ...excesses);
  target(
    `${game}: each band's interval comes within ${tolerance} of its value`,
    worst.toFixed(digits),
    worst <= tolerance,
  );
}

/** `players` has the best last. `tolerance` is in the judge's unit. */
export function reportJudge(game: string, players: readonly Showing[], { tolerance = 0, bands = 4, digits = 2 } = {}) {
  const best = players.at(-1)!;
  reportRanking(game, players, digits);
  for (const player of players) {
    const decisions = decisionsOf(player);
    const mistakes = decisions.filter(({ first }) => first.isMistake).length;
    const [label, measured] = [`${player.name}'s moves called mistakes`, share(mistakes, decisions.length)];
    if (player === best) target(`${game}: at most 3% of ${label}`, measured, mistakes / decisions.length <= 0.03);
    else figure(`${game}, ${label}`, measured);
  }
  reportAgreement(game, players);
  reportCalibration(game, best, tolerance, bands, digits);
  const times = players.flatMap(decisionsOf).map(({ ms }) => ms);
  figure(`${game}, a decision`, `${mean(times).toFixed(0)} ms on average, ${Math.max(...times).toFixed(0)} at most`);
}
