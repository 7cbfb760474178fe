import { isStandard, suitOf } from '../../../cards/standard';
import type { Offer } from '../../../table/offers';
import { legalSteps, makeMove, movedCard } from '../position';
import { refusal, whereItGoes } from '../refusal';
import { turnOver, type View } from '../rules';

/** A top card moves alone. A card further down a run turns the run over as far as that card. */
export function offersOf(view: View): Offer[] {
  return legalSteps(view).flatMap((step): Offer[] => {
    const card = movedCard(view, step);
    const { from, to } = step;
    if (typeof to === 'string')
      return [{ cards: [card], target: to + suitOf(card), move: makeMove(step), obvious: true }];
    return turnOver(view, from, to).map((_, above, moves) => ({
      cards: view.piles[from - 1].slice(-1 - above),
      target: String(to),
      move: moves.slice(0, above + 1).join(' '),
    }));
  });
}

/** Where a card may go, for a long press. */
export const explain = ({ piles }: View, card: string): string =>
  piles.some((pile) => pile.includes(card))
    ? 'It goes to a foundation in its turn, or on the card of its own suit that is one higher or one lower.'
    : 'It is on its foundation, and stays there.';

export function whyNot(view: View, card: string, target?: string): string | undefined {
  const from = view.piles.findIndex((pile) => pile.includes(card)) + 1;
  if (from === 0) return isStandard(card) ? 'Nothing leaves a foundation.' : undefined;
  if (view.piles[from - 1].at(-1) !== card) return 'Only a pile’s top card moves, or a run that can be turned over.';
  if (target === undefined) return whereItGoes(card);
  const [kind, suit] = target;
  if (kind !== 'a' && kind !== 'k') return refusal(view, { from, to: Number(target) });
  return suit === suitOf(card) ? refusal(view, { from, to: kind }) : 'A foundation takes only its own suit.';
}
