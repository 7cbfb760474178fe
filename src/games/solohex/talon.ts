import type { Placed, View } from './state';

/** A card that drawing alone brings to the top of the waste. */
export interface Reachable extends Placed {
  readonly draws: number;
}

/** The waste and then the stock, in the order of drawing. */
export const talonOf = ({ stock, waste }: View): Placed[] => [...waste, ...stock.toReversed()];

/** The size of the waste after a draw. */
export const nextWaste = (inWaste: number, inTalon: number, draw: number): number =>
  inWaste === inTalon ? 0 : Math.min(inWaste + draw, inTalon);

/** Whether drawing alone leads round to this very position again. */
export const comesRound = ({ stock, waste, draw }: View): boolean => stock.length === 0 || waste.length % draw === 0;

/** The cards after so many draws. It turns up no unseen card, and leaves `latest` as it was. */
export function afterDraws(view: View, draws: number): View {
  if (draws === 0) return view;
  const talon = talonOf(view);
  let inWaste = view.waste.length;
  for (let drawn = 0; drawn < draws; drawn++) inWaste = nextWaste(inWaste, talon.length, view.draw);
  return { ...view, waste: talon.slice(0, inWaste), stock: talon.slice(inWaste).reverse() };
}

/** Each card within reach of the stock and waste, the nearest first. */
export function reachableCards(view: View): Reachable[] {
  const talon = talonOf(view);
  const found = new Map<number, Reachable>();
  let inWaste = view.waste.length;
  for (let draws = 0, turns = 0; turns < 2; draws++) {
    if (inWaste > 0 && !found.has(inWaste))
      found.set(inWaste, { key: talon[inWaste - 1].key, card: talon[inWaste - 1].card, draws });
    if (inWaste === talon.length) turns++;
    inWaste = nextWaste(inWaste, talon.length, view.draw);
  }
  return [...found.values()];
}
