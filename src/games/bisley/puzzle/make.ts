// A number must give the same puzzle in every release. test/fixtures/puzzles.json freezes some.
import { makeCard, RANKS, type StandardCard, type Suit, SUITS, suitOf } from '../../../cards/standard';
import { pick, type Random, randomBelow, seededRandom, shuffled } from '../../../engine/random';
import { afterStep, buildsOn, legalSteps, type Pile, type Position, type Step } from '../position';
import { search } from '../solver/search';
import { Skeleton } from '../solver/skeleton';
import type { State } from '../state';

const STREAM = 0xb151e7;
/** Of a deal's piles. No puzzle's pile is higher, so some shuffle leads to each puzzle. */
const HEIGHTS = [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4];
/** The fewest cards that are left of each suit. */
const SIZES = [4, 5, 6, 6, 7, 8];
/** The cards that can move: two pairs of neighbours, or three in a row. */
const TWO_PAIRS = { cards: 4, suits: 2 };
const THREE = { cards: 3, suits: 1 };
/** Few layouts with two pairs lead to a puzzle, so only the first few are of that kind. */
const PAIRED_LAYOUTS = 12;
const SWAPS = 100;

export const isWinnable = (position: Position): boolean => search(new Skeleton(position), Infinity) === 'solved';

/** A card that comes off its own neighbour can go back, so its move decides nothing. */
export const endsInRun = (pile: Pile): boolean => buildsOn(pile.at(-1), pile.at(-2));

/** Each suit is on its foundations but for some middle ranks. None of the top cards can go there. */
function dealEndgame(left: number, movable: typeof THREE, random: Random): Position | undefined {
  const [aces, kings] = [{}, {}] as Record<Suit, Pile>[];
  const [inner, outer]: StandardCard[][] = [[], []];
  for (const suit of SUITS) {
    const cards = [...RANKS].map((_, index) => makeCard(index + 1, suit));
    const count = left + randomBelow(random, 3);
    aces[suit] = cards.splice(0, 1 + randomBelow(random, RANKS.length - count));
    const rest = cards.splice(0, count);
    kings[suit] = cards.reverse();
    inner.push(...rest.slice(1, -1));
    outer.push(rest[0], rest[count - 1]);
  }
  const pack = shuffled(inner, random);
  const tops = pack.splice(0, Math.ceil((inner.length + outer.length) / 3.3));
  const moving = tops.filter((card) => tops.some((base) => buildsOn(card, base)));
  if (moving.length !== movable.cards || new Set(moving.map(suitOf)).size !== movable.suits) return undefined;

  const piles = HEIGHTS.map((): StandardCard[] => []);
  const used = shuffled([...HEIGHTS.keys()], random).slice(0, tops.length);
  const buried = shuffled([...pack, ...outer], random);
  for (let row = 1; row < 4; row++)
    for (const index of used) if (row < HEIGHTS[index]) piles[index].push(...buried.splice(0, 1));
  used.forEach((index, turn) => piles[index].push(tops[turn]));
  return buried.length === 0 ? { piles, aces, kings } : undefined;
}

function withSwap(position: Position, random: Random): Position {
  const buried = position.piles.flatMap((pile) => pile.slice(0, -1));
  const [one, other] = [pick(buried, random), pick(buried, random)];
  const swapped = (card: StandardCard): StandardCard => (card === one ? other : card === other ? one : card);
  return { ...position, piles: position.piles.map((pile) => pile.map(swapped)) };
}

/** How far the number of moves that keep the win is from one. */
function flaws(position: Position, steps: readonly Step[]): number {
  if (position.piles.some(endsInRun)) return Infinity;
  if (!isWinnable(position)) return 2;
  return steps.filter((step) => isWinnable(afterStep(position, step))).length - 1;
}

/** A position with no move to a foundation, in which one move keeps the win. Buried cards are swapped until it is so. */
export function make(number: number): State {
  const random = seededRandom(number, STREAM);
  const left = pick(SIZES, random);
  for (let layouts = 0; ;) {
    let position = dealEndgame(left, layouts < PAIRED_LAYOUTS ? TWO_PAIRS : THREE, random);
    if (!position) continue;
    layouts++;
    const steps = legalSteps(position);
    for (let swaps = 0, least = Infinity; swaps < SWAPS; swaps++) {
      const next = withSwap(position, random);
      const count = flaws(next, steps);
      if (count === 0) return { ...next, latest: null };
      if (count <= least) [position, least] = [next, count];
    }
  }
}
