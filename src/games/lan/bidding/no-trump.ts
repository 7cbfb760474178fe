import { ladder } from './ladder';
import type { Meaning } from './meaning';
import { isFirstResponse } from './new-suits';
import { bid, cheapest, hasFit, MAJORS, type Situation, shareOf, unguarded } from './situation';
import { isFlat } from './valuation';

/** With this many points, a hand finds some response to an opening bid of one. */
const ALWAYS_RESPONDS = 10;

function lowestFrom(situation: Situation): number | undefined {
  const { standing, forced, ours, partnerSaid } = situation;
  const level = cheapest(situation, 'n');
  if (forced) return partnerSaid?.role === 'takeout' && situation.me.actions.length === 0 && level === 1 ? 8 : 0;
  if (level > 1 || !standing) return undefined;
  if (isFirstResponse(situation)) return ours ? ALWAYS_RESPONDS - 1 : ALWAYS_RESPONDS + 1;
  return ours && hasFit(situation, standing.strain) ? undefined : shareOf(situation, { level, strain: 'n' });
}

const GISTS = {
  lowest: 'No fit so far, and nothing to spare',
  invitation: 'Invitation to game in no trump',
  game: 'Game in no trump',
};

function noTrumpBids(situation: Situation): Meaning[] {
  const { ours, atGame, forced } = situation;
  if ((ours && atGame && !forced) || cheapest(situation, 'n') > 4) return [];
  return ladder(situation, 'n', lowestFrom(situation)).map(({ level, kind, points }) => ({
    call: bid(level, 'n'),
    gist: GISTS[kind],
    points,
    count: 'n',
    stoppers: unguarded(situation),
  }));
}

/** With game in view, a hand without a very long or short suit prefers no trump to a minor. */
export const flatNoTrump = (situation: Situation): Meaning[] =>
  noTrumpBids(situation)
    .filter(({ gist }) => gist !== GISTS.lowest && !MAJORS.some((suit) => hasFit(situation, suit)))
    .map((meaning) => ({ ...meaning, suits: isFlat }));

export const noTrump = (situation: Situation): Meaning[] =>
  noTrumpBids(situation).filter(({ gist }) => gist === GISTS.game || !MAJORS.some((suit) => hasFit(situation, suit)));
