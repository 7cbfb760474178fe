import type { Seat } from '../../engine/game';
import { FULL_FAN, heldFan } from '../../table/fan';
import type { CardSpot, Rect } from '../../table/layout';
import { seatId } from './seat-id';

const DEAL_STEP_MS = 70;

/** A seat's hand, face down. A large one looks like a full fan. Its cards fly in only at the deal. */
export const hiddenHand = (seat: Seat, size: number, room: Rect, isDeal: boolean): CardSpot[] =>
  heldFan(room, Math.min(size, FULL_FAN)).map((spot, index) => ({
    ...{ ...spot, key: `fan-${seat}-${index}`, card: null, place: seatId(seat), inert: true },
    ...(isDeal ? { delay: index * DEAL_STEP_MS } : { from: spot }),
  }));
