// The tricks that cards take, double dummy, on the layouts that a seat can imagine.
import { type HexCard, SUITS, suitOf, valueOf } from '../../../cards/hexadec';
import { sum } from '../../../engine/sum';
import { doubtsOf } from '../bot/play/doubts';
import { everyLayout, type Layout, layouts } from '../bot/play/imagine';
import type { Knowledge } from '../bot/play/knowledge';
import { HASTE, tricksAfter } from '../bot/play/look-ahead';
import { SEATS } from '../seats';
import { guessTricks } from '../solver/guess';
import { startSolver } from '../solver/solver';
import { byTurns } from './chains';

/** A layout that needs more is counted by rule of thumb, alike for every card. */
const LAYOUT_NODES = 600_000;
/** Endings of so many tricks are gone through in full, if no more than so many cards are to be placed: 252 ways. */
export const SHORT_ENDING = 6;
const MOST_UNPLACED = 10;

export const tricksLeft = ({ view, seat }: Knowledge): number => view.handSizes[seat];

export interface Counter {
  /** The side's tricks from here on, after each of the cards. */
  count(hands: Layout, cards: readonly HexCard[]): number[];
  nodes(): number;
}

/** It lasts until another solver is started. */
export function startCounter(known: Knowledge): Counter {
  const { trick, contract } = known;
  const left = tricksLeft(known);
  const solver = startSolver(contract.strain, left + 2, HASTE[left]);
  // How far the solver's counts have run above the guesses.
  let [surprise, counted] = [0, 0];
  return {
    nodes: solver.nodes,
    count(hands, cards) {
      const rough = guessTricks({ hands, trick }, contract.strain);
      const guess = Math.max(0, Math.min(left, Math.round(rough + surprise)));
      const solve = (): number[] => tricksAfter(solver.open({ hands, trick }), cards, guess);
      const tricks = solver.within(solver.nodes() + LAYOUT_NODES, solve) ?? cards.map(() => guess);
      surprise += (tricks[0] - rough - surprise) / ++counted;
      return tricks;
    },
  };
}

export const likelyLayouts = (known: Knowledge, seed: number): Iterator<Layout, never> =>
  byTurns(seed, (random) => layouts(known, random));

export interface Chance {
  readonly hands: Layout;
  readonly chance: number;
}

const masksOf = (hand: readonly HexCard[]): number[] =>
  SUITS.map((suit) => sum(hand.map((card) => (suitOf(card) === suit ? 1 << valueOf(card) : 0))));

/** Every layout, as likely as the calls and the play make it. Undefined unless the ending is short. */
export function allLayouts(known: Knowledge): Chance[] | undefined {
  const all = tricksLeft(known) <= SHORT_ENDING ? everyLayout(known, MOST_UNPLACED) : undefined;
  if (!all) return undefined;
  const hidden = SEATS.filter((seat) => !known.hands[seat]);
  const doubts = doubtsOf(known, hidden);
  const odds = all.map((hands) =>
    Math.exp(-sum(hidden.map((seat, at) => doubts[at].quick(masksOf(hands[seat])) + doubts[at].slow(hands[seat])))),
  );
  const total = sum(odds);
  return all.map((hands, index) => ({ hands, chance: odds[index] / total }));
}
