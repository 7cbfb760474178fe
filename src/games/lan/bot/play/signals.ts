import { type HexCard, type Suit, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { strengthOf, ZIP } from '../../cards';
import { suitName } from '../../names';
import { partnerOf, sideOf } from '../../seats';
import { beats, dueTo, type Trick } from '../../tricks';
import { agreedSignal, isHonour, isSpot, type Signal, signalsHigh, type SuitRole } from './agreements';
import { above, ledIn, lowest, type CardAdvice, type Knowledge, type Witnessed } from './knowledge';

export const roleOf = ({ trump }: Knowledge, suit: Suit): SuitRole =>
  !trump ? 'noTrump' : suit === trump ? 'trumps' : 'side';

/** The first lead of a suit, if there has been one. */
export const firstLead = ({ history }: Knowledge, suit: Suit): Witnessed | undefined =>
  history.find((play) => ledIn(play) === suit);

/** What a small card of the suit would signal, played to the trick after the first `time` cards of the hand. */
function signalDue(known: Knowledge, trick: Trick, suit: Suit, time: number): Signal | undefined {
  const seat = dueTo(trick);
  if (sideOf(seat) === sideOf(known.dummy) || suit === known.trump || trick.cards.length === 0) return undefined;
  const earlier = known.history.slice(0, time - trick.cards.length);
  if (suitOf(trick.cards[0]) !== suit) {
    const isDiscard = (play: Witnessed): boolean => ![ledIn(play), known.trump].includes(suitOf(play.card));
    return earlier.some((play) => play.seat === seat && isDiscard(play)) ? undefined : 'discard';
  }
  if (earlier.some((play) => ledIn(play) === suit)) return undefined;
  return trick.leader === partnerOf(seat) ? 'attitude' : 'count';
}

/** The signal that a played card gave, if it was a spot card that made no try for the trick. */
export function signalGiven(known: Knowledge, time: number): Signal | undefined {
  const { card, trick } = known.history[time];
  const triedToWin = trick.cards.every((other) => beats(card, other, known.contract.strain));
  return isSpot(card) && !triedToWin ? signalDue(known, trick, suitOf(card), time) : undefined;
}

/** A small card of the suit, which signals where the agreements say so. `why` is the reason for playing small. */
export function smallCard(known: Knowledge, suit: Suit, why: string): CardAdvice {
  const holding = known.holding(known.seat, suit);
  const signal = signalDue(known, known.trick, suit, known.history.length);
  if (!signal || holding.length === 1) return { card: lowest(holding), why };
  const card = agreedSignal(signal, holding, roleOf(known, suit));
  const high = signalsHigh(signal, holding, roleOf(known, suit));
  const wins = known.trick.cards.every((other) => beats(card, other, known.contract.strain));
  // A card that would take partner's trick, or may take a later one, is too dear for a signal.
  if (card !== lowest(holding) && (wins || above(card, known.enemy(suit)) < 2)) return { card: lowest(holding), why };
  if (!isSpot(card) || (high && card === lowest(holding))) return { card, why };
  if (signal === 'count')
    return { card, why: `${why} A ${high ? 'high spot card shows an even' : 'low card shows an odd'} number.` };
  return { card, why: `${why} A ${high ? 'high spot card asks' : 'low card does not ask'} for ${suitName(suit)}.` };
}

/** 1 if partner's signal asked for the suit, -1 if it did not, and 0 if there was none or it cannot be read. */
export function partnersAttitude(known: Knowledge, suit: Suit): number {
  const partner = partnerOf(known.seat);
  const time = known.history.findIndex(
    ({ seat, card }, index) =>
      seat === partner && suitOf(card) === suit && (signalGiven(known, index) ?? 'count') !== 'count',
  );
  if (time < 0) return 0;
  const { card } = known.history[time];
  const next = known.history.slice(time + 1).find((play) => play.seat === partner && suitOf(play.card) === suit);
  if (next) return Math.sign(strengthOf(card) - strengthOf(next.card));
  const missing = known.unseen.filter((other) => suitOf(other) === suit && isSpot(other));
  const higher = above(card, missing);
  return higher === missing.length ? -1 : Math.sign(missing.length - 2 * higher);
}

/** The card that a defender's honour lead has promised: the next one down. The lead of a Zip promises nothing. */
export function promisedBy(known: Knowledge, seat: Seat, suit: Suit): HexCard | undefined {
  const lead = firstLead(known, suit);
  if (lead?.seat !== seat || !isHonour(lead.card) || strengthOf(lead.card) === ZIP) return undefined;
  return known.holding(seat, suit).find((card) => strengthOf(card) === strengthOf(lead.card) - 1);
}
