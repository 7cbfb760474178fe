import { pick, type Random } from '../../../engine/random';
import type { TableView } from '../view';
import type { Model } from './model';
import { imagine, type Range, readRivals, standingAmong } from './reading';

/** How many choices run in each heat. Each heat is three times as long as the last. */
const FIELDS = [Infinity, 24, 8, 3];
/** The lead that a choice needs over the usual one, lest noise alone unseat it. */
const CLEAR_LEAD = 0.003;

/** One way to play the cards. `finish` gives its strength at the showdown, with the cards last turned. */
export interface Choice<Play> {
  readonly play: Play;
  finish(): number;
}

export interface Placing<Play> {
  readonly play: Play;
  /** Its share of showdowns. */
  readonly equity: number;
}

function bestRival(ranges: readonly Range[], random: Random): number {
  let best = 0;
  for (const { guesses } of ranges) best = Math.max(best, pick(guesses, random).finish());
  return best;
}

/**
 * Tries the choices on the same deals against the rivals' likely hands, dropping the worse ones heat by heat. The first
 * is the usual one, which runs to the end. Returns the finalists, best first.
 */
export function race<Play>(
  view: TableView,
  model: Model,
  choices: readonly Choice<Play>[],
  random: Random,
): Placing<Play>[] {
  const ranges = readRivals(view, model, standingAmong(imagine(model)), random);
  const bars = new Int32Array(model.effort.tables);
  let runners = choices.map(({ play, finish }) => ({ play, finish, halfWins: 0 }));
  const [usual] = runners;
  let deals = 0;
  const equityOf = ({ halfWins }: typeof usual): number => halfWins / (2 * bars.length * deals);
  const merit = (runner: typeof usual): number => equityOf(runner) + (runner === usual ? CLEAR_LEAD : 0);
  for (const [heat, size] of FIELDS.entries()) {
    runners = runners.filter((runner, place) => place < size || runner === usual);
    for (const end = deals + model.effort.heat * 3 ** heat; deals < end; deals++) {
      model.turnCards();
      for (let table = 0; table < bars.length; table++) bars[table] = bestRival(ranges, random);
      for (const runner of runners) {
        const own = runner.finish();
        for (let table = 0; table < bars.length; table++) runner.halfWins += 1 + Math.sign(own - bars[table]);
      }
    }
    runners.sort((a, b) => merit(b) - merit(a));
  }
  return runners.map((runner) => ({ play: runner.play, equity: equityOf(runner) }));
}
