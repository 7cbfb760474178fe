import { type Suit, SUITS } from '../../../../cards/hexadec';
import { callOf, tricksNeeded } from '../../auction';
import { ladder, type Rung } from './ladder';
import { cards, HALF, type Meaning, pointsFrom, type Taken } from './meaning';
import type { HandProfile } from './profile';
import {
  bid,
  cheapest,
  gameIn,
  hasFit,
  holdsMajorFit,
  isTheirs,
  MAJORS,
  offeredSuit,
  partnerHolds,
  type Situation,
  shareOf,
  trumpsNeeded,
  unbidSuits,
  unguarded,
} from './situation';
import { slamValues } from './slams';
import { LONG_SUIT } from './valuation';

/** The points, with shape, for a first raise of partner's suit to level 2. */
const SIMPLE_RAISE = 10.5;
const HIGHEST_BETTER_GAME = 5;

const supports = ({ me, partner }: Situation, suit: Suit): boolean =>
  partner.strains.includes(suit) && !me.strains.includes(suit);

const isFirstRaise = (situation: Situation, suit: Suit): boolean =>
  cheapest(situation, suit) === 2 &&
  supports(situation, suit) &&
  situation.me.actions.length === 0 &&
  situation.partner.actions.length === 1;

/** A side can afford to compete for about as many tricks as it has trumps, and for more when short in the other's suit. */
function hasTrumpsToCompete(situation: Situation, suit: Suit, { lengths }: HandProfile): boolean {
  const { standing, partner } = situation;
  const trumps = lengths[suit] + Math.max(3, partner.lengths[suit].min);
  const shortness = !standing || standing.strain === 'n' ? 0 : (3 - Math.min(lengths[standing.strain], LONG_SUIT)) / 2;
  return trumps + shortness + HALF >= tricksNeeded({ level: cheapest(situation, suit), strain: suit });
}

/**
 * How far a side stretches to take the contract from the opponents: further when that costs less or saves a game, and
 * further in partner's suit than in a suit of one's own.
 */
function stretch(situation: Situation, suit: Suit, level: number): number {
  const forTrumps = partnerHolds(situation, suit) ? (level <= 5 ? 3 : 0) : level <= 4 ? 1 : 0;
  return (situation.vulnerable ? 0 : 2) + (situation.atGame ? 1 : 0) + forTrumps;
}

/** Whether partner has named two suits, of which this is the first, and the caller must choose. */
function isPreference(situation: Situation, suit: Suit): boolean {
  const second = offeredSuit(situation);
  const { strains } = situation.partner;
  return (
    second !== undefined &&
    second !== suit &&
    strains[0] === suit &&
    strains.includes(second) &&
    supports(situation, suit)
  );
}

/** What the cheapest bid in a suit needs, where there is a reason for it other than the hope of game. */
function lowestFrom(situation: Situation, suit: Suit): number | undefined {
  const { standing, ours, forced } = situation;
  if (forced || !standing) return 0;
  const level = cheapest(situation, suit);
  const share = shareOf(situation, { level, strain: suit });
  if (isFirstRaise(situation, suit)) return Math.min(share, SIMPLE_RAISE);
  if (!ours) return share - stretch(situation, suit, level);
  if (standing.strain === suit) return level === 2 && supports(situation, suit) ? share : undefined;
  if (hasFit(situation, standing.strain)) return undefined;
  if (hasFit(situation, suit) || isPreference(situation, suit)) return 0;
  const costsNothing = level === standing.level || (standing.strain === 'n' && (level === 2 || MAJORS.includes(suit)));
  return costsNothing ? 0 : share - 2;
}

function gistOf(situation: Situation, suit: Suit, { kind }: Rung): string {
  const raise = supports(situation, suit);
  if (kind === 'game') return raise ? 'Raise to game' : 'Game, to play';
  if (kind === 'invitation') return raise ? 'Raise, inviting game' : 'Invitation to game';
  if (raise) return 'Simple raise';
  if (situation.forced) return 'Minimum rebid';
  return situation.ours ? 'To play' : 'Competing';
}

/** A suit that partner has not supported is rebid cheaply with six cards. Each further bid of it shows one more. */
function ownLength(situation: Situation, suit: Suit, rung: Rung): number {
  const { me, partner, forced } = situation;
  const shown = me.lengths[suit].min;
  const cheap = forced && rung.isCheapest ? rung.level <= 4 : rung.kind !== 'game' && rung.level <= (forced ? 3 : 2);
  const least = cheap ? LONG_SUIT + 1 : trumpsNeeded(situation, suit);
  if (forced && rung.isCheapest) return least;
  const offered = offeredSuit(situation);
  // Partner's own long suit is overruled only by a longer one.
  const overruling = offered && rung.isCheapest ? partner.lengths[offered].min + 1 : 0;
  const timesBid = me.strains.filter((strain) => strain === suit).length;
  return Math.max(least, shown + (rung.isCheapest ? 1 : 0), overruling, forced ? 0 : LONG_SUIT + timesBid);
}

/** A short suit makes a five-card major play better than 1 No Trump, unless a far longer suit is better still. */
const isUneven = ({ lengths }: HandProfile): boolean =>
  SUITS.some((suit) => lengths[suit] < 3) && SUITS.every((suit) => lengths[suit] <= LONG_SUIT + 1);

function meaningOfRung(situation: Situation, suit: Suit, rung: Rung): Meaning {
  const { ours, atGame, forced, partnerSaid } = situation;
  const needed = partnerHolds(situation, suit) ? trumpsNeeded(situation, suit) : ownLength(situation, suit, rung);
  const meaning = (gist: string, length: number): Meaning => ({
    call: bid(rung.level, suit),
    gist,
    points: rung.points,
    count: suit,
    lengths: { [suit]: cards(length) },
    role: rung.kind === 'invitation' ? rung.kind : undefined,
  });
  const second = offeredSuit(situation);
  const overNoTrump = ours && situation.standing?.strain === 'n';
  if (rung.isCheapest && second && isPreference(situation, suit)) {
    const costsALevel = rung.level === cheapest(situation, second);
    return {
      ...meaning('Preference for partner’s first suit', Math.min(needed, 3)),
      isChosen: ({ lengths }) => lengths[suit] >= lengths[second] + (costsALevel ? 1 : 0),
    };
  }
  if (ours && atGame && !forced)
    return meaning('A better game', needed + (hasFit(situation, suit) || overNoTrump ? 0 : 1));
  if (rung.isCheapest && forced && partnerSaid?.role === 'takeout' && unbidSuits(situation).includes(suit))
    return meaning('Answer to the double', Math.min(needed, 4));
  const facesBalanced = overNoTrump && partnerHolds(situation, suit) && needed === LONG_SUIT + 1;
  if (rung.isCheapest && rung.level === 2 && facesBalanced && MAJORS.includes(suit))
    return {
      ...meaning('To play', LONG_SUIT),
      isChosen: (profile) => profile.lengths[suit] >= needed || isUneven(profile),
    };
  if (rung.isCheapest && !ours && !forced && !isFirstRaise(situation, suit))
    return {
      ...meaning(gistOf(situation, suit, rung), needed),
      daring: true,
      isChosen: (profile, worth) =>
        hasTrumpsToCompete(situation, suit, profile) ||
        (rung.kind === 'game' && worth(suit) >= shareOf(situation, { level: rung.level, strain: suit })),
    };
  // A hand with the high cards for game in no trump does not merely invite.
  const settles =
    rung.kind === 'invitation' &&
    !hasFit(situation, suit) &&
    unguarded(situation).length === 0 &&
    cheapest(situation, 'n') <= 4;
  const game = shareOf(situation, gameIn(situation, 'n'));
  return {
    ...meaning(gistOf(situation, suit, rung), needed),
    isChosen: settles ? (profile, worth) => worth('n') < game || holdsMajorFit(situation, profile) : undefined,
  };
}

function mayBid(situation: Situation, suit: Suit): boolean {
  const { standing, ours, atGame, forced } = situation;
  if (isTheirs(situation, suit)) return false;
  if (!standing || !ours || !atGame || forced) return true;
  const level = cheapest(situation, suit);
  const isGame = level >= gameIn(situation, suit).level && level <= HIGHEST_BETTER_GAME;
  const isBetter = standing.strain === 'n' ? MAJORS.includes(suit) : standing.strain !== suit;
  return isGame && isBetter && !hasFit(situation, standing.strain);
}

/** From the highest down. In competition a hand that lacks the cards for a higher bid still makes the lower one. */
function bidsInSuit(situation: Situation, suit: Suit, taken: Taken): Meaning[] {
  const meanings = ladder(situation, suit, lowestFrom(situation, suit), taken).map((rung) =>
    meaningOfRung(situation, suit, rung),
  );
  const [first, second] = meanings;
  const lengthOf = ({ lengths }: Meaning): number => lengths?.[suit]?.min ?? 0;
  if (!situation.ours && !situation.forced && second && first.points && lengthOf(second) > lengthOf(first))
    meanings[0] = { ...first, points: pointsFrom(first.points.min, slamValues(situation, suit)) };
  return meanings.reverse();
}

const bidsIn = (situation: Situation, taken: Taken, suits: readonly Suit[]): Meaning[] =>
  suits.filter((suit) => mayBid(situation, suit)).flatMap((suit) => bidsInSuit(situation, suit, taken));

/** With a trump for every trick needed, a pre-empt is raised to take more room still. */
export function preemptiveRaises(situation: Situation): Meaning[] {
  const { partner, partnerSaid, ours, atGame } = situation;
  const [suit] = partner.strains;
  if (partnerSaid?.role !== 'preempt' || suit === 'n' || (ours && atGame)) return [];
  const contract = { level: cheapest(situation, suit), strain: suit };
  const game = gameIn(situation, suit);
  if (contract.level >= game.level) return [];
  return [
    {
      call: callOf(contract),
      gist: 'Raise of the pre-empt, to play',
      points: pointsFrom(SIMPLE_RAISE + 3, shareOf(situation, game)),
      count: suit,
      lengths: { [suit]: cards(tricksNeeded(contract) - partner.lengths[suit].min) },
      role: 'final',
      daring: true,
    },
  ];
}

/** Bids in those of the suits in which partner has shown some length. */
export const raises =
  (suits: readonly Suit[]) =>
  (situation: Situation, taken: Taken): Meaning[] =>
    bidsIn(
      situation,
      taken,
      suits.filter((suit) => partnerHolds(situation, suit)),
    );

/** Bids in those of the suits that the caller must hold alone. */
export const longSuits =
  (suits: readonly Suit[]) =>
  (situation: Situation, taken: Taken): Meaning[] =>
    bidsIn(
      situation,
      taken,
      suits.filter((suit) => !partnerHolds(situation, suit)),
    );
