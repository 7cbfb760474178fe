import type { Seat } from '../../engine/game';

/** A seat's `data-place`. */
export const seatId = (seat: Seat): string => `seat-${seat}`;
