import {
  makeCard,
  rankName,
  RANKS,
  rankOf,
  standardName,
  SUIT_NAMES,
  suitOf,
  type StandardCard,
} from '../../cards/standard';
import { buildsOn, fitsFoundation, foundationName, nextRank, topOf, type Position, type Step } from './position';

/** "the 6 or the 8 of hearts". An ace is never in a pile. */
function basesInWords(card: StandardCard): string {
  const ranks = [rankOf(card) - 1, rankOf(card) + 1]
    .filter((rank) => rank > 1 && rank <= RANKS.length)
    .map((rank) => `the ${rankName(rank)}`);
  return `${ranks.join(' or ')} of ${SUIT_NAMES[suitOf(card)]}`;
}

export const whereItGoes = (card: StandardCard): string =>
  `The ${standardName(card)} goes only on ${basesInWords(card)}.`;

/** Why a step is not legal, in a sentence for the player; undefined if it is legal. */
export function refusal(position: Position, { from, to }: Step): string | undefined {
  const card = topOf(position, from);
  if (card === undefined) return 'That pile is empty.';
  if (to === 'a' || to === 'k') {
    if (fitsFoundation(position, card, to)) return undefined;
    const wanted = makeCard(nextRank(position, suitOf(card), to), suitOf(card));
    return `The ${foundationName(to)} takes the ${standardName(wanted)} next.`;
  }
  if (to === from) return `The ${standardName(card)} is there already.`;
  const base = topOf(position, to);
  if (base === undefined) return 'An empty pile stays empty.';
  return buildsOn(card, base) ? undefined : whereItGoes(card);
}
