import { type HexCard, SUITS } from '../../../../cards/hexadec';
import { type Bid, bidOf, callOf, STRAINS, TOP_LEVEL, tricksNeeded, tricksToBeat } from '../../auction';
import { SLAM_LEVEL } from '../../scoring';
import { shortfall } from '../bidding/choose';
import { isArtificial, type Meaning } from '../bidding/meaning';
import { profileOf } from '../bidding/profile';
import { meaningOf } from '../bidding/reading';
import { cheapest, gameIn, isTheirs, type Situation } from '../bidding/situation';
import { sureTricks } from '../bidding/sure-tricks';
import { meaningsIn } from '../bidding/system';
import { worthOf } from '../bidding/valuation';
import type { Simulation } from './simulate';

/** How far a hand may be from what a call shows, when the call is not meant to end the auction: two points or a card. */
const STRETCH = 1;
/** The same for a bid that names a contract to play. */
const LEAP = 2.5;
/** The deals from which to tell whether a contract is in sight at all. */
export const FIRST_DEALS = 12;
/** By how many tricks a contract may look like failing, and still be tried: to make it, or to outbid the opponents. */
const HOPEFUL = 1;
const SACRIFICE = 2.5;

/** How far the hand is from what the call shows, roughly in tricks. */
export function missOf(meaning: Meaning, hand: readonly HexCard[], situation: Situation): number {
  const profile = profileOf(hand);
  return shortfall(meaning, profile, worthOf(profile, meaning.count ?? 'length', situation));
}

/** Whether the system's call stands without a trial: it opens, answers, explores, escapes, or is a certain double. */
export function isSettled(usual: Meaning, hand: readonly HexCard[], situation: Situation): boolean {
  if (!situation.standing || situation.stranded) return true;
  if (usual.orSureTricks !== undefined) return sureTricks(profileOf(hand), situation) >= usual.orSureTricks;
  return usual.role !== 'ask' && (isArtificial(usual) || usual.forcing !== undefined);
}

/** The games, slams and cheapest bids for which our side seems to have about the tricks. */
function contractsInSight(simulation: Simulation): Bid[] {
  const { situation } = simulation.reading;
  const { ours, standing } = situation;
  return STRAINS.filter((strain) => !isTheirs(situation, strain)).flatMap((strain) => {
    const lowest = cheapest(situation, strain);
    const tricks = simulation.tricksIn(strain, FIRST_DEALS);
    const isPressed = !ours || standing?.doubling === 'doubled';
    const allowance = (level: number): number =>
      isPressed && level === lowest && strain !== 'n' ? SACRIFICE : HOPEFUL;
    return [...new Set([lowest, gameIn(situation, strain).level, SLAM_LEVEL, TOP_LEVEL])]
      .map((level) => ({ level, strain }))
      .filter((bid) => bid.level >= lowest && bid.level <= TOP_LEVEL)
      .filter((bid) => tricks + allowance(bid.level) >= tricksNeeded(bid));
  });
}

/** Whether partner has taken charge: named the contract, doubled theirs, or told the Zips for the system to place it. */
const isPlaced = ({ partnerSaid }: Situation): boolean =>
  ['final', 'retreat', 'penalty', 'answer'].includes(partnerSaid?.role ?? '');

/** Whether the Zips that our side is known to lack would beat the bid. */
function lacksZips({ call }: Meaning, hand: readonly HexCard[], { partner }: Situation): boolean {
  const bid = bidOf(call);
  const missing = SUITS.length - profileOf(hand).zips - partner.zips.max;
  return bid !== undefined && bid.level >= SLAM_LEVEL && missing >= tricksToBeat(bid);
}

/**
 * The calls worth trying against the system's own: those that the hand nearly has, a pass where the system has one, a
 * penalty double, and natural bids of contracts in sight. None is artificial, so none is a bluff in a convention.
 */
export function rivalsOf(usual: Meaning, hand: readonly HexCard[], simulation: Simulation): Meaning[] {
  const { situation } = simulation.reading;
  const miss = (meaning: Meaning): number => missOf(meaning, hand, situation);
  const isFree = ({ call, role }: Meaning): boolean => role === 'penalty' || (call === 'pass' && role !== 'final');
  const agreed = meaningsIn(situation)
    .flat()
    .filter((meaning) => isFree(meaning) || miss(meaning) <= STRETCH);
  const placings = (isPlaced(situation) ? [] : contractsInSight(simulation))
    .map((bid) => meaningOf(situation, callOf(bid)))
    .filter((meaning) => !meaning.forcing && miss(meaning) <= LEAP);
  return [...agreed, ...placings]
    .filter(({ call }, index, all) => call !== usual.call && all.findIndex((other) => other.call === call) === index)
    .filter((meaning) => !isArtificial(meaning) && meaning.call !== 'redouble' && !lacksZips(meaning, hand, situation));
}
