import type { HexCard } from '../../cards/hexadec';
import type { View } from './table';

/** A card that drawing alone brings to the top of the waste. */
export interface Reachable {
  /** Null if it has never been seen. */
  readonly card: HexCard | null;
  readonly draws: number;
}

/** Each card within reach of the stock and waste, the nearest first. */
export function reachableCards({ stock, waste, draw }: View): Reachable[] {
  const talon = [...waste, ...stock.toReversed()];
  const found = new Map<number, Reachable>();
  let inWaste = waste.length;
  for (let draws = 0, turns = 0; turns < 2; draws++) {
    if (inWaste > 0 && !found.has(inWaste)) found.set(inWaste, { card: talon[inWaste - 1].card, draws });
    if (inWaste === talon.length) turns++;
    inWaste = inWaste === talon.length ? 0 : Math.min(inWaste + draw, talon.length);
  }
  return [...found.values()];
}
