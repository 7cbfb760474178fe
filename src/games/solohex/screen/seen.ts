import { isPlayable } from '../moves';
import { isSeen, type Placed, type Seen, type View } from '../state';
import { reachableCards, talonOf } from '../talon';

/** A card of the stock or the waste that the player has seen. */
export interface SeenCard extends Seen {
  /** How many draws bring it to the top of the waste; undefined if none do. */
  readonly draws?: number;
  /** Whether it can be reached, and then played. */
  readonly fits: boolean;
}

/** The key of a card's copy among the seen cards. */
export const copyKeyOf = ({ key }: Placed): string => `seen-${key}`;

/** In the order of drawing. */
export function seenCards(view: View): SeenCard[] {
  const drawsTo = new Map(reachableCards(view).map(({ key, draws }) => [key, draws]));
  return talonOf(view)
    .filter(isSeen)
    .map(({ key, card }) => ({ key, card, draws: drawsTo.get(key), fits: drawsTo.has(key) && isPlayable(card, view) }));
}
