// The order in which to follow suit depends on little but that suit, so it is worked out once and kept.
import * as frames from './board';
import * as order from './order';

const { board, RUFFERS, sizeOf } = frames;
const { listReplies, takeHeaviest, withoutLightest } = order;

const SLOT_BITS = 12;

// A slot's words: the suit's owners, the situation, and then these.
/** The places to try, the first in the lowest four bits. */
export const SEQUENCE = 2;
/** The same places, as a holding. */
export const PLACES = 3;

export const followOrders = new Int32Array(4 << SLOT_BITS);

/** The slot for a seat that can follow suit. It leaves out cards that weigh less than the best by more than `margin`. */
export function followOrder(
  frame: number,
  seat: number,
  turn: number,
  led: number,
  winning: number,
  winner: number,
  margin: number,
): number {
  const owners = board[frame | led];
  const trick = (winning << 8) | (led << 6) | (winner << 4) | (turn << 2) | seat;
  const situation = (trick << 9) | (board[frame | RUFFERS] << 5) | sizeOf(frame, led);
  const slot = (Math.imul(Math.imul(owners, 0x9e3779b1) + situation, 0x2c1b3c6d) >>> (32 - SLOT_BITS)) << 2;
  if (followOrders[slot] !== owners || followOrders[slot | 1] !== situation) {
    followOrders[slot] = owners;
    followOrders[slot | 1] = situation;
    const start = frame * 2 + turn * 16;
    fill(slot, start, withoutLightest(start, listReplies(frame, seat, turn, led, winning, winner, start), margin));
  }
  return slot;
}

function fill(slot: number, start: number, end: number): void {
  let sequence = 0;
  let places = 0;
  for (let at = start; at < end; at++) {
    const move = takeHeaviest(at, end);
    sequence |= (move & 15) << (4 * (at - start));
    places |= 1 << (move & 15);
  }
  followOrders[slot | SEQUENCE] = sequence;
  followOrders[slot | PLACES] = places;
}
