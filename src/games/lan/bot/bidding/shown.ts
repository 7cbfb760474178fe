import { type Suit, SUITS } from '../../../../cards/hexadec';
import { bidOf } from '../../auction';
import { HAND_SIZE, type Strain } from '../../cards';
import {
  between,
  cards,
  type Count,
  isArtificial,
  isEmpty,
  type Lengths,
  type Meaning,
  mostAdded,
  pointsFrom,
  type Range,
} from './meaning';
import { bySuit, type BySuit } from './profile';
import { PRESUMED_SUPPORT } from './thresholds';

/** The limits within which a hand lies, if its calls were honest. */
export interface HandRanges {
  /** High cards alone, as `pointCount` counts them. */
  readonly points: Range;
  readonly lengths: BySuit<Range>;
  readonly zips: Range;
}

/** What a seat has told the table. Its `points` include length, and its `lengths` are what partner should assume. */
export interface Shown extends HandRanges {
  /** The latest count that included the shape for a trump suit. */
  readonly fit?: { readonly suit: Suit; readonly points: Range };
  readonly stoppers: readonly Suit[];
  /** The strains that it has bid naturally, in order. */
  readonly strains: readonly Strain[];
  /** Its calls other than passes. */
  readonly actions: readonly Meaning[];
  /** Its calls, passes included, that are sure to have told its points. */
  readonly limits: readonly Meaning[];
  readonly certain: HandRanges;
}

const ANY_HAND: HandRanges = { points: pointsFrom(0), lengths: bySuit(() => cards(0)), zips: between(0, SUITS.length) };
export const NOTHING_SHOWN: Shown = {
  ...ANY_HAND,
  stoppers: [],
  strains: [],
  actions: [],
  limits: [],
  certain: ANY_HAND,
};

/** What shape usually adds to a hand once a fit is found. */
const USUAL_SHAPE = 2;

/** Where a person's calls contradict each other, the later one moves the range as little as it can. */
function narrowed(old: Range, next: Range = old): Range {
  if (next.min > old.max) return between(next.min, Math.min(next.max, next.min + 1));
  if (next.max < old.min) return between(next.max, next.max);
  return between(Math.max(old.min, next.min), Math.min(old.max, next.max));
}

/** Keeps the four lengths able to add up to a hand. */
function narrowedLengths(old: BySuit<Range>, next?: Lengths): BySuit<Range> {
  if (!next) return old;
  const sum = (lengths: BySuit<Range>, end: keyof Range): number =>
    SUITS.reduce((total, suit) => total + lengths[suit][end], 0);
  const both = bySuit((suit) => narrowed(old[suit], next[suit]));
  const possible = sum(both, 'min') <= HAND_SIZE && sum(both, 'max') >= HAND_SIZE;
  return possible ? both : bySuit((suit) => next[suit] ?? cards(0));
}

const lowered = ({ min, max }: Range, by: number): Range => between(Math.max(0, min - by), max);

function certainAfter(old: HandRanges, meaning: Meaning): HandRanges {
  const { points, count = 'length', lengths, anyShapeFrom, zips, orSureTricks } = meaning;
  if (orSureTricks) return old;
  return {
    points: narrowed(old.points, points && lowered(points, mostAdded(count))),
    lengths: anyShapeFrom ? old.lengths : narrowedLengths(old.lengths, lengths),
    zips: narrowed(old.zips, zips),
  };
}

/** The most by which one count of a hand can exceed another. */
function excess(count: Count, other: Count): number {
  const [most, otherMost] = [mostAdded(count), mostAdded(other)];
  return most > mostAdded('length') ? most : Math.max(0, most - otherMost);
}

/** The points that a call is said to show: its own range, narrowed by the earlier ones unless they contradict it. */
export function statedPoints(
  { points, count = 'length', orSureTricks }: Meaning,
  { limits }: Shown,
): Range | undefined {
  if (!points || orSureTricks) return points;
  let { min, max } = points;
  for (const { points: earlier = points, count: then = 'length' } of limits) {
    min = Math.max(min, earlier.min - excess(then, count));
    max = Math.min(max, earlier.max + excess(count, then));
  }
  return isEmpty({ min, max }) ? points : between(min, max);
}

/** The range of a hand's points for play in a strain, as far as its calls tell. */
export function pointsIn({ points, fit, lengths }: Shown, strain: Strain): Range {
  if (strain === 'n') return points;
  if (fit?.suit === strain) return fit.points;
  // Shape is worth nothing in a hand that may be short of trumps.
  const least = lengths[strain].min > PRESUMED_SUPPORT + 1 ? USUAL_SHAPE : 0;
  return between(points.min + least, points.max + 2 * USUAL_SHAPE);
}

function pointsAfter(old: Shown, { points, count }: Meaning): Pick<Shown, 'points' | 'fit'> {
  const suit = SUITS.find((each) => each === count);
  if (!points) return old;
  if (suit) {
    const plain = lowered(points, USUAL_SHAPE + 1);
    const fit = { suit, points: narrowed(pointsIn(old, suit), points) };
    return { points: narrowed(old.points, between(Math.min(plain.min, old.points.max), plain.max)), fit };
  }
  const fit = old.fit && { ...old.fit, points: narrowed(old.fit.points, pointsFrom(points.min)) };
  return { points: narrowed(old.points, points), fit };
}

export function shownAfter(old: Shown, meaning: Meaning): Shown {
  const strain = bidOf(meaning.call)?.strain;
  const natural = strain !== undefined && !isArtificial(meaning);

  // A hand that doubles and then names a suit may have been too strong to have the shape.
  const offShape = natural && (meaning.points?.min ?? 0) >= (old.actions.at(-1)?.anyShapeFrom ?? Infinity);
  const lengths = narrowedLengths(offShape ? old.certain.lengths : old.lengths, meaning.lengths);
  const { points, fit } = pointsAfter({ ...old, lengths }, meaning);
  return {
    points,
    fit,
    lengths,
    zips: narrowed(old.zips, meaning.zips),
    stoppers: [...old.stoppers, ...(meaning.stoppers ?? [])],
    strains: natural ? [...old.strains, strain] : old.strains,
    actions: meaning.call === 'pass' ? old.actions : [...old.actions, meaning],
    limits: meaning.points && !meaning.orSureTricks ? [...old.limits, meaning] : old.limits,
    certain: certainAfter(old.certain, meaning),
  };
}
