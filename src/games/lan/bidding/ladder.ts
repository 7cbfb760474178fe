import type { Strain } from '../auction';
import { SLAM_LEVEL } from '../scoring';
import { pointsFrom, type Range } from './meaning';
import { pointsIn } from './shown';
import { cheapest, gameIn, type Situation, shareOf } from './situation';
import { slamValues } from './slams';
import { GUIDE, pointsFor } from './thresholds';

/** A level at which a strain can be bid, and the points that it shows. The more points, the higher the bid. */
export interface Rung {
  readonly level: number;
  readonly kind: 'lowest' | 'invitation' | 'game';
  readonly points: Range;
}

/** The least with which game is still in sight, should partner have the most that the calls allow. */
function inSight(situation: Situation, strain: Strain): number {
  const needed = Math.min(pointsFor(gameIn(situation, strain)), GUIDE.game + 2);
  return needed - pointsIn(situation.partner, strain).max + 1;
}

/**
 * The bids in a strain up to game. `lowestFrom` is what the cheapest of them needs when there is a reason for it other
 * than the hope of game: to answer a forcing call, to compete, or to reach a better strain.
 */
export function ladder(situation: Situation, strain: Strain, lowestFrom = Infinity): Rung[] {
  const lowest = cheapest(situation, strain);
  const top = Math.max(lowest, gameIn(situation, strain).level);
  if (top >= SLAM_LEVEL) return [];
  const own = pointsIn(situation.me, strain);
  const rungs: Rung[] = [];
  let below = slamValues(situation, strain);
  for (let level = top; level >= lowest; level--) {
    const share = shareOf(situation, { level, strain });
    const forGame =
      level < top
        ? Math.max(share, inSight(situation, strain))
        : situation.gameForced && level === gameIn(situation, strain).level
          ? 0
          : share;
    const from = level === lowest ? Math.min(forGame, lowestFrom) : forGame;
    if (from >= below) continue;
    const kind = level === top ? 'game' : from < forGame ? 'lowest' : 'invitation';
    rungs.push({ level, kind, points: pointsFrom(from <= own.min - 1 ? 0 : from, below) });
    if (from <= own.min - 1) break;
    below = from;
  }
  return rungs;
}
