import type { HexCard } from '../../../cards/hexadec';
import type { Asking, Weighed } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { remembered } from '../../../engine/remembered';
import { sum } from '../../../engine/sum';
import { runsIn } from '../bot/play/candidates';
import { layouts } from '../bot/play/imagine';
import type { Knowledge } from '../bot/play/knowledge';
import { optionsOf } from '../bot/play/options';
import { withSlips } from '../bot/play/stakes';
import { HAND_SIZE, strengthOf } from '../cards';
import { sideOf } from '../seats';
import { CHAINS } from './chains';
import { allLayouts, likelyLayouts, SHORT_ENDING, startCounter, tricksLeft } from './counts';
import { raceOnChains } from './race';
import { handWorth } from './worth';

const LAYOUTS = { least: 36, most: 480 };
const NODES = 5_000_000;

/** The layouts that tell what a trick is worth. */
const PROBES = 8;
/** What matters: this share of an overtrick or undertrick, and this of the trick that decides the contract. */
const SHARE = { plain: 0.5, deciding: 0.2 };

interface Stakes {
  /** What the hand comes to, by the side's tricks from here on. */
  readonly exact: readonly number[];
  /** The same by the solver's count, which the table may miss. */
  readonly points: readonly number[];
  /** The card that the rules of thumb would play. */
  readonly usual: HexCard;
}

const stakesOf = remembered((known: Knowledge): Stakes => {
  const { view, contract, declaring, seat } = known;
  const left = tricksLeft(known);
  const worth = handWorth(view, contract);
  const exact = Array.from({ length: left + 1 }, (_, tricks) => {
    const ours = view.tricksWon[sideOf(seat)] + tricks;
    return worth(declaring ? ours : HAND_SIZE - ours);
  });
  const { plays, isSure } = optionsOf(known);
  const points = withSlips(exact, isSure ? 0 : Math.max(0, left - SHORT_ENDING));
  return { exact, points, usual: plays[0].card };
});

/** A share of what losing a trick would cost here. It does not hang on a seed. */
export const cardMatters = remembered((known: Knowledge): { readonly matters: number } => {
  const { exact, usual } = stakesOf(known);
  const [counter, imagined] = [startCounter(known), layouts(known, seededRandom(0, CHAINS))];
  const costs = Array.from({ length: PROBES }, () => {
    const tricks = Math.max(1, counter.count(imagined.next().value, [usual])[0]);
    return (exact[tricks] - exact[tricks - 1]) * (tricks === known.needed ? SHARE.deciding : SHARE.plain);
  });
  return { matters: sum(costs) / PROBES };
});

function weighRuns(known: Knowledge, moves: readonly HexCard[], asked: readonly HexCard[], seed: number): Weighed[] {
  const { points } = stakesOf(known);
  const all = allLayouts(known);
  if (all) {
    const counter = startCounter(known);
    const counts = all.map(({ hands }) => counter.count(hands, moves));
    const valueAt = (index: number): number => sum(all.map(({ chance }, at) => chance * points[counts[at][index]]));
    return moves.map((move, index) => ({ move, value: valueAt(index), error: 0 }));
  }
  const { matters } = cardMatters(known);
  const [counter, imagined] = [startCounter(known), likelyLayouts(known, seed)];
  let tried = 0;
  return raceOnChains({
    ...{ moves, asked, matters, least: LAYOUTS.least },
    sample: (cards) =>
      ++tried > LAYOUTS.most || counter.nodes() > NODES
        ? undefined
        : counter.count(imagined.next().value, cards).map((tricks) => points[tricks]),
  });
}

/** Every card that may be played. The lowest of a run of equals stands for them all. */
export function weighCards(known: Knowledge, { seed, include = [] }: Asking): Weighed[] {
  const runOf = runsIn(known);
  const rising = known.legal.toSorted((a, b) => strengthOf(a) - strengthOf(b));
  const standIn = (card: HexCard): HexCard => rising.find((other) => runOf(other) === runOf(card)) ?? card;
  // A good card comes first, since its count is the solver's guess for the rest.
  const moves = [...new Set([stakesOf(known).usual, ...rising].map(standIn))];
  const asked = known.legal.filter((card) => include.includes(card)).map(standIn);
  const weighed = weighRuns(known, moves, asked, seed);
  return known.legal.map((move) => ({ ...weighed[moves.indexOf(standIn(move))], move }));
}
