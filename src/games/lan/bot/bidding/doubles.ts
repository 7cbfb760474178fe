import { type Suit, SUITS } from '../../../../cards/hexadec';
import { type Contract, tricksToBeat } from '../../auction';
import { POINTS_IN_DECK, ZIP } from '../../cards';
import { SLAM_LEVEL } from '../../scoring';
import { between, cards, inEach, type Meaning, pointsFrom } from './meaning';
import { allowance } from './overcalls';
import type { HandProfile } from './profile';
import { isFirstResponse, MAJORS, partnerWorth, type Situation, unbidSuits } from './situation';
import { GUIDE } from './thresholds';
import { LONG_SUIT } from './valuation';

const HIGHEST_TAKEOUT = 3;
/** The high cards for each kind of takeout double, at level 1. */
const TAKEOUT = { first: 14.5, negative: 11, afterBidding: 20.5, anyShape: 21.5 };
const PER_LEVEL = 2.5;
/** The high cards with which our side expects to beat a contract by about two tricks, by its level from 1. */
const TO_BEAT_NO_TRUMP = [27.5, 25.5, 24, 23, 19.5, 17, 13.5, 7.5];
const TO_BEAT_A_SUIT = [35.5, 30.5, 28, 26, 24.5, 20.5, 16.5, 9.5];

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
  const { standing, me, partner, theirSuits, vulnerable } = situation;
  if (!standing || !isTakeout(situation)) return [];
  const unbid = unbidSuits(situation);
  const higher = PER_LEVEL * (standing.level - 1);
  const double = { call: 'double', role: 'takeout', count: 'high' } as const;
  if (partner.actions.length > 0) {
    const lengths = { ...inEach(unbid, cards(4)), [standing.strain]: cards(0, 3) };
    return [
      { ...double, gist: 'Negative double, for takeout', points: pointsFrom(TAKEOUT.negative + higher), lengths },
    ];
  }
  const gist = 'Takeout double, asking for partner’s best suit';
  const least = TAKEOUT.first + higher + (vulnerable ? 2 * (standing.level - 1) : 0);
  const lengths = { ...inEach(unbid, cards(3)), [standing.strain]: cards(0, standing.level > 1 ? 2 : 3) };
  if (me.actions.length > 0)
    return [{ ...double, gist, points: pointsFrom(Math.max(TAKEOUT.afterBidding, least + 1)), lengths }];
  const supported = theirSuits.length > 1 ? unbid : unbid.filter((suit) => standing.level > 1 && MAJORS.includes(suit));
  return [
    {
      ...double,
      gist,
      points: pointsFrom(least - allowance(situation)),
      lengths: { ...lengths, ...inEach(supported, cards(4)) },
      anyShapeFrom: TAKEOUT.anyShape + higher,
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

/** What a penalty double shows, and when a bot makes it, short of beating the contract in its own hand. */
function grounds(situation: Situation, standing: Contract): Partial<Meaning> {
  const { forced, partner, theirPoints } = situation;
  if (forced) return {};
  const trumps = theirTrumps(situation);
  const toBeat = tricksToBeat(standing);
  if (standing.level >= SLAM_LEVEL && partner.actions.length === 0) return { zips: between(toBeat, SUITS.length) };
  if (!trumps && standing.strain !== 'n')
    return { lengths: { [standing.strain]: cards(LONG_SUIT) }, isChosen: () => false };
  const needed = (trumps ? TO_BEAT_A_SUIT : TO_BEAT_NO_TRUMP)[standing.level - 1];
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

/** Long, good trumps turn partner's takeout double into a penalty one. */
export function penaltyPasses(situation: Situation): Meaning[] {
  const { standing, partnerSaid } = situation;
  const trumps = theirTrumps(situation);
  if (partnerSaid?.role !== 'takeout' || standing?.doubling !== 'doubled' || !trumps) return [];
  return [
    {
      call: 'pass',
      gist: 'Leaves the double in, for penalties',
      lengths: { [trumps]: cards(LONG_SUIT) },
      role: 'penalty',
      isChosen: (profile) => defensiveTricks(profile, trumps) >= tricksToBeat(standing) - 2,
    },
  ];
}
