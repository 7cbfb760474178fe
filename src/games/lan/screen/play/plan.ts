import type { Rect } from '../../../../table/layout';
import type { Bearing } from '../bearings';
import type { Cross } from '../geometry';

/** Where everything goes, before any card is placed. */
export interface Plan {
  readonly plates: Readonly<Record<Bearing, Rect>>;
  readonly near: Rect;
  /** The room of partner's cards, when they are face up. */
  readonly far?: Rect;
  /** The room of an opponent's dummy. */
  readonly flank: Rect;
  /** All that lies between the hands. */
  readonly field: Rect;
  readonly cross: Cross;
  readonly action: Rect;
  readonly lastTrick: Rect;
}
