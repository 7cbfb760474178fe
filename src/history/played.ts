import { get } from 'idb-keyval';
import { unsaved, writesDone } from '../device/unsaved';
import type { GameId } from '../games/catalog';
import { countUnder, database, retryingOnce } from '../storage/database';
import { isPlayed, listIfPlayed, playedPrefix, storedSummaries } from '../storage/games';
import type { Summary } from '../storage/summary';
import { completeListing, type Listing } from './listings';

const PLAYED: Listing = { mark: 'played-listed', isFor: isPlayed, list: listIfPlayed };

interface Deal {
  readonly game: GameId;
  readonly deal: number;
}

const isPlayOf = ({ game, deal }: Deal, summary: Summary): boolean =>
  summary.game === game && summary.deal === deal && isPlayed(summary);

async function isStored(deal: Deal): Promise<boolean> {
  const [isComplete, count] = await Promise.all([get<unknown>(PLAYED.mark, database), countUnder(playedPrefix(deal))]);
  if (isComplete || count > 0) return count > 0;
  const { sound } = await storedSummaries();
  void completeListing(PLAYED);
  return sound.some((summary) => isPlayOf(deal, summary));
}

/** Whether the history has a game of this deal that was more than opened. False if storage cannot tell. */
export async function wasPlayed(deal: Deal): Promise<boolean> {
  await writesDone();
  if (unsaved.peek().some((host) => isPlayOf(deal, host.entry().summary))) return true;
  return retryingOnce(() => isStored(deal)).catch(() => false);
}
