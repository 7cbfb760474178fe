import type { Seat } from '../../engine/game';

/** 0 is South and North, 1 is West and East. */
export type Side = 0 | 1;
export type BySide<T> = readonly [T, T];

export const SEATS: readonly Seat[] = [0, 1, 2, 3];

export const sideOf = (seat: Seat): Side => (seat % 2 === 0 ? 0 : 1);
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);
export const leftOf = (seat: Seat, places = 1): Seat => (seat + places) % 4;
export const partnerOf = (seat: Seat): Seat => leftOf(seat, 2);
export const bySide = <T>(valueFor: (side: Side) => T): BySide<T> => [valueFor(0), valueFor(1)];
