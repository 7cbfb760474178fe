import { type HexCard, SUITS, suitOf } from '../../../../cards/hexadec';
import { cardsOfSuit } from '../../cards';
import { partnerOf } from '../../seats';
import { beats } from '../../tricks';
import { isSpot } from './agreements';
import { above, canRuff, lowest, masters, type Knowledge, trickSoFar } from './knowledge';
import type { Options } from './options';

/** With more tricks than this to play, only the likelier cards are worth the solver's time. */
const ENDGAME = 9;

/** A card to weigh up. */
export interface Candidate {
  readonly card: HexCard;
  /** The reason, where a rule suggests the card. */
  readonly why?: string;
  /** By how many standard errors it must beat the rules' first choice: more for an odd card than a sensible one. */
  readonly doubt: number;
  /** The tricks a layout by which double dummy overrates it. */
  readonly flattery: number;
}

/** What is gained, double dummy alone, by putting off a decision until more cards have been seen. */
const DELAY = 0.15;

/**
 * Whether a lead puts off the work that the rules would do now: it cashes a side winner, or leaves trumps out without
 * ruffing. Double dummy guesses right later on, whatever entries and stoppers have gone, so it sees no harm in that.
 */
function putsOff(known: Knowledge, card: HexCard, ruled: HexCard): boolean {
  const { seat, trump, declaring } = known;
  const suit = suitOf(card);
  if (known.trick.cards.length > 0 || suit === suitOf(ruled) || suit === trump) return false;
  if (!declaring) return above(card, known.enemy(suit)) === 0;
  if (canRuff(known, partnerOf(seat), suit)) return false;
  const leavesTrumps = suitOf(ruled) === trump && known.enemy(trump).length > 0;
  return leavesTrumps || masters([card, ...known.holding(partnerOf(seat), suit)], known.enemy(suit)).length > 0;
}

const takesTrick = (known: Knowledge, card: HexCard): boolean =>
  known.trick.cards.length === 0 || beats(card, trickSoFar(known).winning, known.contract.strain);

/** Whether the card is thrown under a better one when a lower would do, or takes a trick that partner has won. */
function isOdd(known: Knowledge, card: HexCard): boolean {
  if (known.trick.cards.length === 0) return false;
  const { led, winning, ours } = trickSoFar(known);
  if (takesTrick(known, card))
    return ours && (known.trick.cards.length === 3 || above(winning, known.enemy(suitOf(winning))) === 0);
  const underruffs = suitOf(card) === known.trump && led !== known.trump;
  return underruffs || card !== lowest(known.holding(known.seat, suitOf(card)));
}

/** Whether the card is the best of a short holding, following to a suit that partner has led. */
function mayUnblock(known: Knowledge, card: HexCard): boolean {
  const holding = known.holding(known.seat, trickSoFar(known).led);
  return known.trick.cards.length === 2 && holding.length <= 3 && card === holding[0];
}

const isEarly = ({ view, seat }: Knowledge): boolean => view.handSizes[seat] > ENDGAME;

/** Names the run of equals that a card is in. Early on, a suit's small cards count as equal. */
export function runsIn(known: Knowledge): (card: HexCard) => string {
  const open = known.hands.flatMap((hand, seat) => (seat === known.seat ? [] : (hand ?? [])));
  const rivals = SUITS.map((suit) => cardsOfSuit([...open, ...known.unseen, ...known.trick.cards], suit));
  return (card) => {
    const higher = above(card, rivals[SUITS.indexOf(suitOf(card))]);
    return suitOf(card) + (isEarly(known) && isSpot(card) && higher > 3 ? takesTrick(known, card) : higher);
  };
}

/** One card from each run of equals: those that the rules suggest, in their order, and then the rest. */
export function candidatesFor(known: Knowledge, { plays, allowed }: Options): Candidate[] {
  const early = isEarly(known);
  const runOf = runsIn(known);
  // The opening lead is always an agreed card, but its suit is left almost wholly to the layouts.
  const opening = known.history.length === 0;
  const suggested = plays.map((play, index) => ({
    ...play,
    doubt: index === 0 ? 0 : opening ? 0.4 : isOdd(known, play.card) ? 1.6 : 1,
  }));
  const others = (opening ? [] : SUITS)
    .flatMap((suit) => cardsOfSuit(allowed, suit).reverse())
    .filter((card) => !early || takesTrick(known, card) || !isOdd(known, card) || mayUnblock(known, card))
    .map((card) => ({ card, doubt: isOdd(known, card) ? 2 : 1.2 }));
  const all = [...suggested, ...others];
  const runs = all.map(({ card }) => runOf(card));
  // The solver cuts corners early on, so its word counts for less.
  return all
    .filter((_, index) => runs.indexOf(runs[index]) === index)
    .map((candidate) => ({
      ...candidate,
      doubt: candidate.doubt * (early ? 0.9 : 0.7),
      flattery: early && putsOff(known, candidate.card, plays[0].card) ? DELAY : 0,
    }));
}
