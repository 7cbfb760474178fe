import { ladder, type Rung } from './ladder';
import type { Meaning } from './meaning';
import { isFlat } from './profile';
import {
  bid,
  cheapest,
  hasFit,
  holdsMajorFit,
  isFirstResponse,
  MAJORS,
  offeredSuit,
  type Situation,
  shareOf,
  unguarded,
} from './situation';
import { GUIDE } from './thresholds';

/** A hand with no suit to show at level 1 needs a little more to respond, and more again over an overcall. */
const RESPONSE = GUIDE.respondAtOne + 2;
const FREE_RESPONSE = RESPONSE + 3.5;

/** What the cheapest bid in no trump needs, where there is a reason for it other than the hope of game. */
function lowestFrom(situation: Situation): number | undefined {
  const { standing, forced, ours, partnerSaid, me } = situation;
  const level = cheapest(situation, 'n');
  const share = shareOf(situation, { level, strain: 'n' });
  if (forced) return partnerSaid?.role === 'takeout' && me.actions.length === 0 ? share - 3 : 0;
  if (level > 1 || !standing) return undefined;
  if (isFirstResponse(situation)) return ours ? RESPONSE : FREE_RESPONSE;
  if (!ours) return share;
  if (!offeredSuit(situation)) return undefined;
  return me.actions.length > 0 ? 0 : share;
}

function gistOf(situation: Situation, { kind }: Rung): string {
  if (kind === 'game') return 'Game in no trump';
  if (kind === 'invitation') return 'Invitation to game in no trump';
  return situation.me.actions.length === 0
    ? 'No-trump response, with no better bid'
    : 'No-trump rebid, with no fit in sight';
}

function noTrumpBids(situation: Situation, kinds: readonly Rung['kind'][]): Meaning[] {
  const { ours, atGame, forced } = situation;
  if ((ours && atGame && !forced) || cheapest(situation, 'n') > 4) return [];
  const majorAgreed = MAJORS.some((suit) => hasFit(situation, suit));
  return ladder(situation, 'n', lowestFrom(situation))
    .filter(({ kind }) => kinds.includes(kind) && (kind === 'game' || !majorAgreed))
    .map((rung) => ({
      call: bid(rung.level, 'n'),
      gist: gistOf(situation, rung),
      points: rung.points,
      count: 'n',
      stoppers: unguarded(situation),
      isChosen: (profile) => rung.isCheapest || !holdsMajorFit(situation, profile),
      role: rung.kind === 'invitation' ? rung.kind : undefined,
    }));
}

/** With game in view, a hand without a very short suit prefers no trump to a minor. */
export const flatNoTrump = (situation: Situation): Meaning[] =>
  noTrumpBids(situation, ['invitation', 'game']).map((meaning) => ({
    ...meaning,
    isChosen: (profile) => isFlat(profile) && !holdsMajorFit(situation, profile),
  }));

export const noTrumpGame = (situation: Situation): Meaning[] => noTrumpBids(situation, ['game']);

export const noTrumpPartScores = (situation: Situation): Meaning[] => noTrumpBids(situation, ['lowest', 'invitation']);
