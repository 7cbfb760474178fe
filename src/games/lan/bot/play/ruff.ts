import { type HexCard, suitOf } from '../../../../cards/hexadec';
import { leftOf, partnerOf } from '../../seats';
import { beats } from '../../tricks';
import { discards } from './discard';
import { above, canRuff, lowest, masters, type CardAdvice, type Knowledge, trickSoFar } from './knowledge';

/** Whether the trick is better left to partner, who has played to it or is still to, than ruffed with this card. */
function leftToPartner(known: Knowledge, ruff: HexCard): boolean {
  const { seat, trick, contract } = known;
  const { led, winning, ours } = trickSoFar(known);
  if (trick.cards.length === 3) return ours;
  const threats = known.holding(leftOf(seat), led);
  if (trick.cards.length === 2) {
    if (!ours || suitOf(winning) !== led) return ours;
    if (!canRuff(known, leftOf(seat), led)) return above(winning, threats) === 0;
    // A ruff that the last hand can overruff saves nothing.
    return above(ruff, known.holding(leftOf(seat), known.trump)) > 0;
  }
  if (canRuff(known, leftOf(seat), led)) return false;
  const partners = known.holding(partnerOf(seat), led);
  const winners = masters(partners, threats).filter((card) => beats(card, winning, contract.strain));
  return winners.length > (known.declaring ? 0 : 1);
}

/** With no card of the suit led: a ruff or a discard. */
export function ruffOrDiscard(known: Knowledge): CardAdvice[] {
  const { seat, trick, trump, contract } = known;
  const { led, winning, ours } = trickSoFar(known);
  const trumps = known.holding(seat, trump);
  const enough = trumps.filter((card) => beats(card, winning, contract.strain));
  const thrown = discards(known);
  if (thrown.length === 0 && (ours || enough.length === 0))
    return [{ card: lowest(trumps), why: 'Only trumps are left, so play the lowest.' }];
  if (enough.length === 0) return thrown;

  const overruffers =
    trick.cards.length < 3 && canRuff(known, leftOf(seat), led) ? known.holding(leftOf(seat), trump) : [];
  const safe = masters(enough, overruffers);
  const spareHigh = safe.length > (known.hands[leftOf(seat)] || overruffers.length === 1 ? 0 : 1);
  const ruff =
    overruffers.length > 0 && spareHigh
      ? { card: lowest(safe), why: 'Ruff high enough not to be overruffed.' }
      : {
          card: lowest(enough),
          why: `${suitOf(winning) === trump ? 'Overruff' : 'Ruff'} with the lowest trump that will do.`,
        };
  return leftToPartner(known, ruff.card) ? [...thrown, ruff] : [ruff, ...thrown];
}
