import { type HexCard, SUITS } from '../../../cards/hexadec';
import type { Level } from '../../../engine/brain';
import { bidOf, legalCalls } from '../auction';
import { describe, type Meaning, type Range } from './meaning';
import type { Situation } from './situation';
import { meaningsIn, offSystem } from './table';
import { type Holding, holdingOf, isStopped, worthOf } from './valuation';

const outside = (value: number, range?: Range): number =>
  range ? Math.max(0, range.min - value, value - range.max) : 0;

/** How far a hand is from what a call promises, roughly in tricks; 0 if it keeps every promise. */
function shortfall(meaning: Meaning, holding: Holding, worth: number): number {
  const { points, lengths, anyShapeFrom = Infinity, stoppers = [], zips } = meaning;
  const shape =
    worth >= anyShapeFrom ? 0 : SUITS.reduce((sum, suit) => sum + outside(holding.lengths[suit], lengths?.[suit]), 0);
  const open = stoppers.filter((suit) => !isStopped(holding, suit)).length;
  return outside(worth, points) / 2 + shape + 1.5 * open + 3 * outside(holding.zips, zips);
}

/** The cards that our side is known to hold in the suit of a bid. */
function trumpsFor({ call, lengths }: Meaning, holding: Holding, { partner }: Situation): number {
  const strain = bidOf(call)?.strain;
  if (!strain || strain === 'n' || !lengths?.[strain]) return 0;
  return holding.lengths[strain] + (partner.lengths[strain].min > 3 ? partner.lengths[strain].min : 3);
}

const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((first, second) => (score(second) > score(first) ? second : first));

/** The first call in the table that describes the hand or, when a pass is ruled out and none does, the nearest. */
export function chooseCall(
  hand: readonly HexCard[],
  situation: Situation,
  level: Level,
): { move: string; why: string } {
  const holding = holdingOf(hand);
  const worth = ({ count = 'length' }: Meaning): number => worthOf(holding, count, situation, level);
  const missBy = (meaning: Meaning): number => shortfall(meaning, holding, worth(meaning));
  const groups = meaningsIn(situation);
  for (const group of groups) {
    const apt = group.filter((meaning) => missBy(meaning) === 0 && (meaning.suits?.(holding) ?? true));
    if (apt.length === 0) continue;
    const rivals = apt.filter(
      ({ gist }) => gist === apt[0].gist || (trumpsFor(apt[0], holding, situation) > 0 && !apt[0].role),
    );
    const chosen = best(rivals, (meaning) => trumpsFor(meaning, holding, situation));
    const counted = chosen.points ? ` This hand counts ${worth(chosen)}.` : '';
    return { move: chosen.call, why: describe(chosen) + counted };
  }
  const known = groups.flat();
  const others = legalCalls(situation.auction)
    .filter((call) => bidOf(call))
    .slice(0, 5)
    .map((call) => offSystem(situation, call));
  const nearest = best(
    known.length > 0 ? known : others,
    (meaning) => -missBy(meaning) - (bidOf(meaning.call)?.level ?? 0) / 2,
  );
  return { move: nearest.call, why: `No call fits exactly, and this is the nearest. ${describe(nearest)}` };
}
