import { sum } from '../../engine/sum';
import { type HexCard, SUITED_DECK, suitOf, SUITS } from '../../cards/hexadec';
import { eachDraw } from '../betting/draws';
import { classOf, evaluate, heightOf } from './bot/evaluator';
import { HAND_CLASSES, HAND_SIZE, type HandName, rankHand } from './ranking';

export interface Dump {
  readonly hand: readonly HexCard[];
  readonly dumped: readonly HexCard[];
}

export interface DumpOdds {
  /** The chances of a better class of hand, and of a worse. */
  readonly better: number;
  readonly worse: number;
  /** Of the better classes, if any can be reached. */
  readonly likeliest?: HandName;
  /** In the order of `HAND_CLASSES`. */
  readonly chances: readonly number[];
}

const heightsOf = (cards: readonly HexCard[]): number => cards.reduce((set, card) => set | (1 << heightOf(card)), 0);

/** Visits the strength of every hand that `kept` can become with cards from `pool`. */
function eachStrength(
  kept: readonly HexCard[],
  pool: readonly HexCard[],
  visit: (strength: number, ways: number) => void,
): void {
  const flushable = SUITS.filter((suit) => kept.every((card) => suitOf(card) === suit)).map((suit) =>
    heightsOf([...kept, ...pool.filter((card) => suitOf(card) === suit)]),
  );
  eachDraw(kept.map(heightOf), pool.map(heightOf), HAND_SIZE - kept.length, (heights, ways) => {
    let [once, twice, thrice, quad] = [0, 0, 0, 0];
    for (const height of heights) {
      const bit = 1 << height;
      quad |= thrice & bit;
      thrice |= twice & bit;
      twice |= once & bit;
      once |= bit;
    }
    if (twice !== 0) return visit(evaluate(once, twice, thrice, quad), ways);
    const flushes = flushable.filter((suited) => (suited & once) === once).length;
    const lowest = once & -once;
    visit(evaluate(once, 0, 0, 0), flushes);
    visit(evaluate(once ^ lowest, lowest, 0, 0), ways - flushes);
  });
}

/** The exact share of all seven-card hands that this one beats. A tie is not beaten. */
export function shareOfAll(hand: readonly HexCard[]): number {
  const own = rankHand(hand).strength;
  let [beaten, all] = [0, 0];
  eachStrength([], SUITED_DECK, (strength, ways) => {
    all += ways;
    if (strength < own) beaten += ways;
  });
  return beaten / all;
}

/** Exact, over every draw from the cards that are not in the hand. */
export function dumpOdds({ hand, dumped }: Dump): DumpOdds {
  const placeOf = (strength: number): number => HAND_CLASSES.length - 1 - classOf(strength);
  const draws = HAND_CLASSES.map(() => 0);
  eachStrength(
    hand.filter((card) => !dumped.includes(card)),
    SUITED_DECK.filter((card) => !hand.includes(card)),
    (strength, ways) => (draws[placeOf(strength)] += ways),
  );
  const all = sum(draws);
  const place = placeOf(rankHand(hand).strength);
  const better = draws.slice(0, place);
  return {
    better: sum(better) / all,
    worse: sum(draws.slice(place + 1)) / all,
    likeliest: sum(better) > 0 ? HAND_CLASSES[better.indexOf(Math.max(...better))].name : undefined,
    chances: draws.map((ways) => ways / all),
  };
}
