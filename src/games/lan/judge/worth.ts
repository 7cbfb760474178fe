import type { Contract } from '../auction';
import { standingOf } from '../bot/simulation/worth';
import { afterHand, NEW_RUBBER, type Rubber } from '../rubber';
import { sideOf } from '../seats';
import type { LanView } from '../state';

/** What the view's hand comes to for its side, by declarer's tricks: the points, and the worth of a game or part score. */
export function handWorth({ rubber, handIndex, seat }: LanView, contract: Contract): (tricks: number) => number {
  const before = rubber.results
    .filter(({ hand }) => hand < handIndex)
    .reduce<Rubber>((sheet, result) => afterHand(sheet, result.hand, result.contract, result.tricks), {
      ...NEW_RUBBER,
      limit: rubber.limit,
    });
  const side = sideOf(seat);
  return (tricks) => standingOf(afterHand(before, handIndex, contract, tricks), side) - standingOf(before, side);
}
