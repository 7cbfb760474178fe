import type { Suit } from '../../../../cards/hexadec';
import { strengthOf } from '../../cards';
import { suitName } from '../../names';
import { partnerOf } from '../../seats';
import { above, bestFirst, lowest, type CardAdvice, type Knowledge, suitsHeld } from './knowledge';
import { smallCard } from './signals';
import { guardValue, likelyTricks } from './suit-value';

/** The tricks that throwing the suit's lowest card is likely to cost. */
function cost(known: Knowledge, suit: Suit): number {
  const holding = known.holding(known.seat, suit);
  const kept = holding.slice(0, -1);
  const guard = guardValue(known, suit, holding) - guardValue(known, suit, kept);
  if (!known.declaring) return guard;
  const opposite = known.holding(partnerOf(known.seat), suit);
  const tricks = likelyTricks(known, suit, holding, opposite) - likelyTricks(known, suit, kept, opposite);
  const nearsRuff = known.holding(known.seat, known.trump).length > 0 && holding.length <= opposite.length;
  const lastLink = holding.length === 1 && opposite.length > 1 && !nearsRuff;
  return tricks + guard / 2 + (nearsRuff ? -0.2 / holding.length : 0) + (lastLink ? 0.3 : 0);
}

/** A discard from each side suit, the cheapest first. */
export function discards(known: Knowledge): CardAdvice[] {
  const rated = suitsHeld(known)
    .filter((suit) => suit !== known.trump)
    .map((suit) => {
      const holding = known.holding(known.seat, suit);
      const isWinner = above(lowest(holding), known.enemy(suit)) === 0;
      const why = isWinner
        ? `A winner in ${suitName(suit)} is what can best be spared.`
        : `Discard from ${suitName(suit)}, where a card can best be spared.`;
      const merit = holding.length / 50 - strengthOf(lowest(holding)) / 200 - cost(known, suit);
      return { ...smallCard(known, suit, why), merit };
    });
  return bestFirst(rated);
}
