import { type Suit, SUITS } from '../../../../cards/hexadec';
import { heightOf } from '../../auction';
import { cards, type Meaning, pointsFrom } from './meaning';
import type { HandProfile } from './profile';
import {
  bid,
  cheapest,
  gameValues,
  hasFit,
  isFirstResponse,
  isTheirs,
  MAJORS,
  partnerHolds,
  type Situation,
  shareOf,
  trumpsNeeded,
  unbidSuits,
} from './situation';
import { GUIDE, STRONG } from './thresholds';
import { LONG_SUIT } from './valuation';

/** The search for a fit must leave room for game in no trump. */
const HIGHEST_SEARCH = 4;
/** By level, from 1, with length. */
const RESPONSE_POINTS = [GUIDE.respondAtOne, GUIDE.respondAtTwo, 17, 19.5];
/** From here an opener will not have a second suit passed. */
const STRONG_REBID = 23;

const isSearching = (situation: Situation): boolean => !MAJORS.some((suit) => hasFit(situation, suit));

const naming = (level: number, suit: Suit, gist: string, length = LONG_SUIT): Meaning => ({
  call: bid(level, suit),
  gist,
  lengths: { [suit]: cards(length) },
});

function response(situation: Situation, suit: Suit, level: number): Meaning {
  const { passedHand, ours, atGame } = situation;
  const forcing = passedHand && level > 1 ? undefined : 'round';
  // When the opening bid is enough for game, only a hand with thoughts of a slam need disturb it.
  const least = ours && atGame ? gameValues(situation) : RESPONSE_POINTS[level - 1];
  return {
    ...naming(level, suit, 'Response in a new suit', LONG_SUIT + (forcing ? 0 : 1)),
    points: pointsFrom(least),
    forcing,
    // Of two long suits the higher comes first, since both will be bid.
    merit: ({ lengths }) => lengths[suit] + (suit === 'r' && lengths.r > LONG_SUIT ? 0.25 : 0),
  };
}

/** The first suit of a hand that has only passed, doubled or bid no trump. */
function firstSuit(situation: Situation, suit: Suit, level: number): Meaning {
  const { me, partner, forced } = situation;
  const game = gameValues(situation);
  const share = shareOf(situation, { level, strain: suit });
  const doubledWith = me.actions.at(-1)?.anyShapeFrom;
  if (doubledWith && !forced)
    return {
      ...naming(level, suit, 'A new suit in a strong hand'),
      points: pointsFrom(Math.max(doubledWith, share - 2), game),
    };
  if (partner.actions.at(-1)?.role === 'preempt')
    return { ...naming(level, suit, 'A new suit', LONG_SUIT + 1), points: pointsFrom(game - 2), forcing: 'round' };
  const worthAJump = shareOf(situation, { level: level + 1, strain: suit });
  return {
    ...naming(level, suit, 'A new suit', level > 1 && !forced ? LONG_SUIT + 1 : LONG_SUIT),
    points: pointsFrom(forced ? 0 : share - (level === 1 ? 5 : 2.5), game + 2),
    count: suit,
    isChosen: ({ lengths }, worth) => lengths[suit] < trumpsNeeded(situation, suit) || worth(suit) < worthAJump + 3,
  };
}

/** The points with which a new suit is bid with a jump. */
const jumpValues = (situation: Situation): number =>
  situation.me.actions.length === 1 && situation.me.actions[0].role === 'opening' && situation.forced
    ? Math.min(STRONG_REBID, gameValues(situation))
    : gameValues(situation);

function secondSuit(situation: Situation, suit: Suit, level: number, first: Suit): Meaning {
  const { forced, ours, standing, partner } = situation;
  const jump = jumpValues(situation);
  // Partner may have to go back to the first suit, and a higher second suit makes that cost a level.
  const reverse = heightOf({ level, strain: first }) < heightOf({ level, strain: suit });
  const isAffordable = reverse
    ? forced && partner.points.min >= GUIDE.respondAtTwo
    : forced || standing?.strain === 'n' || MAJORS.includes(suit);
  const cheap = level === 1 || (level === 2 && isAffordable);
  if (ours && cheap) return { ...naming(level, suit, 'A second suit'), points: pointsFrom(0, jump) };
  const least = shareOf(situation, { level: level + (reverse ? 1 : 0), strain: suit });
  if (!ours && !forced) return { ...naming(level, suit, 'A second suit'), points: pointsFrom(least - 2, jump) };
  const points = pointsFrom(Math.min(jump, Math.max(least, gameValues(situation) - 3)));
  return { ...naming(level, suit, 'A second suit, with extra strength'), points, forcing: 'round' };
}

function newSuit(situation: Situation, suit: Suit, level: number): Meaning {
  if (isFirstResponse(situation)) return response(situation, suit, level);
  if (situation.gameForced) return naming(level, suit, 'A new suit');
  if (situation.forced && situation.partner.actions[0].role === 'strong')
    return { ...naming(level, suit, 'A new suit'), forcing: 'round' };
  const [first = 'n'] = situation.me.strains;
  return first === 'n' ? firstSuit(situation, suit, level) : secondSuit(situation, suit, level, first);
}

/** The cheapest bid in a suit that nobody has named. */
export function newSuits(situation: Situation): Meaning[] {
  const { ours, atGame, forced, gameForced, me } = situation;
  if (!isSearching(situation) || (ours && atGame && !forced && !isFirstResponse(situation))) return [];
  const offShape = me.actions.at(-1)?.anyShapeFrom !== undefined;
  const suits = unbidSuits(situation).filter((suit) => gameForced || offShape || !partnerHolds(situation, suit));
  // Of two suits of one length, the cheaper comes first at level 1, and otherwise the higher.
  const atOne = suits.filter((suit) => cheapest(situation, suit) === 1);
  return [...atOne, ...suits.filter((suit) => !atOne.includes(suit)).reverse()]
    .filter((suit) => cheapest(situation, suit) <= HIGHEST_SEARCH)
    .map((suit) => newSuit(situation, suit, cheapest(situation, suit)));
}

/** A jump in a new suit, where the cheapest bid in it could be passed or would say too little. */
export function jumpShifts(situation: Situation): Meaning[] {
  const { ours, atGame, gameForced, partner, passedHand, me } = situation;
  if (!isSearching(situation) || gameForced || (ours && atGame) || partner.actions.length === 0) return [];
  if (passedHand && me.points.max < gameValues(situation)) return [];
  const responding = isFirstResponse(situation);
  const forcingAlready = newSuits(situation).flatMap(({ call, forcing }) => (forcing && !responding ? [call] : []));
  const least = jumpValues(situation);
  const lacksSupport = ({ lengths }: HandProfile): boolean =>
    MAJORS.every((major) => !partner.strains.includes(major) || lengths[major] < trumpsNeeded(situation, major));
  return unbidSuits(situation)
    .toReversed()
    .flatMap((suit): Meaning[] => {
      const level = cheapest(situation, suit) + 1;
      const fitKnown = partner.lengths[suit].min > 3;
      if (level > HIGHEST_SEARCH || fitKnown || forcingAlready.includes(bid(level - 1, suit))) return [];
      const long = responding || (partnerHolds(situation, suit) && !MAJORS.includes(suit));
      const forcing = least < gameValues(situation) ? 'round' : 'game';
      return [
        {
          ...naming(level, suit, 'Jump in a new suit', LONG_SUIT + (long ? 1 : 0)),
          points: pointsFrom(least),
          forcing,
          isChosen: lacksSupport,
        },
      ];
    });
}

/** Once game is certain there is no hurry, and a major is rebid to show a sixth card, unless the other is yet to be shown. */
export function extraLength(situation: Situation): Meaning[] {
  const { me, gameForced } = situation;
  if (!gameForced || !isSearching(situation)) return [];
  return MAJORS.filter((suit) => me.strains.includes(suit) && me.lengths[suit].min === LONG_SUIT)
    .filter((suit) => cheapest(situation, suit) <= HIGHEST_SEARCH)
    .map((suit) => ({
      ...naming(cheapest(situation, suit), suit, 'Extra length', LONG_SUIT + 1),
      isChosen: ({ lengths }) =>
        unbidSuits(situation).every((other) => !MAJORS.includes(other) || lengths[other] < LONG_SUIT),
    }));
}

/** A bid in the opponents' suit, for a hand that wants game and cannot tell which. */
export function cueBids(situation: Situation): Meaning[] {
  const { me, partner, ours, atGame, gameForced } = situation;
  if ((ours && atGame) || [...me.actions, ...partner.actions].some(({ role }) => role === 'cue')) return [];
  const least = Math.min(gameValues(situation), STRONG);
  return SUITS.filter((suit) => isTheirs(situation, suit))
    .filter((suit) => cheapest(situation, suit) <= HIGHEST_SEARCH)
    .map((suit) => ({
      call: bid(cheapest(situation, suit), suit),
      gist: 'Cue bid of their suit, asking partner to say more',
      points: gameForced ? undefined : pointsFrom(least),
      forcing: least < gameValues(situation) ? 'round' : 'game',
      role: 'cue',
      // With a silent partner, a bot prefers to double, or to wait with length in their suit.
      isChosen: () => partner.actions.length > 0,
    }));
}
