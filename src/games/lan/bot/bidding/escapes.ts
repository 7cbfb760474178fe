import { type Suit, SUITS } from '../../../../cards/hexadec';
import { STRAINS, TOP_LEVEL } from '../../auction';
import type { Strain } from '../../cards';
import { SLAM_LEVEL } from '../../scoring';
import { cards, type Meaning } from './meaning';
import { type HandProfile, isStopped } from './profile';
import { bid, cheapest, isTheirs, likelyTrumps, MAJORS, type Situation, trumpsNeeded, unguarded } from './situation';
import { FIT } from './thresholds';

/** How well a strain is likely to play, in trumps. No trump ranks just below a fit, and lower for each weak spot. */
export function playability(situation: Situation, strain: Strain, profile: HandProfile): number {
  if (strain !== 'n') return likelyTrumps(situation, strain, profile);
  const open = unguarded(situation).filter((suit) => !isStopped(profile, suit));
  const short = SUITS.filter((suit) => profile.lengths[suit] < 2);
  return FIT - 0.75 - open.length - short.length / 2;
}

/** The cheapest bid in each strain that our side could play in. It promises nothing. */
export function retreats(situation: Situation): Meaning[] {
  const { ours, standing } = situation;
  return STRAINS.filter((strain) => !isTheirs(situation, strain) && !(ours && strain === standing?.strain))
    .filter((strain) => cheapest(situation, strain) <= TOP_LEVEL)
    .map((strain) => ({
      call: bid(cheapest(situation, strain), strain),
      gist: 'Retreat to the likeliest contract',
      role: 'retreat',
      merit: (profile) => playability(situation, strain, profile) - cheapest(situation, strain),
    }));
}

/** The good fits that are known at most a level above our bid, where that is in no trump or a suit of very few trumps. */
export function betterFits(situation: Situation, { lengths }: HandProfile): Suit[] {
  const { ours, standing, partner, partnerSaid } = situation;
  if (!ours || !standing || standing.level >= SLAM_LEVEL) return [];
  const known = (suit: Suit): number => lengths[suit] + partner.lengths[suit].min;
  const { strain, level } = standing;
  const isPoor =
    strain === 'n' ? level <= 4 && partnerSaid?.role !== 'retreat' : lengths[strain] <= 2 && known(strain) <= FIT - 3;
  if (!isPoor) return [];
  return (strain === 'n' ? MAJORS : SUITS).filter(
    (suit) => known(suit) > FIT && !isTheirs(situation, suit) && cheapest(situation, suit) <= level + 1,
  );
}

/** An artificial bid is left to stand only by a hand that happens to hold the suit. */
export function stayingPut(situation: Situation): Meaning[] {
  const { standing, ours } = situation;
  if (!standing || !ours) return [];
  const { strain } = standing;
  const pass = { call: 'pass', gist: 'Content to play here after all' };
  if (strain !== 'n') return [{ ...pass, lengths: { [strain]: cards(trumpsNeeded(situation, strain)) } }];
  return [{ ...pass, isChosen: (profile) => SUITS.every((suit) => likelyTrumps(situation, suit, profile) < FIT) }];
}
