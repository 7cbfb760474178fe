import type { Strain } from '../../cards';
import { SLAM_LEVEL } from '../../scoring';
import { HALF, pointsFrom, type Range, type Taken } from './meaning';
import { pointsIn } from './shown';
import { bid, cheapest, gameIn, type Situation, shareOf } from './situation';
import { slamValues } from './slams';
import { pointsFor } from './thresholds';

/** A level at which a strain can be bid, and the points that it shows. The more points, the higher the bid. */
export interface Rung {
  readonly level: number;
  readonly kind: 'lowest' | 'invitation' | 'game';
  /** Whether it is made for a reason other than the hope of game. It may give game all the same. */
  readonly isCheapest: boolean;
  readonly points: Range;
}

/** The least with which game is still in sight, should partner have the most that the calls allow. */
function inSight(situation: Situation, strain: Strain): number {
  // A fit in a minor may yet lead to game in no trump.
  const needed = Math.min(pointsFor(gameIn(situation, strain)), pointsFor(gameIn(situation, 'r')));
  return needed - pointsIn(situation.partner, strain).max + HALF;
}

/** An invitation a level higher than the last must show at least this much more. */
const STEP = 2;
/** A contract that turns a part score into game is worth this much more risk. */
const PART_SCORE_PUSH = 1;

/**
 * The bids in a strain up to game. `lowestFrom` is what the cheapest of them needs when there is a reason for it other
 * than the hope of game: to answer a forcing call, to compete, or to reach a better strain. A bid that is
 * `taken` leaves its hands to the one below, or if it is game, to the one above.
 */
export function ladder(situation: Situation, strain: Strain, lowestFrom = Infinity, taken?: Taken): Rung[] {
  const lowest = cheapest(situation, strain);
  const game = gameIn(situation, strain).level;
  const isDisplaced = game > lowest && taken?.has(bid(game, strain));
  const top = isDisplaced ? game + 1 : Math.max(lowest, game);
  if (top >= SLAM_LEVEL) return [];
  const share = (level: number): number => shareOf(situation, { level, strain });
  // A side that has promised game owes it, but in a minor only once no trump is out of reach.
  const owed = situation.gameForced && top === game && (game < SLAM_LEVEL - 1 || cheapest(situation, 'n') > 4);
  // An invitation is accepted or declined, and not passed back.
  const invited =
    situation.ours && situation.partnerSaid?.role === 'invitation' && situation.standing?.strain === strain;
  const push = (situation.partScore > 0 && top === game ? PART_SCORE_PUSH : 0) + (invited ? HALF : 0);
  const forGame = owed ? 0 : share(top) - push;
  const steps: { level: number; kind: Rung['kind']; from: number }[] = [];
  for (let level = lowest; level < top; level++) {
    if (taken?.has(bid(level, strain))) continue;
    const from = situation.gameForced || invited ? Infinity : Math.max(share(level), inSight(situation, strain));
    const last = steps.at(-1);
    if (level === lowest && lowestFrom < from) steps.push({ level, kind: 'lowest', from: lowestFrom });
    else if (last?.kind !== 'invitation' || from >= last.from + STEP) steps.push({ level, kind: 'invitation', from });
  }
  const gameFrom = top === lowest ? Math.min(forGame, lowestFrom) : forGame;
  const kept = [...steps.filter(({ from }) => from < gameFrom), { level: top, kind: 'game' as const, from: gameFrom }];
  return kept
    .map(({ level, kind, from }, index) => ({
      level,
      kind,
      isCheapest: level === lowest && from === lowestFrom,
      points: pointsFrom(from, kept[index + 1]?.from ?? slamValues(situation, strain)),
    }))
    .filter(({ points }) => points.min <= points.max);
}
