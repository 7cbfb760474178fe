import type { HexCard } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { without } from '../books';
import type { AskEvent, Event, View } from '../state';

/** How far back in the log a card that leaves the table is looked for. */
const RECENT_EVENTS = 80;

/** The key of the Draw's card at this height, from 1. It says nothing of the card. */
export const drawKey = (height: number): string => `draw-${height}`;

const twinKey = (card: HexCard): string => `${card}-twin`;

/** A card's key is its name, but the deck has two of each critter and two Hackers. */
export const keysOf = (cards: readonly HexCard[]): string[] =>
  cards.map((card, index) => (cards.indexOf(card) === index ? card : twinKey(card)));

export const freshEvents = ({ log, fresh }: View): readonly Event[] => log.slice(fresh);

/** Undefined at the deal. */
export function latestAsk(view: View): AskEvent | undefined {
  const [first] = freshEvents(view);
  return first?.type === 'ask' ? first : undefined;
}

interface Arrival {
  readonly card: HexCard;
  readonly from: Seat | 'draw';
}

/** The cards that the latest move brought to a seat, as far as the viewer saw them. */
export function arrivals(view: View, seat: Seat): Arrival[] {
  return freshEvents(view).flatMap((event): Arrival[] => {
    if (event.type === 'ask' && event.seat === seat) return event.cards.map((card) => ({ card, from: event.target }));
    return event.type === 'draw' && event.seat === seat && event.card ? [{ card: event.card, from: 'draw' }] : [];
  });
}

const freshlyLaid = (view: View): HexCard[] =>
  freshEvents(view).flatMap((event) => (event.type === 'book' ? event.cards : []));

/** The cards of the latest ask that all may see: a book that it made, and what it brought to another's hand. */
export function cardsOnShow(view: View, ask: AskEvent): HexCard[] {
  const laid = freshlyLaid(view);
  const kept = laid.reduce((rest, card) => without(rest, [card]) ?? rest, [...ask.cards]);
  return ask.seat === view.seat ? laid : [...laid, ...kept];
}

/** The key of the card that another seat drew on being refused in the latest move, if it drew one. */
export function drawnUnseen(view: View): string | undefined {
  const draws = freshEvents(view).filter((event) => event.type === 'draw');
  const isUnseen = draws.at(0)?.cause === 'refused' && draws[0].seat !== view.seat;
  return isUnseen ? drawKey(view.drawSize + draws.length) : undefined;
}

/** How many cards of a seat's hand are still on the stage while the latest ask is shown. */
export function inTransit(view: View, seat: Seat): number {
  const ask = latestAsk(view);
  if (ask?.seat !== seat) return 0;
  const laid = freshlyLaid(view);
  const shown = cardsOnShow(view, ask).length;
  return shown === 0 && drawnUnseen(view) ? 1 : shown - laid.length;
}

interface Destination {
  readonly seat: Seat;
  /** Whether it went to the seat's books, and not to its hand. */
  readonly isLaid: boolean;
}

/** By key, where each card went of late. */
export function destinations(view: View): Map<string, Destination> {
  const recent = view.log.slice(-RECENT_EVENTS);
  const ends = new Map<string, Destination>();
  let height = view.drawSize + recent.filter(({ type }) => type === 'draw').length;
  for (const event of recent) {
    if (event.type === 'draw') {
      if (event.seat !== view.seat) ends.set(drawKey(height), { seat: event.seat, isLaid: false });
      height--;
    } else if (event.type === 'ask' || event.type === 'book') {
      const end = { seat: event.seat, isLaid: event.type === 'book' };
      for (const card of event.cards) ends.set(card, end).set(twinKey(card), end);
    }
  }
  return ends;
}
