import type { IndexStyle } from './art';
import { CARD_RATIO, type CardSpot, clamp, cornerOn, type Rect } from './layout';

/** The width of the smallest card whose index is 11 px high. */
export const SMALL_CARD = 38;

/** The least of a playable card that shows. */
export const TOUCH = { width: 24, height: 40 } as const;

/** The share of a card's width that must show, fanned down, for each style of index to be whole. */
export const STRIP = { roomy: 0.44, top: 0.34, tight: 0.25 } as const;

/** The share of a card's width that must show, fanned sideways, for its index to be whole. */
export const SIDE_STRIP = 0.38;

export const indexFor = (step: number, width: number): IndexStyle => (step >= STRIP.top * width ? 'top' : 'tight');

/** The left edges of a row of cards, centred in its room and at most `widest` apart. */
export function fanAcross(count: number, width: number, left: number, room: number, widest = width + 4): number[] {
  const step = count > 1 ? clamp((room - width) / (count - 1), 0, widest) : 0;
  const start = left + (room - width - step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, index) => start + index * step);
}

/** Degrees from one card of a held fan to the next. */
const TILT = 9;
/** So many cards fill a held fan's room, and more close up. */
export const FULL_FAN = 6;

/** So many backs, spread as a hand holds them. */
export function heldFan(room: Rect, count: number): Pick<CardSpot, 'x' | 'y' | 'width' | 'tilt'>[] {
  const width = Math.min((0.84 * room.height) / CARD_RATIO, 0.5 * room.width);
  const middle = cornerOn(room, width);
  const step = (room.width - 1.45 * width) / (FULL_FAN - 1);
  return Array.from({ length: count }, (_, index) => {
    const offCentre = (index - (count - 1) / 2) * Math.min(1, (FULL_FAN - 1) / (count - 1));
    const y = middle.y + 0.02 * width * (offCentre ** 2 - 2);
    return { x: middle.x + offCentre * step, y, width, tilt: offCentre * TILT };
  });
}
