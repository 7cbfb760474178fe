import { type Suit, SUITS } from '../../../../cards/hexadec';
import type { Call } from '../../auction';
import { HAND_SIZE, POINTS_IN_DECK } from '../../cards';
import type { HandProfile } from './profile';

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export type Lengths = Readonly<Partial<Record<Suit, Range>>>;

/**
 * High cards alone; with a fraction for no trump; with length; with the shape that counts when a suit is trumps; or in
 * whichever strain gives the most.
 */
export type Count = 'high' | 'n' | 'length' | Suit | 'best';

export const MOST_FOR_LENGTH = 2;
export const MOST_FOR_SHAPE = 8;

/** The most that a count adds to the high cards. */
export function mostAdded(count: Count): number {
  if (count === 'high') return 0;
  if (count === 'n') return MOST_FOR_LENGTH / 2;
  return count === 'length' ? MOST_FOR_LENGTH : MOST_FOR_SHAPE;
}

/** `final` and `retreat` bids leave partner nothing to decide. */
export type Role =
  'opening' | 'preempt' | 'invitation' | 'takeout' | 'penalty' | 'final' | 'retreat' | (typeof ARTIFICIAL)[number];

/** The bids that say nothing of the strain that they name. */
const ARTIFICIAL = ['strong', 'negative', 'cue', 'ask', 'answer'] as const;
export const isArtificial = ({ role }: Meaning): boolean => ARTIFICIAL.some((each) => each === role);

/** What a call says about the caller's hand, and asks of partner. */
export interface Meaning {
  readonly call: Call;
  /** The kind of call, in a few words. */
  readonly gist: string;
  readonly points?: Range;
  /** How `points` are counted; with length, if left out. */
  readonly count?: Count;
  readonly lengths?: Lengths;
  /** With this many points the lengths are not promised. */
  readonly anyShapeFrom?: number;
  readonly stoppers?: readonly Suit[];
  readonly zips?: Range;
  readonly forcing?: 'round' | 'game';
  /** A hand with so many sure tricks against the standing bid promises nothing else. */
  readonly orSureTricks?: number;
  /** What later calls need to know of this one. */
  readonly role?: Role;
  /** Made to hinder the opponents. A hand that could make it may as well pass. */
  readonly daring?: boolean;
  /** Ranks the calls of one agreement that suit a hand. */
  readonly merit?: (profile: HandProfile) => number;
  /** Whether a hand that keeps the promises would choose the call. Partner infers nothing from this. */
  readonly isChosen?: (profile: HandProfile, worth: (count: Count) => number) => boolean;
}

/** The calls that have a meaning already. */
export type Taken = ReadonlyMap<Call, Meaning>;

/** The smallest step between two counts. */
export const HALF = 0.5;

export const between = (min: number, max: number): Range => ({ min, max });
/** How far a value lies beyond either end. */
export const outside = (value: number, range?: Range): number =>
  range ? Math.max(0, range.min - value, value - range.max) : 0;
export const isEmpty = ({ min, max }: Range): boolean => min > max;
export const pointsFrom = (min: number, below = Infinity): Range =>
  between(Math.max(0, min), Math.min(POINTS_IN_DECK, below - HALF));
export const cards = (min: number, max = HAND_SIZE): Range => between(min, max);
export const inEach = (suits: readonly Suit[], range: Range): Lengths =>
  Object.fromEntries(suits.map((suit) => [suit, range]));

const EVEN_SUIT = cards(3, 5);
export const BALANCED = inEach(SUITS, EVEN_SUIT);
export const isBalanced = (lengths: Lengths): boolean =>
  SUITS.map((suit) => lengths[suit] ?? cards(0)).every(({ min, max }) => min >= EVEN_SUIT.min && max <= EVEN_SUIT.max);
