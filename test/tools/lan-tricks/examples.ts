// Random deals, each with a contract that a table might reach, and the solver's count of declarer's tricks.
import { SUITED_DECK, SUITS } from '../../../src/cards/hexadec';
import { pick, seededRandom, shuffled } from '../../../src/engine/random';
import { cardsOfSuit, HAND_SIZE, pointCount, type Strain } from '../../../src/games/lan/cards';
import { SEATS } from '../../../src/games/lan/seats';
import { guessTricks } from '../../../src/games/lan/solver/guess';
import { type Haste, startSolver } from '../../../src/games/lan/solver/solver';

const SEED = 0x7a1c5;
/** Many rough counts teach more than a few exact ones. */
export const HASTE = { lead: 4, follow: 3, discard: 0, depth: 2 };

/** Seat 0 declares. Mostly its side has the more points, and names no trump or one of its two longest suits. */
export function example(index: number) {
  const random = seededRandom(SEED, index);
  const pack = shuffled(SUITED_DECK, random);
  const dealt = SEATS.map((seat) => pack.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE));
  const choice = pick(['n', 'n', 'n', 0, 0, 0, 0, 1, 1, 2] as const, random);
  const isWeak = pointCount([...dealt[0], ...dealt[2]]) < 28;
  const hands = isWeak && random() < (choice === 'n' ? 0.8 : 0.4) ? [...dealt.slice(1), dealt[0]] : dealt;
  const ours = [...hands[0], ...hands[2]];
  const fits = shuffled(SUITS, random).sort((a, b) => cardsOfSuit(ours, b).length - cardsOfSuit(ours, a).length);
  const strain: Strain = choice === 'n' ? choice : fits[choice];
  return { hands, strain };
}

export function solved({ hands, strain }: ReturnType<typeof example>, haste: Haste) {
  const position = { hands, trick: { leader: 1, cards: [] } };
  return HAND_SIZE - startSolver(strain, HAND_SIZE, haste).open(position).tricks(guessTricks(position, strain));
}
