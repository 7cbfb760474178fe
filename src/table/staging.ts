import type { CardSpot, Layout } from './layout';

interface Change {
  /** By key, how long each card waits for others. */
  readonly delays: ReadonlyMap<string, number>;
  /** The card that was under a finger. */
  readonly dropped?: string;
  /** Whether more than the cards has changed, so that the first frame has something to show in any case. */
  readonly isMove: boolean;
}

/**
 * The first frame of a change. Only cards that set off at once for another place are in it as they will be. The rest
 * stay where they were, or away if they are new: they would look no different yet, and they would make the frame late.
 */
export function firstStage(before: Layout, after: Layout, { delays, dropped, isMove }: Change): Layout {
  const spots = new Map(before.cards.map((spot) => [spot.key, spot]));
  const droppedFrom = dropped === undefined ? undefined : spots.get(dropped)?.place;
  let [goes, waits] = [isMove, false];
  const cards = after.cards.flatMap((spot): CardSpot[] => {
    const was = spots.get(spot.key);
    if (was?.x === spot.x && was.y === spot.y && was.card === spot.card) return [spot];
    const setsOff = was && was.place !== spot.place && !spot.delay && !delays.get(spot.key);
    if (was && (setsOff || was.width !== spot.width || was.place === droppedFrom)) {
      goes = true;
      return [spot];
    }
    waits = true;
    return was ? [was] : [];
  });
  return goes && waits ? { ...after, cards } : after;
}
