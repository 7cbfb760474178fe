import type { Chair, Holding, Stage } from '../../../src/games/betting/bot/spot';

/** A seat's cards in one hand, whatever it chooses to do with them. */
export interface Cards {
  readonly dumpLimit: number;
  holding(stage: Stage, chair: Chair): Holding;
  /** The greater wins a showdown. */
  score(chair: Chair): number;
  /** What the chair's `shown` would be after one more save; undefined if it has none to show. */
  nextShow?(chair: Chair): number | undefined;
}

/** What training needs to know of a game. */
export interface Dealer {
  readonly stages: readonly Stage[];
  /** Each number of seats, as often as it is to be trained. */
  readonly seatCounts: readonly number[];
  deal(seats: number): Cards[];
}
