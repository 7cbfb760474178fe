import type { Seat } from '../../../engine/game';
import type { Mood } from '../../screen/reactions';
import type { View } from '../state';
import { freshEvents, latestAsk } from './traffic';

/** A book pleases whoever lays it, and the loss of several cards vexes. */
export function moodOf(view: View, seat: Seat): Mood | undefined {
  const ask = latestAsk(view);
  if (!ask) return undefined;
  if (freshEvents(view).some((event) => event.type === 'book' && event.seat === seat)) return 'pleased';
  return ask.target === seat && ask.cards.length > 1 ? 'vexed' : undefined;
}
