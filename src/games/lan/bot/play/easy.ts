import { strengthOf } from '../../cards';
import { suitName } from '../../names';
import { partnerOf } from '../../seats';
import { beats } from '../../tricks';
import { isHonour } from './agreements';
import { leadFrom } from './defender-lead';
import { enemyCanRuff, lowest, masters, type CardAdvice, type Knowledge, trickSoFar, suitsHeld } from './knowledge';
import { smallCard } from './signals';

function lead(known: Knowledge): CardAdvice {
  const { seat, trump, declaring } = known;
  const suits = suitsHeld(known).sort((a, b) => known.holding(seat, b).length - known.holding(seat, a).length);
  const sides = suits.filter((suit) => suit !== trump);
  const drawing = declaring && trump && suits.includes(trump) && known.enemy(trump).length > 0;
  for (const suit of drawing ? [trump] : sides.filter((side) => !enemyCanRuff(known, side))) {
    const holding = known.holding(seat, suit);
    const aim = drawing ? 'Draw trumps' : `Take a sure trick in ${suitName(suit)}`;
    if (known.history.length > 0 && masters(holding, known.enemy(suit)).length > 0)
      return { card: holding[0], why: `${aim} with a top card.` };
    const across = declaring && masters(known.holding(partnerOf(seat), suit), known.enemy(suit)).length > 0;
    if (across || drawing) return { card: lowest(holding), why: `${aim}, leading low to the other hand.` };
  }
  const suit = sides[0] ?? suits[0];
  const { card, why } = leadFrom(known, suit);
  return { card, why: `Lead from length in ${suitName(suit)}.${declaring ? '' : why}` };
}

/** A beginner's card: take what can be taken now, with no finesse and no plan. It still leads and signals as agreed. */
export function easyCard(known: Knowledge): CardAdvice {
  const { seat, trick, trump, contract } = known;
  if (trick.cards.length === 0) return lead(known);
  const { led, winning, ours } = trickSoFar(known);
  const follows = known.holding(seat, led).length > 0;
  const winners = known.holding(seat, follows ? led : trump).filter((card) => beats(card, winning, contract.strain));
  const last = trick.cards.length === 3;
  if (winners.length > 0 && !ours && (last || !follows))
    return { card: lowest(winners), why: follows ? 'Win the trick as cheaply as possible.' : 'Ruff with a low trump.' };
  if (follows) {
    const tops = masters(winners, known.enemy(led));
    const safe = ours && (last || masters([winning], known.enemy(led)).length > 0);
    if (!safe && tops.length > 0) return { card: lowest(tops), why: 'Take the trick with a top card.' };
    const third = trick.cards.length === 2 && winners.length > 0 && !(ours && isHonour(winning));
    if (!safe && third) return { card: winners[0], why: 'Third hand plays high.' };
    return smallCard(known, led, ours ? 'Partner’s card is winning.' : 'Play low, and keep the high cards.');
  }
  const rank = (suit: typeof led): number => strengthOf(lowest(known.holding(seat, suit))) + (suit === trump ? 16 : 0);
  const [suit] = suitsHeld(known).sort((a, b) => rank(a) - rank(b));
  return smallCard(known, suit, suit === trump ? 'Only trumps are left, so play the lowest.' : 'Discard a small card.');
}
