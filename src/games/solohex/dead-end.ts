import { afterTransfer, isPlayable, legalMoves, transfers } from './moves';
import { isSeen, type View } from './table';
import { reachableCards } from './talon';

/** Rearrangements to look through before giving the player the benefit of the doubt. */
const MOST_POSITIONS = 1000;

const layoutKey = ({ columns }: View): string =>
  columns
    .map((column) => String.fromCharCode(...column.map(({ key }) => key + 1)))
    .sort()
    .join('\0');

/**
 * Moves are left, yet no rearrangement of the columns, with or without cards back from the foundations, lets a card
 * leave the waste, turns one up, retires a set or takes a foundation higher.
 */
export function deadEnd(start: View): boolean {
  if (!start.stock.every(isSeen) || legalMoves(start).length === 0) return false;
  const talon = reachableCards(start).flatMap(({ card }) => card ?? []);
  const isProgress = (view: View): boolean =>
    view.latest.length > 1 || view.foundations.some((pile, suit) => pile.length > start.foundations[suit].length);
  const known = new Set([layoutKey(start)]);
  const queue = [start];
  for (const view of queue) {
    if (queue.length > MOST_POSITIONS || talon.some((card) => isPlayable(card, view))) return false;
    for (const transfer of transfers(view)) {
      const next = afterTransfer(view, transfer);
      if (isProgress(next)) return false;
      const key = layoutKey(next);
      if (!known.has(key)) queue.push(next);
      known.add(key);
    }
  }
  return true;
}
