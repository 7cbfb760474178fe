import { fits, type SaveRule } from '../saves';
import { fittingValues, FULL, SURGES, WORTH } from './evaluator';

/** What each feature of the cards that are kept adds to the share of showdowns won, in thousandths. */
interface Merits {
  readonly card: number;
  /** For each point that could be saved now, and each point held. */
  readonly worth: number;
  readonly value: number;
  /** For each stream value that would serve a card. */
  readonly partner: number;
  readonly fitsNow: number;
  readonly differentValue: number;
}

/** Fitted by least squares to sampled showdowns of every dump of 400 hands. */
const MERITS: Readonly<Record<SaveRule, Merits>> = {
  single: { card: -65.7, worth: 12, value: 3.5, partner: 3.8, fitsNow: -16.7, differentValue: -15.4 },
  combine: { card: -129.7, worth: 7.6, value: 0, partner: 13.2, fitsNow: 20.4, differentValue: 44.4 },
};

const VALUES = Array.from({ length: 16 }, (_, value) => value);
const PARTNERS = VALUES.map((value) => VALUES.filter((against) => fits(value, against)).length);

/** How much better it is to keep these values than to dump everything, as a share of showdowns. */
export function meritOf(kept: readonly number[], stream: readonly number[], rule: SaveRule): number {
  const merits = MERITS[rule];
  const fitting = fittingValues(stream);
  let merit = merits.worth * Math.floor((SURGES[rule](kept, stream) % FULL) / WORTH);
  let seen = 0;
  for (const value of kept) {
    merit += merits.card + merits.value * value + merits.partner * PARTNERS[value];
    if (fitting & (1 << value)) merit += merits.fitsNow;
    if (!(seen & (1 << value))) merit += merits.differentValue;
    seen |= 1 << value;
  }
  return merit / 1000;
}

export interface Keeping {
  /** By the number of cards dumped, the values to keep and their merit. */
  readonly kept: readonly (readonly number[])[];
  readonly merits: readonly number[];
  /** The number of cards that it is best to dump. */
  readonly best: number;
}

/** Dumps one card after another, each time the one that is missed least. */
export function keepingOf(ram: readonly number[], stream: readonly number[], rule: SaveRule, limit: number): Keeping {
  const [kept, merits] = [[ram], [meritOf(ram, stream, rule)]];
  for (let count = 0; count < limit; count++) {
    const options = kept[count].map((_, place) => kept[count].toSpliced(place, 1));
    const scores = options.map((option) => meritOf(option, stream, rule));
    merits.push(Math.max(...scores));
    kept.push(options[scores.indexOf(merits[count + 1])]);
  }
  return { kept, merits, best: merits.indexOf(Math.max(...merits)) };
}
