import type { HexCard } from '../../../../cards/hexadec';
import type { Random } from '../../../../engine/random';
import { guessTricks } from '../../solver/guess';
import { type Haste, type OpenPosition, startSolver } from '../../solver/solver';
import { candidatesFor } from './candidates';
import { describeCard } from './describe';
import { layouts } from './imagine';
import type { CardAdvice, Knowledge } from './knowledge';
import type { Options } from './options';
import { pointsByTricks } from './stakes';
import { dropStragglers, isSettled, record, startRace, type Trial, winner } from './trials';

const NODES = 550_000;
/** The opening lead is made blind, once a hand, and decides more contracts than any other card. */
const OPENING_NODES = 1_600_000;
const MOST_LAYOUTS = 64;

/** By the tricks left, the corners to cut so that the budget covers a few dozen layouts. Shorter endings are exact. */
export const HASTE: Readonly<Partial<Record<number, Haste>>> = {
  10: { lead: 20, follow: 16, discard: 8, depth: 6 },
  11: { lead: 14, follow: 12, discard: 5, depth: 4 },
  12: { lead: 11, follow: 9, discard: 3, depth: 3 },
  13: { lead: 9, follow: 7, discard: 2, depth: 3 },
  14: { lead: 7, follow: 6, discard: 1, depth: 3 },
  15: { lead: 7, follow: 5, discard: 1, depth: 2 },
  16: { lead: 6, follow: 4, discard: 1, depth: 2 },
};

/** Each card's tricks. They seldom differ by much, so the first card's count is the guess for the rest. */
export function tricksAfter(position: OpenPosition, cards: readonly HexCard[], guess: number): number[] {
  const first = position.tricks(guess, cards[0]);
  const beatable = position.takes(first + 1);
  return cards.map((card, index) => {
    if (index === 0) return first;
    if (beatable) return position.tricks(first, card);
    let tricks = first;
    while (!position.takes(tricks, card)) tricks--;
    return tricks;
  });
}

function explained(known: Knowledge, { card, why, goals }: Trial): CardAdvice {
  const goal = known.declaring ? 'makes the contract' : 'beats the contract';
  const finding = `On the likely layouts, that ${goals > 0 ? `${goal} more often` : 'scores best'}.`;
  return { card, why: `${why ?? `${describeCard(known, card)}.`} ${finding}` };
}

/**
 * The card that scores best, double dummy, over as many imagined layouts as the budget can solve. The first play stands
 * unless another proves better, which keeps leads and signals honest and the play natural.
 */
export function playByLayouts(known: Knowledge, options: Options, random: Random): CardAdvice {
  const { trick, contract, needed, history } = known;
  const race = startRace(candidatesFor(known, options));
  if (isSettled(race)) return options.plays[0];
  const left = known.view.handSizes[known.seat];
  const nodes = history.length === 0 ? OPENING_NODES : NODES;
  const points = pointsByTricks(known);
  const solver = startSolver(contract.strain, left + 2, HASTE[left]);
  const imagined = layouts(known, random);
  // How far the solver's counts have run above the guesses.
  let surprise = 0;
  while (race.layouts < MOST_LAYOUTS && !isSettled(race)) {
    const position = { hands: imagined.next().value, trick };
    const guess = guessTricks(position, contract.strain);
    const cards = race.trials.map(({ card }) => card);
    const tricks = solver.within(nodes, () => tricksAfter(solver.open(position), cards, Math.round(guess + surprise)));
    if (!tricks) break;
    record(race, tricks, points, needed);
    surprise += (tricks[0] - guess - surprise) / race.layouts;
    // With a sure contract, a card that loses it on any layout tried is out, whatever its overtricks.
    if (options.isSure) race.trials = race.trials.filter(({ goals }) => goals >= 0);
    dropStragglers(race);
  }
  const best = winner(race);
  return best === race.trials[0] ? options.plays[0] : explained(known, best);
}
