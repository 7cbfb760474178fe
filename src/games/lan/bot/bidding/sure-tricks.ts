import { type Suit, SUITS } from '../../../../cards/hexadec';
import { callerAt } from '../../auction';
import { ZIP } from '../../cards';
import { leftOf } from '../../seats';
import type { HandProfile } from './profile';
import type { Situation } from './situation';

/** The trumps that win however the rest lie: each higher one that the hand lacks can take only one of them. */
const sureTrumps = (ranks: readonly number[]): number =>
  ranks.reduce((most, rank, index) => Math.max(most, index + 1 - (ZIP - rank - index)), 0);

/** The cards in an unbroken run from the Zip down. */
const topCards = ({ ranks }: HandProfile, suit: Suit): number =>
  ranks[suit].filter((rank, index) => rank === ZIP - index).length;

/** The tricks that a defender cannot be denied against the standing bid: trumps, or at no trump top cards on lead. */
export function sureTricks(profile: HandProfile, { standing, auction }: Situation): number {
  if (!standing) return 0;
  if (standing.strain !== 'n') return sureTrumps(profile.ranks[standing.strain]);
  const onLead = leftOf(standing.declarer) === callerAt(auction.dealer, auction.calls.length);
  return onLead ? SUITS.reduce((tricks, suit) => tricks + topCards(profile, suit), 0) : 0;
}
