import type { IndexStyle } from './art';
import { clamp } from './layout';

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
