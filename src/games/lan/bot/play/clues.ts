import { type Suit, SUITS, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { cardsOfSuit, strengthOf, ZIP } from '../../cards';
import { partnerOf, sideOf } from '../../seats';
import { beats, winnerOf } from '../../tricks';
import { agreedLead, agreedSignal, isSpot } from './agreements';
import { type Holding, lowest, outranks, type Knowledge } from './knowledge';
import { firstLead, roleOf, signalGiven } from './signals';

/** What a played card suggests about the holding that it came from. Nobody is bound by it. */
interface Clue {
  readonly suit: Suit;
  /** The logarithm of the odds that it is true. */
  readonly weight: number;
  fits(holding: Holding): boolean;
}

/** What the opening leader's choice of suit says of the hand: no better lead was at hand in another. */
function choiceClues(known: Knowledge, led: Suit): Clue[] {
  const { trump } = known;
  const attracts = (holding: Holding, suit: Suit): boolean =>
    (trump ? holding.length === 1 : holding.length > 5) ||
    (holding.length > 1 &&
      strengthOf(holding[0]) >= ZIP - 2 &&
      agreedLead(holding, roleOf(known, suit)).style === 'sequence');
  return SUITS.filter((suit) => suit !== trump).map((suit) => ({
    suit,
    weight: 1,
    fits: (holding) => (suit === led ? trump !== undefined || holding.length > 3 : !attracts(holding, suit)),
  }));
}

function cluesFrom(known: Knowledge, time: number): Clue[] {
  const { seat, card, trick } = known.history[time];
  const { strain } = known.contract;
  const suit = suitOf(card);
  const role = roleOf(known, suit);
  if (trick.cards.length === 0) {
    if (sideOf(seat) === sideOf(known.dummy) || firstLead(known, suit)?.card !== card) return [];
    const agreed: Clue = {
      suit,
      weight: time < 12 ? 3 : 1.5,
      fits: (holding) => agreedLead(holding, role).card === card,
    };
    return time === 0 ? [agreed, ...choiceClues(known, suit)] : [agreed];
  }

  const wins = (held: string): boolean => trick.cards.every((other) => !beats(other, held, strain) && held !== other);
  const led = suitOf(trick.cards[0]);
  if ((suit === led || suit === strain) && wins(card)) {
    const last = trick.cards.length === 3;
    const cheaper = (held: string): boolean =>
      outranks(card, held) && wins(held) && (last || strengthOf(held) === strengthOf(card) - 1);
    return [{ suit, weight: 1.5, fits: (holding) => !holding.some(cheaper) }];
  }

  const signal = signalGiven(known, time);
  const clues: Clue[] = [
    signal
      ? { suit, weight: 2, fits: (holding) => agreedSignal(signal, holding, role) === card }
      : { suit, weight: isSpot(card) ? 1.5 : 2.5, fits: (holding) => lowest(holding) === card },
  ];
  const tryIn = suit === led ? led : known.trump;
  if (tryIn && trick.cards.length > 1 && winnerOf(trick, strain) !== partnerOf(seat))
    clues.push({ suit: tryIn, weight: 2, fits: (holding) => !holding.some(wins) });
  return clues;
}

/** For a hidden hand, the weight of the clues that a holding, as it is now, would contradict. */
export function doubtsAbout(known: Knowledge, seat: Seat): (suit: Suit, holding: Holding) => number {
  const playedFrom = (time: number): string[] =>
    known.history.slice(time).flatMap((play) => (play.seat === seat ? [play.card] : []));
  const clues = known.history.flatMap((play, time) =>
    play.seat === seat ? cluesFrom(known, time).map((clue) => ({ ...clue, since: playedFrom(time) })) : [],
  );
  return (suit, holding) =>
    clues.reduce(
      (sum, clue) =>
        clue.suit !== suit || clue.fits(cardsOfSuit([...holding, ...clue.since], suit)) ? sum : sum + clue.weight,
      0,
    );
}
