import type { HexCard } from '../../../cards/hexadec';
import { shareBeaten } from './shares';

/** A hand that a rival might hold. */
export interface Guess {
  /** How good it seemed to its holder in the first round of betting and in the second, as whole numbers that rise with it. */
  readonly looks: readonly [number, number];
  /** Its strength at the showdown, with the cards last turned. */
  finish(): number;
}

/** Numbers of samples, which bound a decision's work. */
export interface Effort {
  /** Hands imagined. */
  readonly guesses: number;
  /** Showdowns played to weigh a bet. */
  readonly showdowns: number;
}

/** What a game tells the easy and normal bots about its cards, from one seat's view. */
export interface Model {
  readonly effort: Effort;
  /** How good the seat's own hand seems now, on the scale of `Guess.looks`. */
  readonly look: number;
  /** The cards that a rule of thumb would dump, the least useful first. */
  readonly usualDump: readonly HexCard[];
  /** The hand of a player of whom nothing is known, and who dumps by rule of thumb. */
  guess(): Guess;
  /** Deals afresh the cards that are still to come. */
  turnCards(): void;
  /** The seat's own strength at the showdown, with the cards last turned and any dump made by rule of thumb. */
  finish(): number;
}

/** The share of all hands that a look beats, in a round of betting. */
export type Percentile = (look: number, round: number) => number;

export const imagine = (model: Model): Guess[] => Array.from({ length: model.effort.guesses }, () => model.guess());

export function percentileAmong(field: readonly Guess[]): Percentile {
  const sorted = [0, 1].map((round) => new Float64Array(field.map(({ looks }) => looks[round])).sort());
  return (look, round) => shareBeaten(look, sorted[round - 1]);
}

/** The share of all hands that the seat's own seems to beat. */
export const shareAsItStands = (model: Model, round: number): number =>
  percentileAmong(imagine(model))(model.look, round);
