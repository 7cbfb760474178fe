// A number must give the same puzzle in every release. test/fixtures/puzzles.json freezes some.
import { RANKS, SUITS } from '../../../cards/hexadec';
import { pick, type Random, seededRandom, shuffled } from '../../../engine/random';
import { sum } from '../../../engine/sum';
import { cardsOfSuit, type Strain } from '../cards';
import { SEATS } from '../seats';
import { startSolver } from '../solver/solver';
import type { Ending } from './ending';
import { bestOf, isMaster, optionsIn } from './options';

const STREAM = 0x1a4e4d;
/** Cards in a hand. */
const SIZES = [4, 4, 5, 5, 6];
const LEAST_LEADS = 3;

function dealEnding(size: number, random: Random): Ending {
  const suits = shuffled(SUITS, random).slice(0, pick([3, 4], random));
  const pack = shuffled(
    suits.flatMap((suit) => [...RANKS].map((rank) => rank + suit)),
    random,
  );
  const hands = SEATS.map((seat) => pack.slice(seat * size, (seat + 1) * size).sort());
  return {
    hands,
    strain: pick<Strain>(['n', suits[0]], random),
    target: size - 1,
    tricks: [],
    trick: { leader: 0, cards: [] },
  };
}

/** The tricks that North and South have in top cards, if entries and ruffs are left aside. */
function topTricks({ hands }: Ending): number {
  const ours = [...hands[0], ...hands[2]];
  return sum(
    SUITS.map((suit) => {
      const rounds = Math.max(...[0, 2].map((seat) => cardsOfSuit(hands[seat], suit).length));
      const theirs = cardsOfSuit(hands.flat(), suit).findIndex((card) => !ours.includes(card));
      return theirs < 0 ? rounds : Math.min(theirs, rounds);
    }),
  );
}

/** One lead takes more than half of the tricks, and more than any other. Top cards fall short, and cashing one fails. */
function asPuzzle(ending: Ending, size: number): Ending | undefined {
  if (!ending.hands[0].some((card) => isMaster(ending, card))) return undefined;
  const leads = optionsIn(ending, startSolver(ending.strain, size));
  const [key, ...asGood] = bestOf(ending, leads);
  const isOneIdea = leads.length >= LEAST_LEADS && asGood.length === 0 && !isMaster(ending, key.cards[0]);
  return isOneIdea && key.tricks > Math.max(size / 2, topTricks(ending))
    ? { ...ending, target: key.tricks }
    : undefined;
}

export function make(number: number): Ending {
  const random = seededRandom(number, STREAM);
  const size = pick(SIZES, random);
  for (;;) {
    const found = asPuzzle(dealEnding(size, random), size);
    if (found) return found;
  }
}
