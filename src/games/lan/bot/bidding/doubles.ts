import { type Suit, SUITS } from '../../../../cards/hexadec';
import { type Contract, tricksToBeat } from '../../auction';
import { POINTS_IN_DECK, ZIP } from '../../cards';
import { SLAM_LEVEL } from '../../scoring';
import { between, cards, inEach, type Meaning, pointsFrom } from './meaning';
import { balancing } from './overcalls';
import type { HandProfile } from './profile';
import { isFirstResponse, MAJORS, partnerWorth, type Situation, unbidSuits } from './situation';
import { GUIDE, pointsFor } from './thresholds';
import { LONG_SUIT } from './valuation';

const HIGHEST_TAKEOUT = 3;
const ANY_SHAPE = 21.5;
const NEGATIVE_DOUBLE = 11;
/** For a hand that has bid before. */
const SECOND_EFFORT = 19;

/** Their suit, if the standing bid names it. */
const theirTrumps = ({ standing, theirSuits }: Situation): Suit | undefined =>
  theirSuits.find((suit) => suit === standing?.strain);

/** A double of a low suit bid is for takeout while partner has only passed, or has just opened one of a suit. */
function isTakeout(situation: Situation): boolean {
  const { standing, me, partner, theirSuits } = situation;
  if (!standing || standing.level > HIGHEST_TAKEOUT || theirSuits.length > 2 || !theirTrumps(situation)) return false;
  return partner.actions.length === 0 ? !me.strains.includes('n') : isFirstResponse(situation);
}

export function takeoutDoubles(situation: Situation): Meaning[] {
  const { standing, me, partner, theirSuits } = situation;
  if (!standing || !isTakeout(situation)) return [];
  const unbid = unbidSuits(situation);
  const higher = 2.5 * (standing.level - 1);
  const double = { call: 'double', forcing: 'round', role: 'takeout', count: 'high' } as const;
  if (partner.actions.length > 0) {
    const lengths = inEach(unbid, cards(4));
    return [{ ...double, gist: 'Negative double, for takeout', points: pointsFrom(NEGATIVE_DOUBLE + higher), lengths }];
  }
  const gist = 'Takeout double, asking for partner’s best suit';
  const lengths = { ...inEach(unbid, cards(3)), [standing.strain]: cards(0, 3) };
  if (me.actions.length > 0) return [{ ...double, gist, points: pointsFrom(SECOND_EFFORT + higher), lengths }];
  const supported = theirSuits.length > 1 ? unbid : unbid.filter((suit) => MAJORS.includes(suit));
  return [
    {
      ...double,
      gist,
      points: pointsFrom(GUIDE.open + higher - balancing(situation)),
      lengths: { ...lengths, ...inEach(supported, cards(4)) },
      anyShapeFrom: ANY_SHAPE + higher,
      isChosen: (profile) => theirSuits.every((suit) => profile.lengths[suit] <= LONG_SUIT),
    },
  ];
}

/** The tricks that a hand can expect against a suit: guarded high cards that will not be trumped, and long trumps. */
function defensiveTricks({ ranks }: HandProfile, trumps: Suit): number {
  return SUITS.reduce((tricks, suit) => {
    const held = ranks[suit];
    const rounds = suit === trumps ? held.length : Math.min(held.length, held.length > LONG_SUIT ? 2 : 3);
    const winners = held.filter((rank) => ZIP - rank < rounds).length;
    return tricks + winners + (suit === trumps ? Math.max(0, held.length - 4) : 0);
  }, 0);
}

/** The high cards with which our side expects to beat a contract by about two tricks. */
const pointsToBeat = (contract: Contract): number =>
  POINTS_IN_DECK - pointsFor(contract) + (contract.strain === 'n' ? 3.5 : 9.5);

/** What a penalty double shows, and when a bot makes it, short of beating the contract in its own hand. */
function grounds(situation: Situation, standing: Contract): Partial<Meaning> {
  const { forced, partner, theirPoints } = situation;
  if (forced) return {};
  const trumps = theirTrumps(situation);
  const toBeat = tricksToBeat(standing);
  if (standing.level >= SLAM_LEVEL && partner.actions.length === 0) return { zips: between(toBeat, SUITS.length) };
  if (!trumps && standing.strain !== 'n')
    return { lengths: { [standing.strain]: cards(LONG_SUIT) }, isChosen: () => false };
  const needed = pointsToBeat(standing);
  const points = pointsFrom(Math.max(needed - partnerWorth(situation, 'n'), GUIDE.respondAtOne));
  // Opponents who have shown the points for their contract are believed.
  const outgunned = POINTS_IN_DECK - theirPoints < needed + 2;
  if (!trumps) return { points, isChosen: () => !outgunned };
  const fromPartner = outgunned ? 0 : partner.points.min / 5;
  return {
    points,
    lengths: standing.level > HIGHEST_TAKEOUT ? {} : { [trumps]: cards(4) },
    isChosen: (profile) => defensiveTricks(profile, trumps) + fromPartner >= toBeat + (outgunned ? 1 : 0),
  };
}

export function penaltyDoubles(situation: Situation): Meaning[] {
  const { standing, ours } = situation;
  if (!standing || ours || isTakeout(situation)) return [];
  const double = { call: 'double', gist: 'Penalty double', count: 'high', role: 'penalty' } as const;
  return [{ ...double, orSureTricks: tricksToBeat(standing), ...grounds(situation, standing) }];
}

/** Against no trump, the side with the points doubles before it looks for a contract of its own. */
export const noTrumpDoubles = (situation: Situation): Meaning[] =>
  situation.standing?.strain === 'n' ? penaltyDoubles(situation) : [];

export const redoubles = (situation: Situation): Meaning[] =>
  isFirstResponse(situation)
    ? [{ call: 'redouble', gist: 'The hand is ours, but no fit is in sight', points: pointsFrom(14), count: 'high' }]
    : [];
