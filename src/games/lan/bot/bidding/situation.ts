import { type Suit, SUITS } from '../../../../cards/hexadec';
import {
  type Auction,
  type Bid,
  bidOf,
  type Call,
  callerAt,
  callOf,
  type Contract,
  heightOf,
  standingContract,
  STRAINS,
  TOP_LEVEL,
  tricksNeeded,
} from '../../auction';
import { HAND_SIZE, type Strain } from '../../cards';
import { GAME_POINTS, gameLevel, scoreContract } from '../../scoring';
import { type BySide, leftOf, otherSide, partnerOf, sideOf } from '../../seats';
import { HALF, isArtificial, type Meaning } from './meaning';
import type { HandProfile } from './profile';
import { pointsIn, type Shown } from './shown';
import { FIT, GUIDE, pointsFor, PRESUMED_SUPPORT, STRONG } from './thresholds';

/** The score when the hand was dealt. */
export interface Stakes {
  readonly vulnerable: BySide<boolean>;
  readonly partScores: BySide<number>;
}

/** All that the meaning of the next call depends on. It is the same for everybody at the table. */
export interface Situation {
  readonly auction: Auction;
  readonly me: Shown;
  readonly partner: Shown;
  /** The meaning of partner's latest call, which may be a pass. */
  readonly partnerSaid?: Meaning;
  readonly standing?: Contract;
  /** Whether our side made the standing bid. */
  readonly ours: boolean;
  /** Whether our bid, or theirs, would give its side a game. */
  readonly atGame: boolean;
  readonly theirSuits: readonly Suit[];
  /** Whether the opponents have shown a fit, which makes it likely that our side has one too. */
  readonly theyFit: boolean;
  /** Whether a pre-empt is all that the opponents have bid. */
  readonly preempted: boolean;
  /** The least that the opponents have shown between them. */
  readonly theirPoints: number;
  /** Whether a pass would end the auction. */
  readonly lastChance: boolean;
  readonly passedHand: boolean;
  /** Whether partner has left our side in an artificial bid, or in the caller's takeout double redoubled. */
  readonly stranded: boolean;
  /** Whether the caller must bid, unless it can leave a takeout double in for penalties. */
  readonly forced: boolean;
  /** Whether our side has promised to reach game, and has yet to. */
  readonly gameForced: boolean;
  readonly vulnerable: boolean;
  readonly partScore: number;
}

const belowTheLine = (contract: Contract): number => scoreContract(contract, tricksNeeded(contract), false)[0].points;

/** `shown` goes by seat, and `meanings` by call. */
export function situationOf(
  auction: Auction,
  stakes: Stakes,
  shown: readonly Shown[],
  meanings: readonly Meaning[],
): Situation {
  const { calls, dealer } = auction;
  const seat = callerAt(dealer, calls.length);
  const side = sideOf(seat);
  const [me, partner] = [shown[seat], shown[partnerOf(seat)]];
  const standing = standingContract(auction);
  const ours = standing !== undefined && sideOf(standing.declarer) === side;
  const declaring = ours ? side : otherSide(side);
  const atGame = standing !== undefined && belowTheLine(standing) + stakes.partScores[declaring] >= GAME_POINTS;
  const [left, right] = [shown[leftOf(seat)], shown[leftOf(seat, 3)]];
  const theirActions = [...left.actions, ...right.actions];
  const partnerSaid = meanings.at(-2);
  const unopposed = !bidOf(calls.at(-1) ?? 'pass');
  const lastChance = standing !== undefined && calls.slice(-2).every((call) => call === 'pass');
  const gameForced = !(ours && atGame) && [...me.actions, ...partner.actions].some(({ forcing }) => forcing === 'game');
  const belowGame = gameForced && (ours || (lastChance && !atGame && standing.doubling === 'undoubled'));
  const lastBid = calls.findLastIndex(bidOf);
  const leftInBid =
    ours && lastBid < calls.length - 2 && isArtificial(meanings[lastBid]) && partnerSaid?.role !== 'final';
  const leftInDouble = lastChance && standing.doubling === 'redoubled' && meanings.at(-4)?.role === 'takeout';
  const stranded = leftInBid || leftInDouble;
  return {
    auction,
    me,
    partner,
    partnerSaid,
    standing,
    ours,
    atGame,
    lastChance,
    gameForced,
    stranded,
    theirSuits: SUITS.filter((suit) => left.strains.includes(suit) || right.strains.includes(suit)),
    theyFit: SUITS.some((suit) => left.lengths[suit].min + right.lengths[suit].min >= FIT),
    preempted: theirActions.length === 1 && theirActions[0].role === 'preempt',
    theirPoints: left.points.min + right.points.min,
    passedHand: calls.length >= 4 && calls[calls.length % 4] === 'pass',
    forced: unopposed && (partnerSaid?.forcing !== undefined || partnerSaid?.role === 'takeout' || belowGame),
    vulnerable: stakes.vulnerable[side],
    partScore: stakes.partScores[side],
  };
}

export const MAJORS: readonly Suit[] = ['t', 'r'];
export const MINORS: readonly Suit[] = ['c', 'm'];

/** By strain and level, from 0 to just past the top. One string for each call makes the look-ups quick. */
const BIDS_BY_STRAIN = Object.fromEntries(
  STRAINS.map((strain) => [strain, Array.from({ length: TOP_LEVEL + 3 }, (_, level) => callOf({ level, strain }))]),
);
export const bid = (level: number, strain: Strain): Call => BIDS_BY_STRAIN[strain][level];

/** The lowest level at which a strain can be bid; 9 if it no longer can. */
export function cheapest({ standing }: Situation, strain: Strain): number {
  if (!standing) return 1;
  return standing.level + (heightOf({ level: standing.level, strain }) > heightOf(standing) ? 0 : 1);
}

export const gameIn = ({ partScore }: Situation, strain: Strain): Bid => ({
  level: gameLevel(strain, partScore),
  strain,
});

export const hasFit = ({ me, partner }: Situation, strain: Strain): boolean =>
  strain !== 'n' && me.lengths[strain].min + partner.lengths[strain].min >= FIT;

/** Whether partner has shown more of a suit than any hand is taken to hold. */
export const partnerHolds = ({ partner }: Situation, suit: Suit): boolean =>
  partner.lengths[suit].min > PRESUMED_SUPPORT;

/** The cards that the caller needs for a suit to be trumps. */
export const trumpsNeeded = ({ partner }: Situation, suit: Suit): number =>
  Math.max(1, FIT - Math.max(partner.lengths[suit].min, PRESUMED_SUPPORT));

/** Whether a hand has the trumps for a major, beside what partner has shown. */
export const holdsMajorFit = (situation: Situation, { lengths }: HandProfile): boolean =>
  MAJORS.some((suit) => lengths[suit] >= trumpsNeeded(situation, suit) && !isTheirs(situation, suit));

/** The cards that our side is likely to hold in a suit. Partner's unshown cards are spread over the suits. */
export function likelyTrumps({ partner }: Situation, suit: Suit, { lengths }: HandProfile): number {
  const { min, max } = partner.lengths[suit];
  const elsewhere = SUITS.reduce(
    (sum, other) => sum + (other === suit ? 0 : Math.max(3.5, partner.lengths[other].min)),
    0,
  );
  return lengths[suit] + Math.min(max, Math.max(min + 0.25, Math.min(3, HAND_SIZE - elsewhere - 1.5)));
}

/** Whether the opponents have bid a suit, and our side has not. */
export const isTheirs = ({ theirSuits, me, partner }: Situation, strain: Strain): boolean =>
  theirSuits.some((suit) => suit === strain) && !me.strains.includes(strain) && !partner.strains.includes(strain);

/** The suit of our standing bid, if we have no known fit in it. */
export function offeredSuit(situation: Situation): Suit | undefined {
  const { standing, ours } = situation;
  return ours && standing && standing.strain !== 'n' && !hasFit(situation, standing.strain)
    ? standing.strain
    : undefined;
}

/** Whether partner has opened one of a suit, and the caller has yet to answer. */
export const isFirstResponse = ({ me, partner }: Situation): boolean =>
  me.actions.length === 0 && partner.actions.length === 1 && partner.actions[0].role === 'opening';

/** The suits that nobody has bid. */
export const unbidSuits = ({ me, partner, theirSuits }: Situation): Suit[] =>
  SUITS.filter((suit) => ![...me.strains, ...partner.strains, ...theirSuits].includes(suit));

/** The opponents' suits in which partner has not shown a stopper. */
export const unguarded = ({ theirSuits, partner }: Situation): Suit[] =>
  theirSuits.filter((suit) => !partner.stoppers.includes(suit));

/** A partner who has promised nothing is still likely to hold this much: less, the more the opponents have shown. */
const likelyLeast = ({ theirPoints }: Situation): number => (theirPoints < 20 ? 7 : theirPoints < 30 ? 5 : 1);

/** The points on which to count from partner: a little above the least that partner has shown. */
export function partnerWorth(situation: Situation, strain: Strain): number {
  const { min, max } = pointsIn(situation.partner, strain);
  const { partner, partnerSaid } = situation;
  // A response at level 1 or a takeout double promises little, but has no ceiling. A pre-empt has unshown shape.
  const asks = partnerSaid?.forcing === 'round' || partnerSaid?.role === 'takeout';
  const wide = (asks && min < GUIDE.respondAtTwo && max > STRONG) || partner.actions.at(-1)?.role === 'preempt';
  const margin = wide ? 2.5 : Math.min(1.5, Math.floor((max - min + 1) / 3) * HALF);
  return Math.max(min + margin, Math.min(likelyLeast(situation), max - 2));
}

/** The points that the caller needs for a contract, beside partner's. */
export const shareOf = (situation: Situation, contract: Bid): number =>
  pointsFor(contract) - partnerWorth(situation, contract.strain);

/** The points with which the caller can insist on game before a strain is found. */
export const gameValues = (situation: Situation): number => shareOf(situation, { level: 4, strain: 'n' });
