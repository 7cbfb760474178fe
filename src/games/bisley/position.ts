import { RANKS, rankOf, STANDARD_DECK, suitOf, type StandardCard, type Suit } from '../../cards/standard';
import type { Move } from '../../engine/game';

/** Cards from the bottom up. */
export type Pile = readonly StandardCard[];

/** A suit's ace foundation or its king foundation, as a move spells it. */
export type Foundation = 'a' | 'k';

export const foundationName = (foundation: Foundation): string => `${foundation === 'a' ? 'ace' : 'king'}’s foundation`;

export interface Position {
  /** Pile 1 is at index 0. */
  readonly piles: readonly Pile[];
  /** The foundations that build up. Each starts with its ace. */
  readonly aces: Readonly<Record<Suit, Pile>>;
  /** The foundations that build down. Each starts empty. */
  readonly kings: Readonly<Record<Suit, Pile>>;
}

/** A move, taken apart. Piles count from 1, as in moves. */
export interface Step {
  readonly from: number;
  readonly to: number | Foundation;
}

export const makeMove = ({ from, to }: Step): Move => `${from}-${to}`;

export function parseMove(move: string): Step | undefined {
  const parts = /^([1-9]|1[0-3])-([1-9]|1[0-3]|[ak])$/.exec(move);
  if (!parts) return undefined;
  const [, from, to] = parts;
  return { from: Number(from), to: to === 'a' || to === 'k' ? to : Number(to) };
}

export const isToFoundation = (step: Step): boolean => typeof step.to === 'string';

export const topOf = (position: Position, pile: number): StandardCard | undefined => position.piles[pile - 1].at(-1);

export const buildsOn = (card: StandardCard | undefined, base: StandardCard | undefined): boolean =>
  card !== undefined &&
  base !== undefined &&
  suitOf(card) === suitOf(base) &&
  Math.abs(rankOf(card) - rankOf(base)) === 1;

/** The rank that a suit's foundation takes next. */
export const nextRank = (position: Position, suit: Suit, foundation: Foundation): number =>
  foundation === 'a' ? position.aces[suit].length + 1 : RANKS.length - position.kings[suit].length;

export const fitsFoundation = (position: Position, card: StandardCard, foundation: Foundation): boolean =>
  rankOf(card) === nextRank(position, suitOf(card), foundation);

export const cardsInPiles = (position: Position): number => position.piles.reduce((sum, pile) => sum + pile.length, 0);

export const scoreOf = (position: Position): number => STANDARD_DECK.length - cardsInPiles(position);

export function legalSteps(position: Position): Step[] {
  const tops = position.piles.map((pile) => pile.at(-1));
  const steps: Step[] = [];
  tops.forEach((card, index) => {
    if (card === undefined) return;
    const from = index + 1;
    if (fitsFoundation(position, card, 'a')) steps.push({ from, to: 'a' });
    if (fitsFoundation(position, card, 'k')) steps.push({ from, to: 'k' });
    tops.forEach((base, baseIndex) => {
      if (buildsOn(card, base)) steps.push({ from, to: baseIndex + 1 });
    });
  });
  return steps;
}

export const isOver = (position: Position): boolean => legalSteps(position).length === 0;

/** The card that a legal step moves. */
export const movedCard = ({ piles }: Position, { from }: Step): StandardCard =>
  piles[from - 1][piles[from - 1].length - 1];

/** The position after a legal step. */
export function afterStep(position: Position, step: Step): Position {
  const card = movedCard(position, step);
  const suit = suitOf(card);
  let { aces, kings } = position;
  const piles = position.piles.with(step.from - 1, position.piles[step.from - 1].slice(0, -1));
  if (step.to === 'a') aces = { ...aces, [suit]: [...aces[suit], card] };
  else if (step.to === 'k') kings = { ...kings, [suit]: [...kings[suit], card] };
  else piles[step.to - 1] = [...piles[step.to - 1], card];
  return { piles, aces, kings };
}
