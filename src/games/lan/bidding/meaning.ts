import { type Suit, SUIT_NAMES, SUITS } from '../../../cards/hexadec';
import { listed } from '../../../engine/words';
import type { Call } from '../auction';
import { HAND_SIZE, POINTS_IN_DECK } from '../hand';
import type { Count, Holding } from './valuation';

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export type Lengths = Readonly<Partial<Record<Suit, Range>>>;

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
  /** What later calls need to know of this one. A `final` bid leaves partner nothing to decide. */
  readonly role?: 'opening' | 'strong' | 'preempt' | 'takeout' | 'penalty' | 'cue' | 'ask' | 'answer' | 'final';
  /** Whether a hand that keeps the promises also suits the call. Easy bots do not ask. */
  readonly suits?: (holding: Holding) => boolean;
}

/** The smallest step between two counts. */
export const HALF = 0.5;

export const between = (min: number, max: number): Range => ({ min, max });
export const pointsFrom = (min: number, below = Infinity): Range =>
  between(Math.max(0, min), Math.min(POINTS_IN_DECK, below - HALF));
export const cards = (min: number, max = HAND_SIZE): Range => between(min, max);
export const inEach = (suits: readonly Suit[], range: Range): Lengths =>
  Object.fromEntries(suits.map((suit) => [suit, range]));

export const BALANCED = inEach(SUITS, cards(3, 5));

function span({ min, max }: Range, top: number, noun: string): string {
  if (min === max) return `${min} ${noun}`;
  if (max >= top) return min > 0 ? `${min}+ ${noun}` : '';
  return min > 0 ? `${min}–${max} ${noun}` : `at most ${max} ${noun}`;
}

function pointWords({ points, count }: Meaning): string {
  if (!points) return '';
  const withShape = SUITS.some((suit) => suit === count);
  return span(points, POINTS_IN_DECK, withShape ? 'points with shape' : 'points');
}

function shapeWords({ lengths = {} }: Meaning): string[] {
  if (lengths === BALANCED) return ['a balanced hand'];
  const { c } = lengths;
  if (c && SUITS.every((suit) => lengths[suit] === c)) return [span(c, HAND_SIZE, 'cards in every suit')];
  return SUITS.flatMap((suit) => (lengths[suit] ? [{ suit, range: lengths[suit] }] : []))
    .sort((a, b) => b.range.min - a.range.min)
    .map(({ suit, range }) => span(range, HAND_SIZE, SUIT_NAMES[suit]));
}

function zipWords({ zips }: Meaning): string {
  if (!zips) return '';
  if (zips.max === 0) return 'no Zip';
  return span(zips, SUITS.length, zips.max === 1 ? 'Zip' : 'Zips');
}

const FORCING_WORDS = { round: ' Forcing.', game: ' Forcing to game.' };

/** "Opening bid: 16–25.5 points and 5+ CRTs." */
export function describe(meaning: Meaning): string {
  const { gist, stoppers = [], anyShapeFrom, forcing } = meaning;
  const guards = stoppers.length > 0 ? `${listed(stoppers.map((suit) => SUIT_NAMES[suit]))} stopped` : '';
  const promises = listed([pointWords(meaning), ...shapeWords(meaning), guards, zipWords(meaning)].filter(Boolean));
  const exception = anyShapeFrom ? `, or any hand with ${anyShapeFrom}+` : '';
  return `${gist}${promises && `: ${promises}`}${exception}.${forcing ? FORCING_WORDS[forcing] : ''}`;
}
