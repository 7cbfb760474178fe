import type { HexCard } from '../../../../cards/hexadec';
import { bidOf } from '../../auction';
import { shortfall } from '../bidding/choose';
import { isArtificial, type Meaning } from '../bidding/meaning';
import { profileOf } from '../bidding/profile';
import type { Situation } from '../bidding/situation';
import { worthOf } from '../bidding/valuation';

/** How far a hand may be from what a call shows, when the auction may go on: two points or a card. */
export const STRETCH = 1;

/** How far the hand is from what the call shows, roughly in tricks. */
export function missOf(meaning: Meaning, hand: readonly HexCard[], situation: Situation): number {
  const profile = profileOf(hand);
  return shortfall(meaning, profile, worthOf(profile, meaning.count ?? 'length', situation));
}

/**
 * Whether judgement may choose this bid for a hand that does not quite have it. Imagined deals cannot judge a bid that
 * leaves the result to the system's later calls, and a convention is never bluffed.
 */
export const isMatterOfJudgement = (meaning: Meaning): boolean =>
  bidOf(meaning.call) !== undefined &&
  !isArtificial(meaning) &&
  !meaning.forcing &&
  meaning.role !== 'opening' &&
  meaning.role !== 'preempt';
