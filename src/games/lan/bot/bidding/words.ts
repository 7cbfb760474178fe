import { SUITS } from '../../../../cards/hexadec';
import { counted, listed } from '../../../../engine/words';
import { bidOf } from '../../auction';
import { HAND_SIZE, POINTS_IN_DECK } from '../../cards';
import { suitName, zipName } from '../../names';
import { isBalanced, type Meaning, MOST_FOR_SHAPE, mostAdded, type Range } from './meaning';
import { type Shown, statedPoints } from './shown';

function span({ min, max }: Range, top: number, noun: string): string {
  if (min === max) return `${min} ${noun}`;
  if (max >= top) return min > 0 ? `${min}+ ${noun}` : '';
  return min > 0 ? `${min}–${max} ${noun}` : `at most ${max} ${noun}`;
}

/** The system card tells how each is counted. A strain goes without saying where the call names it. */
function countWords({ call, count = 'length' }: Meaning): string {
  if (count === 'high') return 'high-card points';
  if (count === 'length') return 'points';
  if (count === 'best') return 'points with shape for its best suit';
  const isNamed = bidOf(call)?.strain === count;
  if (count === 'n') return isNamed ? 'points' : 'points for no trump';
  return isNamed ? 'points with shape' : `points with shape for ${suitName(count)}`;
}

function pointWords(meaning: Meaning, before: Shown): string {
  const points = statedPoints(meaning, before);
  if (!points) return '';
  // A ceiling that only follows from earlier calls, with all that shape could add, would tell the reader nothing.
  const isLoose = mostAdded(meaning.count ?? 'length') === MOST_FOR_SHAPE && points.max !== meaning.points?.max;
  return span(points, isLoose ? points.max : POINTS_IN_DECK, countWords(meaning));
}

function shapeWords({ lengths = {} }: Meaning): string[] {
  if (isBalanced(lengths)) return ['a balanced hand'];
  return SUITS.flatMap((suit) => (lengths[suit] ? [{ suit, range: lengths[suit] }] : []))
    .sort((a, b) => b.range.min - a.range.min)
    .map(({ suit, range }) => span(range, HAND_SIZE, suitName(suit)));
}

function zipWords({ zips }: Meaning): string {
  if (!zips) return '';
  return zips.max === 0 ? `no ${zipName()}` : span(zips, SUITS.length, `${zipName()}${zips.max === 1 ? '' : 's'}`);
}

const FORCING_WORDS = { round: ' Forcing.', game: ' Forcing to game.' };

/** "Overcall: 13–25.5 points and 5+ CRTs." The points are narrowed by what the caller has shown before. */
export function describeMeaning(meaning: Meaning, before: Shown): string {
  const { gist, stoppers = [], anyShapeFrom, orSureTricks, forcing } = meaning;
  const guards = stoppers.length > 0 ? `a stopper in ${listed(stoppers.map((suit) => suitName(suit)))}` : '';
  const promises = listed(
    [pointWords(meaning, before), ...shapeWords(meaning), guards, zipWords(meaning)].filter(Boolean),
  );
  const strong = anyShapeFrom ? `, or any hand with ${anyShapeFrom}+` : '';
  const sure = orSureTricks && promises ? `, or ${counted(orSureTricks, 'sure trick')}` : '';
  return `${gist}${promises && `: ${promises}`}${strong}${sure}.${forcing ? FORCING_WORDS[forcing] : ''}`;
}
