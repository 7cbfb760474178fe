import type { CardSpot } from './layout';

/** A card under so many need not be drawn. One would not do, since the top card may be picked up. */
export const BURIED = 2;
/** Leaves room for a whole deck to join a pile. */
const PILE_GAP = 128;

export const liesExactlyOn = (a: CardSpot, b: CardSpot): boolean => a.x === b.x && a.y === b.y && a.width === b.width;

/** For each card, how many of those that `count` lie exactly on top of it. */
export function coverOf(cards: readonly CardSpot[], counts: (index: number) => boolean = () => true): number[] {
  const cover = cards.map(() => 0);
  for (let index = cards.length - 2; index >= 0; index--)
    if (liesExactlyOn(cards[index + 1], cards[index])) cover[index] = cover[index + 1] + (counts(index + 1) ? 1 : 0);
  return cover;
}

/** Rising z-indexes for the cards. Each keeps the one it `had` if it can, since a new one has the card painted afresh. */
export function levelsOf(cards: readonly CardSpot[], had: (spot: CardSpot) => number | undefined): number[] {
  let level = 0;
  return cards.map((spot, index) => {
    const old = had(spot);
    if (old === undefined) return ++level;
    if (old > level) return (level = old);
    return (level += spot.place === cards[index - 1]?.place ? 1 : PILE_GAP);
  });
}
