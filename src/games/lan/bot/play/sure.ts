// Cards that reach the side's goal, making the contract or beating it, however the hidden cards lie.
import { type HexCard, type Suit, SUITS, suitOf } from '../../../../cards/hexadec';
import { cardsOfSuit, strengthOf } from '../../cards';
import { leftOf, partnerOf } from '../../seats';
import { sureCard, worstCase } from '../../sure-line';
import { beats } from '../../tricks';
import {
  above,
  type CardAdvice,
  equals,
  fewest,
  type Holding,
  type Knowledge,
  lowest,
  masters,
  trickSoFar,
} from './knowledge';

/** The top cards of a holding, and its long cards if the top ones exhaust the suit. */
function topCards(known: Knowledge, suit: Suit, holding: Holding): Holding {
  const tops = masters(holding, known.enemy(suit));
  const longest = Math.max(...[1, 2, 3].map((places) => known.holding(leftOf(known.seat, places), suit).length));
  return tops.length > 0 && tops.length >= longest ? holding : tops;
}

/** The rounds of a suit that can be led, after any that is in play, before an opponent might ruff. */
function safeRounds(known: Knowledge, suit: Suit): number {
  const inPlay = known.trick.cards.length > 0 ? 1 : 0;
  const ruffers = [1, 3]
    .map((places) => leftOf(known.seat, places))
    .filter((seat) => suit !== known.trump && known.holding(seat, known.trump).length > 0);
  return Math.max(0, Math.min(...ruffers.map((seat) => fewest(known, seat, suit) - inPlay)));
}

/** The tricks that a defender on lead can cash from their own hand, without the card `spent`, and the cards to start with. */
function cashable(known: Knowledge, spent?: HexCard): { tricks: number; leads: Holding } {
  const kept = (suit: Suit): Holding => known.holding(known.seat, suit).filter((card) => card !== spent);
  const tops = SUITS.map((suit) => topCards(known, suit, kept(suit)));
  const atOnce = tops.flatMap((cards, index) => cards.slice(0, safeRounds(known, SUITS[index])));
  const trumps = tops.flat().filter((card) => suitOf(card) === known.trump);
  const drawsTrumps = [1, 3].every(
    (places) => known.holding(leftOf(known.seat, places), known.trump).length <= trumps.length,
  );
  const leads = atOnce.filter((card) => masters([card], known.enemy(suitOf(card))).length > 0);
  return { tricks: drawsTrumps ? tops.flat().length : atOnce.length, leads };
}

/** Whether the card takes the trick in play, whatever the next opponent holds. */
function isSureToWin(known: Knowledge, card: HexCard): boolean {
  const { seat, trick, trump, contract } = known;
  const { led, winning } = trickSoFar(known);
  const next = leftOf(seat);
  const replies = [...known.holding(next, led), ...(fewest(known, next, led) > 0 ? [] : known.holding(next, trump))];
  const mayLose = trick.cards.length < 3 && replies.some((reply) => beats(reply, card, contract.strain));
  return beats(card, winning, contract.strain) && !mayLose;
}

/** Whether the top trumps in one hand are enough. They cannot be lost, so nothing presses. */
const isInHand = (known: Knowledge): boolean =>
  [known.seat, ...(known.declaring ? [partnerOf(known.seat)] : [])].some(
    (seat) => masters(known.holding(seat, known.trump), known.enemy(known.trump)).length >= known.needed,
  );

function settingCards(known: Knowledge): Holding {
  const { seat, needed, trick, legal } = known;
  if (trick.cards.length === 0) {
    const { tricks, leads } = cashable(known);
    return tricks >= needed ? leads : [];
  }
  const { led, winning, ours } = trickSoFar(known);
  const partners = ours && (trick.cards.length === 3 || above(winning, known.holding(leftOf(seat), led)) === 0);
  if (partners || isInHand(known)) return [];
  return legal
    .filter((card) => isSureToWin(known, card) && 1 + cashable(known, card).tricks >= needed)
    .sort((a, b) => strengthOf(a) - strengthOf(b));
}

/** A defender's plays that start to take the tricks that beat the contract, all from that hand. Those suggested come first. */
export function settingPlays(known: Knowledge, suggested: readonly CardAdvice[]): CardAdvice[] {
  const cards = known.declaring || known.needed <= 0 ? [] : settingCards(known);
  const why = `Take the ${known.needed === 1 ? 'trick that beats' : 'tricks that beat'} the contract.`;
  const natural = suggested.map(({ card }) => card).filter((card) => cards.includes(card));
  return [...new Set([...natural, ...cards])].map((card) => ({ card, why }));
}

/** Declarer's next card along a line that makes the contract from the top: if it can be, one that is suggested. */
export function makingPlay(known: Knowledge, suggested: readonly CardAdvice[]): CardAdvice | undefined {
  const { view, contract, needed, trick } = known;
  if (!known.declaring || needed <= 0 || isInHand(known)) return undefined;
  const preferred = suggested.map(({ card }) => card);
  const card = sureCard(worstCase(view, contract.strain, needed), trick.cards, preferred);
  if (card === preferred[0]) return suggested[0];
  if (!card) return undefined;
  const suit = suitOf(card);
  const others = cardsOfSuit(
    [...known.enemy(suit), ...known.holding(partnerOf(known.seat), suit), ...trick.cards],
    suit,
  );
  const cheapest = lowest(equals(card, known.holding(known.seat, suit), others));
  return { card: cheapest, why: 'Take the top tricks that make the contract.' };
}
