import type { Suit } from '../../../cards/hexadec';
import { ladder, type Rung } from './ladder';
import { cards, type Meaning } from './meaning';
import { bid, cheapest, gameIn, hasFit, partnerHolds, type Situation, shareOf, trumpsNeeded } from './situation';
import { GUIDE } from './thresholds';
import { LONG_SUIT } from './valuation';

/** How far a side stretches to take the contract from the opponents: further when that costs less or saves a game. */
const stretch = ({ vulnerable, atGame }: Situation): number => (vulnerable ? 0 : 1) + (atGame ? 1 : 0);

/** What the cheapest bid in a suit needs, where there is a reason for it other than the hope of game. */
function lowestFrom(situation: Situation, suit: Suit): number | undefined {
  const { standing, ours, forced, me, partner } = situation;
  if (forced || !standing) return 0;
  const level = cheapest(situation, suit);
  const share = shareOf(situation, { level, strain: suit });
  const firstSupport = level <= 2 && partner.strains.includes(suit) && !me.strains.includes(suit);
  if (!ours)
    return Math.max(share - Math.max(stretch(situation), firstSupport ? 1 : 0), firstSupport ? GUIDE.respondAtOne : 0);
  if (standing.strain === suit) return firstSupport ? share - 1 : undefined;
  if (hasFit(situation, standing.strain)) return undefined;
  return level === standing.level || level <= 2 || hasFit(situation, suit) ? 0 : share - 2;
}

function gistOf({ me, partner, ours, partnerSaid, forced }: Situation, suit: Suit, { kind }: Rung): string {
  const supports = partner.strains.includes(suit) && !me.strains.includes(suit);
  if (kind === 'game') return supports ? 'Raise to game' : 'Game, to play';
  if (kind === 'invitation') return supports ? 'Raise, inviting game' : 'Invitation to game';
  if (supports) return 'Simple raise';
  if (partnerSaid?.role === 'takeout' && forced) return 'Answer to the double';
  if (forced) return 'Minimum rebid';
  return ours ? 'To play' : 'Competing';
}

function bidsIn(situation: Situation, suit: Suit): Meaning[] {
  const { me, partner, standing, ours, forced, atGame, partnerSaid } = situation;
  const needed = trumpsNeeded(situation, suit);
  const unsupported = !partnerHolds(situation, suit);
  const second = ours && standing && standing.strain !== 'n' && standing.strain !== suit ? standing.strain : undefined;
  const choosing =
    second && !hasFit(situation, second) && partner.strains[0] === suit && partner.strains.includes(second);
  return ladder(situation, suit, lowestFrom(situation, suit)).map((rung): Meaning => {
    const meaning = (length: number): Meaning => ({
      call: bid(rung.level, suit),
      gist: gistOf(situation, suit, rung),
      points: rung.points,
      count: suit,
      lengths: { [suit]: cards(length) },
    });
    if (ours && atGame && !forced) return { ...meaning(needed + 1), gist: 'A better game' };
    if (rung.kind === 'lowest' && choosing && !me.strains.includes(suit))
      return {
        ...meaning(Math.min(needed, 3)),
        gist: 'Preference for partner’s first suit',
        suits: ({ lengths }) => lengths[suit] >= lengths[second] || lengths[suit] >= needed,
      };
    if (rung.kind === 'lowest' && forced && partnerSaid?.role === 'takeout' && !me.strains.includes(suit))
      return meaning(Math.min(needed, 4));
    // A suit that partner has not supported is rebid with six cards, and again with one more.
    const repeated = me.strains.filter((strain) => strain === suit).length > 1;
    if (unsupported && rung.kind !== 'game' && (forced || rung.level <= 2) && !repeated) return meaning(LONG_SUIT + 1);
    return meaning(
      unsupported && repeated && !forced
        ? Math.max(needed, me.lengths[suit].min + (rung.kind === 'lowest' ? 1 : 0))
        : needed,
    );
  });
}

function mayBid(situation: Situation, suit: Suit): boolean {
  const { standing, ours, atGame, forced, theirSuits, me, partner } = situation;
  if (theirSuits.includes(suit) && ![...me.strains, ...partner.strains].includes(suit)) return false;
  if (!standing || !ours || !atGame || forced) return true;
  const level = cheapest(situation, suit);
  return (
    level >= gameIn(situation, suit).level &&
    level <= 5 &&
    standing.strain !== suit &&
    !hasFit(situation, standing.strain)
  );
}

/** Bids in those of the suits in which partner has shown some length. */
export const raises =
  (suits: readonly Suit[]) =>
  (situation: Situation): Meaning[] =>
    suits
      .filter((suit) => partnerHolds(situation, suit) && mayBid(situation, suit))
      .flatMap((suit) => bidsIn(situation, suit));

/** Bids in those of the suits that the caller must hold alone. */
export const longSuits =
  (suits: readonly Suit[]) =>
  (situation: Situation): Meaning[] =>
    suits
      .filter((suit) => !partnerHolds(situation, suit) && mayBid(situation, suit))
      .flatMap((suit) => bidsIn(situation, suit));
