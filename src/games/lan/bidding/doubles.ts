import { type Suit, SUITS } from '../../../cards/hexadec';
import { type Contract, tricksNeeded } from '../auction';
import { HAND_SIZE, POINTS_IN_DECK } from '../hand';
import { cards, inEach, type Meaning, pointsFrom } from './meaning';
import { balancing } from './overcalls';
import { hasFit, MAJORS, partnerWorth, type Situation, unbidSuits } from './situation';
import { GUIDE, pointsFor } from './thresholds';
import type { Holding } from './valuation';

const HIGHEST_TAKEOUT = 3;
const ANY_SHAPE = 21;

/** A double of a low suit bid is for takeout until our side has bid no trump, pre-empted, or heard from both hands. */
function isTakeout({ standing, me, partner, theirSuits }: Situation): boolean {
  if (!standing || standing.level > HIGHEST_TAKEOUT || theirSuits.length > 2) return false;
  if (!theirSuits.some((suit) => suit === standing.strain)) return false;
  if (partner.actions.length === 0) return !me.strains.includes('n');
  return me.actions.length === 0 && partner.actions.length === 1 && partner.actions[0].role === 'opening';
}

export function takeoutDoubles(situation: Situation): Meaning[] {
  const { standing, me, partner, ours, theirSuits } = situation;
  if (!standing || ours || !isTakeout(situation)) return [];
  const unbid = unbidSuits(situation);
  const higher = 2 * (standing.level - 1);
  const double = { call: 'double', forcing: 'round', role: 'takeout', count: 'high' } as const;
  if (partner.actions.length > 0) {
    const gist = 'Negative double, for takeout';
    return [{ ...double, gist, points: pointsFrom(10.5 + higher), lengths: inEach(unbid, cards(4)) }];
  }
  const short = inEach(
    theirSuits.filter((suit) => suit === standing.strain),
    cards(0, 3),
  );
  const gist = 'Takeout double, asking for partner’s best suit';
  if (me.actions.length > 0) {
    const least = Math.max(18, me.points.min + 2) + higher;
    return [{ ...double, gist, points: pointsFrom(least), lengths: { ...inEach(unbid, cards(3)), ...short } }];
  }
  const least = GUIDE.open - 1 + higher - balancing(situation);
  const lengths = {
    ...inEach(unbid, cards(3)),
    ...inEach(
      unbid.filter((suit) => MAJORS.includes(suit)),
      cards(4),
    ),
    ...short,
  };
  return [{ ...double, gist, points: pointsFrom(least), lengths, anyShapeFrom: ANY_SHAPE + higher }];
}

/** The tricks that a hand can expect in defence against a suit. */
function defensiveTricks({ ranks }: Holding, trumps: Suit): number {
  return SUITS.reduce((tricks, suit) => {
    const held = ranks[suit];
    const rounds = suit === trumps ? held.length : held.length > 5 ? 1 : Math.min(3, held.length);
    const winners = held.filter(
      (rank, index) => HAND_SIZE - rank < rounds && HAND_SIZE - rank - index < held.length - index,
    );
    return tricks + winners.length + (suit === trumps ? Math.max(0, held.length - 4) : 0);
  }, 0);
}

/** The points that our side needs in order to expect two tricks down. */
function pointsToBeat(contract: Contract): number {
  const theirs = pointsFor(contract) - (contract.strain === 'n' ? 4 : 9);
  return Math.max(POINTS_IN_DECK - theirs, 22);
}

export function penaltyDoubles(situation: Situation): Meaning[] {
  const { standing, ours, theirSuits, forced, partner } = situation;
  if (!standing || ours || isTakeout(situation)) return [];
  const double = { call: 'double', gist: 'Penalty double', count: 'high', role: 'penalty' } as const;
  if (forced) return [double];
  const worth = Math.min(partnerWorth(situation, 'n'), partner.points.min + (partner.fit ? 0 : 8));
  const points = pointsFrom(Math.max(pointsToBeat(standing) - worth, 8));
  if (standing.strain === 'n') return [{ ...double, points }];
  const trumps = theirSuits.find((suit) => suit === standing.strain);
  if (!trumps) return [];
  const toBeat = HAND_SIZE + 1 - tricksNeeded(standing);
  const fromPartner = partner.points.min / 6;
  const weHaveFit = MAJORS.some((suit) => hasFit(situation, suit));
  return [
    {
      ...double,
      points,
      lengths: standing.level > HIGHEST_TAKEOUT ? {} : { [trumps]: cards(weHaveFit ? 5 : 4) },
      suits: (holding) => defensiveTricks(holding, trumps) + fromPartner >= toBeat,
    },
  ];
}

export function redoubles({ me, partnerSaid, auction }: Situation): Meaning[] {
  if (me.actions.length > 0 || partnerSaid?.role !== 'opening' || auction.calls.at(-1) !== 'double') return [];
  return [
    { call: 'redouble', gist: 'The hand is ours, but no fit is in sight', points: pointsFrom(14), count: 'high' },
  ];
}
