import { type Suit, SUITS } from '../../../../cards/hexadec';
import { type Count, MOST_FOR_LENGTH, MOST_FOR_SHAPE } from './meaning';
import type { HandProfile } from './profile';
import type { Situation } from './situation';
import { FIT, PRESUMED_SUPPORT } from './thresholds';

/** By the length of a side suit. */
export const SHORTNESS = [4, 2, 1];
export const EXTRA_TRUMP = 2;
export const LONG_SUIT = 5;

function lengthPoints({ lengths }: HandProfile): number {
  let points = 0;
  for (const suit of SUITS) points += Math.max(0, lengths[suit] - LONG_SUIT);
  return Math.min(points, MOST_FOR_LENGTH);
}

function shapePoints(profile: HandProfile, trumps: Suit, { partner }: Situation): number {
  const { lengths } = profile;
  const fit = lengths[trumps] + Math.max(partner.lengths[trumps].min, PRESUMED_SUPPORT);
  let points = EXTRA_TRUMP * Math.max(0, fit - FIT);
  for (const suit of SUITS) if (suit !== trumps && lengths[suit] < SHORTNESS.length) points += SHORTNESS[lengths[suit]];
  return Math.min(Math.max(points, lengthPoints(profile)), MOST_FOR_SHAPE);
}

/** A hand's points as the system card counts them. Every level counts alike, so that what a call shows is true. */
export function worthOf(profile: HandProfile, count: Count, situation: Situation): number {
  if (count === 'high') return profile.points;
  if (count === 'n') return profile.points + lengthPoints(profile) / 2;
  if (count === 'length') return profile.points + lengthPoints(profile);
  if (count === 'best') return Math.max(...SUITS.map((suit) => worthOf(profile, suit, situation)));
  return profile.points + shapePoints(profile, count, situation);
}
