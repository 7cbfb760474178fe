import type { Move, Seat } from '../../../engine/game';
import type { Chair, Stage } from '../bot/spot';
import type { Mix } from '../bot/strategy';
import type { AnyEvent } from '../state';
import type { Step, Table } from './table';

/** One way that a seat's cards may lie, whatever it goes on to do with them. */
export interface Cards {
  /** How the strong bot would play them. */
  mixAt(table: Table): Mix;
  /** In a round of betting, about the share of other hands that they beat. */
  shareAt(table: Table): number;
  /** The greater wins a showdown. */
  score(chair: Chair): number;
  /** What the chair's `shown` would be after one more save, if it has one to show. */
  nextShow?(chair: Chair): number | undefined;
}

/** A move that is to be weighed. */
export interface Option extends Step {
  /** The seat's own cards after the move, in the deal last turned. */
  cards(): Cards;
}

/** What a game tells the judge about its cards, from one seat's view. */
export interface Dealer<Event extends AnyEvent = AnyEvent> {
  readonly stages: readonly Stage[];
  /** The work of imagining a hand, and that of turning the cards to come, where asking for a mix counts 1. */
  readonly costs: readonly [number, number];
  /** How readily a player changes one card more or fewer than its mix says. */
  readonly looseness: number;
  /** What an event of the game's own does at the table. */
  stepsOf?(event: Event): Step[];
  /** Cards for a rival, of whom only its face-up cards are known. */
  imagine(seat: Seat): Cards;
  /** Deals afresh the cards that are still to come. */
  turn(): void;
  optionOf(move: Move): Option;
}
