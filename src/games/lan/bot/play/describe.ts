import { type HexCard, suitOf } from '../../../../cards/hexadec';
import { suitName } from '../../names';
import { leftOf, partnerOf } from '../../seats';
import { beats } from '../../tricks';
import { isHonour } from './agreements';
import { above, canRuff, enemyCanRuff, lowest, masters, outranks, type Knowledge, trickSoFar } from './knowledge';

function describeLead(known: Knowledge, card: HexCard): string {
  const { seat, trump, declaring } = known;
  const suit = suitOf(card);
  const [name, enemy] = [suitName(suit), known.enemy(suit)];
  const opposite = known.holding(partnerOf(seat), suit);
  if (suit === trump) return declaring && enemy.length > 0 ? 'Draw a round of trumps' : 'Lead a trump';
  if (above(card, enemy) === 0) return `${enemyCanRuff(known, suit) ? 'Force a ruff' : 'Cash a winner'} in ${name}`;
  if (canRuff(known, partnerOf(seat), suit))
    return declaring ? `Lead ${name} for the other hand to ruff` : `Lead ${name} for partner to ruff`;
  if (declaring && masters(opposite, enemy).length > 0) return `Lead ${name} towards the other hand’s winner`;
  if (isHonour(card)) return `Lead an honour in ${name}, to force out a higher one`;
  if (declaring && opposite.length > 0 && outranks(opposite[0], card)) return `Lead ${name} towards the other hand`;
  if (!declaring && leftOf(seat) === known.dummy) return `Lead ${name} through dummy`;
  return declaring ? `Give up a trick in ${name}` : `Lead ${name} through declarer`;
}

/** What a card does, as the start of a sentence. */
export function describeCard(known: Knowledge, card: HexCard): string {
  if (known.trick.cards.length === 0) return describeLead(known, card);
  const { led, winning, ours } = trickSoFar(known);
  const suit = suitOf(card);
  const holding = known.holding(known.seat, suit);
  const wins = beats(card, winning, known.contract.strain);
  if (suit !== led && suit !== known.trump) return `Discard from ${suitName(suit)}, and keep the other suits`;
  if (suit !== led) return !wins ? 'Throw a trump' : card === lowest(holding) ? 'Ruff' : 'Ruff high';
  if (!wins && card !== lowest(holding)) return 'Unblock, keeping a lower card';
  if (!wins) return !ours && beats(holding[0], winning, known.contract.strain) ? 'Duck this round' : 'Play low';
  const isLast = known.trick.cards.length === 3;
  if (!isLast && canRuff(known, leftOf(known.seat), led))
    return ours ? 'Overtake' : 'Cover, though the next hand may ruff';
  const threats = isLast ? [] : known.holding(leftOf(known.seat), led);
  if (ours && above(winning, threats) === 0) return 'Overtake, to have the lead in this hand';
  if (above(card, threats) === 0) return 'Win the trick with this card';
  if (card === lowest(holding)) return 'Play low';
  return above(holding[0], threats) < above(card, threats) ? 'Put in a middle card, keeping the best' : 'Play high';
}
