import { type Bid, BOOK, type Contract, tricksNeeded } from './auction';
import type { Strain } from './cards';
import { otherSide, type Side, sideOf } from './seats';

export const GAME_POINTS = 100;
export const SLAM_LEVEL = 7;
export const MAJOR_SLAM_LEVEL = 8;

/** What a figure is for: a part of a contract's score, or a bonus at the rubber's end, whose words name no suit. */
export type Reason =
  | {
      readonly for: 'undertricks' | 'contract' | 'overtricks' | 'slam';
      readonly contract: Contract;
      readonly tricks: number;
      readonly vulnerable: boolean;
    }
  | { readonly for: 'rubber'; readonly explanation: string };

/** A figure on the score sheet. */
export interface Score {
  readonly side: Side;
  readonly line: 'above' | 'below';
  readonly points: number;
  readonly reason: Reason;
}

const MULTIPLIER = { undoubled: 1, doubled: 2, redoubled: 4 } as const;

const SLAM_BONUS = { notVulnerable: 1000, vulnerable: 1600 };
const MAJOR_SLAM_BONUS = { notVulnerable: 2400, vulnerable: 3600 };
const UNDOUBLED_UNDERTRICK = { notVulnerable: 64, vulnerable: 128 };
const DOUBLED_UNDERTRICKS = {
  notVulnerable: [128, 386, 640, 1128, 1512, 1640, 2128, 2560],
  vulnerable: [256, 640, 1128, 1512, 1640, 2128, 2560, 3200],
};
const FURTHER_DOUBLED_UNDERTRICK = 384;

const column = (vulnerable: boolean): 'vulnerable' | 'notVulnerable' => (vulnerable ? 'vulnerable' : 'notVulnerable');

/** The undoubled points for so many tricks over book. */
function trickPoints({ level, strain }: Bid): number {
  if (strain === 'n') return 25 * level;
  if (strain === 't' || strain === 'r') return 20 * level;
  return 15 * level + (level >= 6 ? 10 : 0);
}

/** The lowest level at which an undoubled contract makes game, for a side with this part score. */
export function gameLevel(strain: Strain, partScore = 0): number {
  let level = 1;
  while (partScore + trickPoints({ level, strain }) < GAME_POINTS) level++;
  return level;
}

/** What an undoubled bid earns if it is made, for a side with this part score. */
export function bidReward(bid: Bid, partScore = 0): 'partScore' | 'game' | 'slam' | 'majorSlam' {
  if (bid.level === MAJOR_SLAM_LEVEL) return 'majorSlam';
  if (bid.level === SLAM_LEVEL) return 'slam';
  return bid.level >= gameLevel(bid.strain, partScore) ? 'game' : 'partScore';
}

export function penalty(down: number, doubling: Contract['doubling'], vulnerable: boolean): number {
  if (doubling === 'undoubled') return down * UNDOUBLED_UNDERTRICK[column(vulnerable)];
  const table = DOUBLED_UNDERTRICKS[column(vulnerable)];
  const inTable = Math.min(down, table.length);
  const doubled = table[inTable - 1] + (down - inTable) * FURTHER_DOUBLED_UNDERTRICK;
  return doubling === 'redoubled' ? 2 * doubled : doubled;
}

/** What a contract scores when declarer's side, vulnerable or not, takes so many tricks. */
export function scoreContract(contract: Contract, tricks: number, vulnerable: boolean): Score[] {
  const side = sideOf(contract.declarer);
  const hand = { contract, tricks, vulnerable };
  const spare = tricks - tricksNeeded(contract);
  if (spare < 0) {
    const points = penalty(-spare, contract.doubling, vulnerable);
    return [{ side: otherSide(side), line: 'above', points, reason: { for: 'undertricks', ...hand } }];
  }

  const pointsFor = (level: number): number => trickPoints({ ...contract, level }) * MULTIPLIER[contract.doubling];
  const bidPoints = pointsFor(contract.level);
  const scores: Score[] = [{ side, line: 'below', points: bidPoints, reason: { for: 'contract', ...hand } }];
  if (spare > 0) {
    scores.push({
      side,
      line: 'above',
      points: pointsFor(tricks - BOOK) - bidPoints,
      reason: { for: 'overtricks', ...hand },
    });
  }
  if (contract.level >= SLAM_LEVEL) {
    const major = contract.level === MAJOR_SLAM_LEVEL;
    const points = (major ? MAJOR_SLAM_BONUS : SLAM_BONUS)[column(vulnerable)];
    scores.push({ side, line: 'above', points, reason: { for: 'slam', ...hand } });
  }
  return scores;
}
