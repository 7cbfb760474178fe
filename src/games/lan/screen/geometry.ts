import type { Names } from '../../../engine/words';
import type { Seat } from '../../../engine/game';
import { clamp, isWide, type Layout, type Rect, type Size } from '../../../table/layout';
import type { Seating } from './seats/seating';

/** How the table is looked at. */
export interface Viewpoint {
  /** The seat drawn nearest the player. */
  readonly home: Seat;
  readonly names: Names;
  /** Whether a hand that is over still shows its last trick, and not yet its result. */
  readonly closing?: boolean;
}

interface Seated extends Layout {
  /** By seat. */
  readonly seatings: readonly Seating[];
  /** The table's top. */
  readonly top: Rect;
}

export interface AuctionLayout extends Seated {
  readonly stage: 'auction';
  readonly calls: Rect;
  readonly meaning: Rect;
  readonly box: Rect;
  /** Whether the box has room for all forty bids, or only for one level at a time. */
  readonly allBids: boolean;
}

/** The cards of a trick lie in a cross, each towards its player. */
export interface Cross extends Rect {
  readonly cardWidth: number;
}

export interface PlayLayout extends Seated {
  readonly stage: 'play';
  readonly cross: Cross;
  readonly lastTrick: Rect;
  readonly action: Rect;
}

export interface ResultLayout extends Seated {
  readonly stage: 'result';
  readonly result: Rect;
}

export type LanLayout = AuctionLayout | PlayLayout | ResultLayout;

export const GAP = 4;
export const TRICK = 'trick';

/** How much larger than on a phone the plates and buttons are. */
export const scaleOf = ({ width, height }: Size): number => clamp(Math.min(width, height) / 540, 1, 1.5);

/** A phone on its side with little height: all three stages then have a closer arrangement. */
export const isLow = (size: Size): boolean => isWide(size) && size.height < 300;

export const bottomOf = ({ y, height }: Rect): number => y + height;
export const rightOf = ({ x, width }: Rect): number => x + width;

/** The same rectangle on the other side of the table, if `mirror` is set. */
export const mirrored = (rect: Rect, { width }: Size, mirror: boolean): Rect =>
  mirror ? { ...rect, x: width - rightOf(rect) } : rect;
