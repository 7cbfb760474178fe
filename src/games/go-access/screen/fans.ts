import type { Seat } from '../../../engine/game';
import { heldFan } from '../../../table/fan';
import type { CardSpot, Rect } from '../../../table/layout';
import { seatId } from '../../screen/seat-id';

/** A larger hand looks no different, and the badge counts it. */
const MOST_BACKS = 6;
const DEAL_STEP_MS = 70;

/** A seat's hand, face down. Only at the deal do its cards come from the Draw: later ones arrive over the stage. */
export function fanOf(seat: Seat, size: number, room: Rect, isDeal: boolean): CardSpot[] {
  const count = Math.min(size, MOST_BACKS);
  return heldFan(room, count).map((spot, index) => ({
    ...{ ...spot, key: `fan-${seat}-${index}`, card: null, place: seatId(seat), inert: true },
    ...(isDeal ? { delay: index * DEAL_STEP_MS } : { from: spot }),
    badge: index === count - 1 ? String(size) : undefined,
  }));
}
