import type { Rect } from '../../../../table/layout';
import type { Bearing } from '../bearings';
import type { Cross } from './trick-layout';

/** Where everything goes, before any card is placed. */
export interface Plan {
  readonly plates: Readonly<Record<Bearing, Rect>>;
  readonly near: Rect;
  /** A low table may have no room for the backs of partner's cards. */
  readonly far?: Rect;
  /** The room of an opponent's dummy. */
  readonly flank: Rect;
  /** All that lies between the hands. */
  readonly field: Rect;
  readonly cross: Cross;
  readonly action: Rect;
  readonly lastTrick: Rect;
}
