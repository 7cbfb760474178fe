import { type Random, shuffled } from '../../../engine/random';
import { RAISE, SHOW } from '../bot/strategy';
import type { Cards } from './dealer';
import { isBetting, type Step, type Table } from './table';

/** Something that a seat did, with the table as it was. */
export interface Deed extends Step {
  readonly table: Table;
}

/** Anybody may do anything, with any cards, this often. */
const SLIP = 0.004;
/** People also bet and call on the looks of a hand where the strong bot would not: this often, with the best. */
const RASH = 0.08;
/** Hands are imagined until they are worth about this many that fit, but no more than the most. */
const FITTING = 16;
const [FIRST_TRIES, MOST_TRIES] = [100, 800];

function chanceOf(cards: Cards, { table, choice, shown }: Deed, looseness: number): number {
  const isSave = table.stage === 'save' && choice === SHOW;
  if (isSave && cards.nextShow?.(table.chairs[table.actor]) !== shown) return SLIP;
  const mix = cards.mixAt(table);
  let stray = table.stage === 'dump' ? looseness * ((mix[choice - 1] ?? 0) + (mix[choice + 1] ?? 0)) : 0;
  if (isBetting(table)) {
    const share = cards.shareAt(table);
    stray = RASH * (choice === RAISE ? share * share * share : share);
  }
  return Math.min(1, SLIP + stray + (mix[choice] ?? 0));
}

/** Each call gives fresh hands for a rival, each as likely as the strong bot is to have done with it what the rival did. */
export function rangeOf(
  deeds: readonly Deed[],
  imagine: () => Cards,
  looseness: number,
  random: Random,
): (count: number) => Cards[] {
  let [tried, weights, squares] = [0, 0, 0];
  return (count) => {
    const usual = tried && weights / tried;
    const tries = tried ? Math.min(MOST_TRIES, (FITTING * tried * squares) / weights ** 2) : FIRST_TRIES;
    const pool: { cards: Cards; upTo: number }[] = [];
    let total = 0;
    for (const last = tried + tries; tried < last || total === 0; tried++) {
      const cards = imagine();
      // Russian roulette: most poor fits are given up early, and those that survive stand for the rest.
      const bar = usual * random();
      let weight = 1;
      for (let deed = 0; deed < deeds.length && weight >= bar; deed++)
        weight *= chanceOf(cards, deeds[deed], looseness);
      if (weight < bar) continue;
      weight = Math.max(weight, usual);
      squares += weight ** 2;
      pool.push({ cards, upTo: (total += weight) });
    }
    weights += total;
    const offset = random();
    let at = 0;
    const hands = Array.from({ length: count }, (_, index) => {
      while (pool[at].upTo < (total * (index + offset)) / count) at++;
      return pool[at].cards;
    });
    return shuffled(hands, random);
  };
}
