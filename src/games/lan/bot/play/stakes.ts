import { HAND_SIZE } from '../../cards';
import { afterHand } from '../../rubber';
import { sideOf } from '../../seats';
import { standingOf } from '../simulation/worth';
import type { Knowledge } from './knowledge';

/** For each trick still to play, the chance that the table's result is a trick above double dummy's, and that it is one below. */
const SLIP = 1 / 64;

/** Points by double dummy's count of tricks, allowing for a slip either way in each of so many tricks. */
export const withSlips = (points: readonly number[], tricksInDoubt: number): number[] =>
  points.map(
    (exact, tricks) =>
      exact + SLIP * tricksInDoubt * ((points[tricks - 1] ?? exact) + (points[tricks + 1] ?? exact) - 2 * exact),
  );

/** By the tricks that the side takes from here, double dummy, the points by which it can expect to lead the rubber. */
export function pointsByTricks({ view, contract, seat, declaring }: Knowledge): number[] {
  const side = sideOf(seat);
  const left = view.handSizes[seat];
  const points = Array.from({ length: left + 1 }, (_, tricks) => {
    const ours = view.tricksWon[side] + tricks;
    return standingOf(afterHand(view.rubber, view.handIndex, contract, declaring ? ours : HAND_SIZE - ours), side);
  });
  return withSlips(points, left);
}
