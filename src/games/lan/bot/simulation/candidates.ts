import { type HexCard, SUITS } from '../../../../cards/hexadec';
import { type Bid, bidOf, callOf, STRAINS, TOP_LEVEL, tricksNeeded, tricksToBeat } from '../../auction';
import { SLAM_LEVEL } from '../../scoring';
import { isArtificial, type Meaning } from '../bidding/meaning';
import { profileOf } from '../bidding/profile';
import { meaningOf } from '../bidding/reading';
import { cheapest, gameIn, isTheirs, MAJORS, type Situation } from '../bidding/situation';
import { sureTricks } from '../bidding/sure-tricks';
import { meaningsIn } from '../bidding/system';
import { FIT } from '../bidding/thresholds';
import type { Simulation } from './simulate';
import { isMatterOfJudgement, missOf, STRETCH } from './stretch';

/** How far a hand may be from what a bid shows, when the bid names a contract to play. */
const LEAP = 4;
/** The deals from which to tell whether a contract is in sight at all. */
export const FIRST_DEALS = 12;
/** By how many tricks a contract may look like failing, and still be tried: to make it, or to outbid the opponents. */
const HOPEFUL = 1;
const SACRIFICE = 3.5;
/** A double is tried when the contract's chance is less than this. */
const WORTH_DOUBLING = 0.5;

/** Whether the system's call stands without a trial: it opens, asks, answers, forces, escapes, or is a certain double. */
export function isSettled(usual: Meaning, hand: readonly HexCard[], situation: Situation): boolean {
  if (!situation.standing || situation.stranded) return true;
  if (usual.orSureTricks !== undefined) return sureTricks(profileOf(hand), situation) >= usual.orSureTricks;
  return isArtificial(usual) || usual.forcing !== undefined;
}

/** The games and slams, and under pressure the cheapest bids, for which our side seems to have about the tricks. */
function contractsInSight(simulation: Simulation): Bid[] {
  const { situation } = simulation.reading;
  const isPressed = !situation.ours || situation.standing?.doubling === 'doubled';
  return STRAINS.filter((strain) => !isTheirs(situation, strain)).flatMap((strain) => {
    const lowest = cheapest(situation, strain);
    const tricks = simulation.tricksIn(strain, FIRST_DEALS);
    const allowance = (level: number): number =>
      isPressed && level === lowest && strain !== 'n' ? SACRIFICE : HOPEFUL;
    return [...new Set([...(isPressed ? [lowest] : []), gameIn(situation, strain).level, SLAM_LEVEL])]
      .map((level) => ({ level, strain }))
      .filter((bid) => bid.level >= lowest && bid.level <= TOP_LEVEL)
      .filter((bid) => tricks + allowance(bid.level) >= tricksNeeded(bid));
  });
}

/** Whether the bid is the cheapest in its suit over their game, which is made on shape and whatever the points. */
const isSave = ({ level, strain }: Bid, situation: Situation): boolean =>
  !situation.ours && situation.atGame && strain !== 'n' && level === cheapest(situation, strain);

/** Whether partner has taken charge: named the contract, doubled theirs, or told the Zips for the system to place it. */
const isPlaced = ({ partnerSaid }: Situation): boolean =>
  ['final', 'retreat', 'penalty', 'answer'].includes(partnerSaid?.role ?? '');

/** Whether the Zips that our side is known to lack would beat the bid. */
function lacksZips({ call }: Meaning, hand: readonly HexCard[], { partner }: Situation): boolean {
  const bid = bidOf(call);
  const missing = SUITS.length - profileOf(hand).zips - partner.zips.max;
  return bid !== undefined && bid.level >= SLAM_LEVEL && missing >= tricksToBeat(bid);
}

/** Whether the bid leaves a known major fit for no trump. It gains little, and partner cannot tell that there is a fit. */
function hidesMajorFit({ call, role }: Meaning, hand: readonly HexCard[], { partner }: Situation): boolean {
  const { lengths } = profileOf(hand);
  const hasFit = MAJORS.some((suit) => lengths[suit] + partner.lengths[suit].min >= FIT);
  return hasFit && role !== 'ask' && bidOf(call)?.strain === 'n';
}

/** A first call stays the system's rather than become a pass, which would leave partner knowing nothing. */
const mayReplace = (meaning: Meaning, { me }: Situation): boolean =>
  meaning.call === 'pass'
    ? me.actions.length > 0
    : meaning.role === 'penalty' || meaning.role === 'ask' || isMatterOfJudgement(meaning);

/**
 * The calls worth trying against the system's own: those that the hand nearly has, a pass where the system has one, a
 * penalty double of a contract that looks like failing, the Zip ask with a slam in sight, and natural bids of contracts in sight.
 */
export function rivalsOf(usual: Meaning, hand: readonly HexCard[], simulation: Simulation): Meaning[] {
  const { situation } = simulation.reading;
  const { standing } = situation;
  const miss = (meaning: Meaning): number => missOf(meaning, hand, situation);
  const inSight = isPlaced(situation) ? [] : contractsInSight(simulation);
  function isNear(meaning: Meaning): boolean {
    if (meaning.role === 'ask') return inSight.some(({ level }) => level >= SLAM_LEVEL);
    if (meaning.role === 'penalty')
      return standing !== undefined && simulation.chanceOf(standing, FIRST_DEALS) < WORTH_DOUBLING;
    return (meaning.call === 'pass' && meaning.role !== 'final') || miss(meaning) <= STRETCH;
  }
  const agreed = meaningsIn(situation).flat().filter(isNear);
  const placings = inSight.flatMap((bid) => {
    const meaning = meaningOf(situation, callOf(bid));
    return isSave(bid, situation) || miss(meaning) <= LEAP ? [meaning] : [];
  });
  return [...agreed, ...placings]
    .filter(({ call }, index, all) => call !== usual.call && all.findIndex((other) => other.call === call) === index)
    .filter((meaning) => mayReplace(meaning, situation))
    .filter((meaning) => !lacksZips(meaning, hand, situation) && !hidesMajorFit(meaning, hand, situation));
}
