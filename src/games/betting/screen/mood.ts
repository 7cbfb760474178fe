import type { Seat } from '../../../engine/game';
import type { Mood } from '../../screen/reactions';
import type { BettingView } from '../view';

/** The bits that a seat must gain or lose in a hand to care. */
const BIG_SWING = 14;

/** A big pot won or lost at a showdown, which the whole table has seen. */
export function moodOf({ result, players }: BettingView, seat: Seat): Mood | undefined {
  if (result?.kind !== 'showdown' || !result.shown[seat]) return undefined;
  const gain = result.payout[seat] - players[seat].put;
  if (Math.abs(gain) < BIG_SWING) return undefined;
  return gain > 0 ? 'pleased' : 'vexed';
}
