import { hashPair } from '../engine/random';
import { type GameId, loadGame, specOf } from '../games/catalog';
import type { Summary } from '../storage/summary';
import { DAY_MS } from './days';

/** A prime above the length of any list of daily deals, so that stepping by it visits them all before any comes again. */
const STRIDE = 7919;

const BEST_FIRST = ['won', 'drawn', 'playing', 'lost'] as const;

/** The try that stands for a day, of some that have the latest first: the earliest with the best result. */
export const bestTry = (tries: readonly Summary[]): Summary | undefined =>
  BEST_FIRST.map((best) => tries.findLast(({ status }) => status === best)).find((found) => found !== undefined);

function dealsIn(bitmap: string): number[] {
  const bytes = atob(bitmap);
  return [...Array(bytes.length * 8).keys()].filter((i) => (bytes.charCodeAt(i >> 3) >> (i & 7)) & 1).map((i) => i + 1);
}

/** The deal of the day, to be played with default options. Its result must never change: a date keeps its deal. */
export async function dailyDeal(game: GameId, date: string): Promise<number> {
  const day = Date.parse(date) / DAY_MS;
  const { dailyDeals } = await loadGame(game);
  if (dailyDeals === undefined) return 1 + (hashPair(day, parseInt(game.slice(0, 2), 36)) % specOf(game).lastDeal);
  const deals = dealsIn(dailyDeals);
  return deals[Math.abs(day * STRIDE) % deals.length];
}
