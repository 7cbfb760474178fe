import { type Suit, SUITS } from '../../../cards/hexadec';
import { heightOf } from '../auction';
import { cards, type Meaning, pointsFrom } from './meaning';
import { bid, cheapest, gameValues, hasFit, MAJORS, type Situation, shareOf, unbidSuits } from './situation';
import { GUIDE } from './thresholds';
import { LONG_SUIT } from './valuation';

/** The search for a fit must leave room for game in no trump. */
const HIGHEST_SEARCH = 4;

export const isFirstResponse = ({ me, partner }: Situation): boolean =>
  me.actions.length === 0 && partner.actions.length === 1 && partner.actions[0].role === 'opening';

const isSearching = (situation: Situation): boolean => !MAJORS.some((suit) => hasFit(situation, suit));

/** Whether partner's calls have promised some cards in every suit, or in this one. */
const isImplied = ({ partner }: Situation, suit: Suit): boolean => partner.lengths[suit].min >= 3;

const newSuit = (level: number, suit: Suit, length = LONG_SUIT): Pick<Meaning, 'call' | 'lengths'> => ({
  call: bid(level, suit),
  lengths: { [suit]: cards(length) },
});

/** By level, from 1. */
const RESPONSE_POINTS = [GUIDE.respondAtOne, GUIDE.respondAtTwo, 16.5, 19];

function response(situation: Situation, suit: Suit, level: number): Meaning {
  const { passedHand, ours, atGame } = situation;
  const gist = 'Response in a new suit';
  // When the opening bid is enough for game, only a hand with thoughts of a slam need disturb it.
  const least = ours && atGame ? gameValues(situation) : RESPONSE_POINTS[level - 1];
  const count = level === 1 ? 'length' : 'high';
  return { ...newSuit(level, suit), gist, points: pointsFrom(least), count, forcing: passedHand ? undefined : 'round' };
}

function laterSuit(situation: Situation, suit: Suit, level: number): Meaning {
  const { me, partner, forced, ours, gameForced, standing } = situation;
  if (gameForced) return { ...newSuit(level, suit), gist: 'A new suit' };
  const [first] = me.strains;
  const game = gameValues(situation);
  if (first === undefined || first === 'n') {
    const least = forced ? 0 : shareOf(situation, { level, strain: suit });
    if (me.actions.at(-1)?.anyShapeFrom)
      return {
        ...newSuit(level, suit),
        gist: 'A new suit in a strong hand',
        points: pointsFrom(21, game),
      };
    if (partner.actions.at(-1)?.role === 'preempt')
      return {
        ...newSuit(level, suit, LONG_SUIT + 1),
        gist: 'A new suit',
        points: pointsFrom(game - 2),
        forcing: 'round',
      };
    const length = level > 1 && !forced ? LONG_SUIT + 1 : LONG_SUIT;
    return { ...newSuit(level, suit, length), gist: 'A new suit', points: pointsFrom(least, game) };
  }
  // Partner may have to go back to the first suit, and a higher second suit makes that cost a level.
  const reverse = heightOf({ level, strain: first }) < heightOf({ level, strain: suit });
  const free = ours && !(standing && hasFit(situation, standing.strain)) && (level === 1 || (level === 2 && !reverse));
  if (free && (forced || standing?.strain === 'n' || level === 1))
    return { ...newSuit(level, suit), gist: 'A second suit', points: pointsFrom(0, game) };
  const least = shareOf(situation, { level: level + (reverse ? 1 : 0), strain: suit });
  if (!ours && !forced) return { ...newSuit(level, suit), gist: 'A second suit', points: pointsFrom(least - 1, game) };
  const points = pointsFrom(Math.min(game, Math.max(least, game - 4)));
  return { ...newSuit(level, suit), gist: 'A second suit, with extra strength', points, forcing: 'round' };
}

/** The cheapest bid in a suit that nobody has named. */
export function newSuits(situation: Situation): Meaning[] {
  const { ours, atGame, forced, gameForced } = situation;
  const responding = isFirstResponse(situation);
  if (!isSearching(situation) || (ours && atGame && !forced && !responding)) return [];
  const suits = unbidSuits(situation).filter((suit) => gameForced || !isImplied(situation, suit));
  // Of two suits of one length, the cheaper comes first at level 1, and otherwise the higher.
  const atOne = suits.filter((suit) => cheapest(situation, suit) === 1);
  return [...atOne, ...suits.filter((suit) => !atOne.includes(suit)).reverse()].flatMap((suit) => {
    const level = cheapest(situation, suit);
    if (level > HIGHEST_SEARCH) return [];
    return [responding ? response(situation, suit, level) : laterSuit(situation, suit, level)];
  });
}

/** A jump in a new suit, where the cheapest bid in it could be passed or would say too little. */
export function jumpShifts(situation: Situation): Meaning[] {
  const { ours, atGame, gameForced, partner } = situation;
  if (!isSearching(situation) || gameForced || (ours && atGame) || partner.actions.length === 0) return [];
  const responding = isFirstResponse(situation);
  const cheapOnes = newSuits(situation);
  return unbidSuits(situation)
    .toReversed()
    .flatMap((suit): Meaning[] => {
      const level = cheapest(situation, suit) + 1;
      const forcedCheaply = cheapOnes.some(({ call, forcing }) => call === bid(level - 1, suit) && forcing);
      if (level > HIGHEST_SEARCH || partner.lengths[suit].min > 3 || (forcedCheaply && !responding)) return [];
      const length = responding || (isImplied(situation, suit) && !MAJORS.includes(suit)) ? LONG_SUIT + 1 : LONG_SUIT;
      const points = pointsFrom(gameValues(situation));
      return [{ ...newSuit(level, suit, length), gist: 'Jump in a new suit', points, forcing: 'game' }];
    });
}

/** Once game is certain there is no hurry, and a major is rebid to show one more card. */
export function extraLength(situation: Situation): Meaning[] {
  const { me, gameForced } = situation;
  if (!gameForced || !isSearching(situation)) return [];
  return MAJORS.filter(
    (suit) =>
      me.strains.includes(suit) && me.lengths[suit].min === LONG_SUIT && cheapest(situation, suit) <= HIGHEST_SEARCH,
  ).map((suit) => ({ ...newSuit(cheapest(situation, suit), suit, LONG_SUIT + 1), gist: 'Extra length' }));
}

/** A bid in the opponents' suit, for a hand that wants game and cannot tell which. */
export function cueBids(situation: Situation): Meaning[] {
  const { me, partner, theirSuits, ours, atGame } = situation;
  const actions = [...me.actions, ...partner.actions];
  if ((ours && atGame) || actions.some(({ role }) => role === 'cue')) return [];
  return SUITS.filter((suit) => theirSuits.includes(suit) && ![...me.strains, ...partner.strains].includes(suit))
    .filter((suit) => cheapest(situation, suit) <= HIGHEST_SEARCH)
    .map((suit) => ({
      call: bid(cheapest(situation, suit), suit),
      gist: 'Cue bid of their suit, asking partner to say more',
      points: situation.gameForced ? undefined : pointsFrom(gameValues(situation)),
      forcing: 'game',
      role: 'cue',
    }));
}
