import type { Seat } from '../../../engine/game';
import { CARD_RATIO, type CardSpot, cornerOn, type Rect } from '../../../table/layout';
import { seatId } from '../../screen/seat-id';

/** A larger hand looks no different, and the badge counts it. */
const MOST_BACKS = 6;
/** In degrees, from one card to the next. */
const TILT = 9;
const DEAL_STEP_MS = 70;

/** A seat's hand, face down. Only at the deal do its cards come from the Draw: later ones arrive over the stage. */
export function fanOf(seat: Seat, size: number, room: Rect, isDeal: boolean): CardSpot[] {
  const count = Math.min(size, MOST_BACKS);
  const width = Math.min((0.84 * room.height) / CARD_RATIO, 0.5 * room.width);
  const middle = cornerOn(room, width);
  const step = (room.width - 1.45 * width) / (MOST_BACKS - 1);
  return Array.from({ length: count }, (_, index) => {
    const offCentre = index - (count - 1) / 2;
    const corner = { x: middle.x + offCentre * step, y: middle.y + 0.02 * width * (offCentre ** 2 - 2) };
    return {
      ...{ key: `fan-${seat}-${index}`, card: null, place: seatId(seat), inert: true },
      ...{ ...corner, width, tilt: offCentre * TILT },
      ...(isDeal ? { delay: index * DEAL_STEP_MS } : { from: corner }),
      badge: index === count - 1 ? String(size) : undefined,
    };
  });
}
