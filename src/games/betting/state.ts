import type { HexCard } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';

export const ANTE = 2;

/** `ante` and `save` are HexaDecimal's alone. The hand's result is on the table in `between` and `over`. */
export type Phase = 'ante' | 'betting' | 'dump' | 'save' | 'between' | 'over';
export type BetMove = 'check' | 'bet' | 'fold' | 'call' | 'raise';

/** `broke` began the hand with no bits, `waiting` has yet to ante, and `sat` chose not to. */
export type Status = 'broke' | 'waiting' | 'sat' | 'in' | 'folded';

export interface Bettor {
  readonly status: Status;
  /** Without what is in the pot, and with its winnings once the hand is over. */
  readonly stack: number;
  /** Put in during this round of betting. */
  readonly stake: number;
  /** Put in during this hand, ante and stake included. */
  readonly put: number;
  readonly allIn: boolean;
  /** Since the last full bet or raise. */
  readonly acted: boolean;
  /** How many cards it changed in the data dump; null before its turn. */
  readonly drew: number | null;
  /** Over the whole match. */
  readonly potsWon: number;
}

export interface Pot {
  readonly bits: number;
  /** Those who can win it, from the dealer's left. */
  readonly seats: readonly Seat[];
}

export interface Ruling {
  /** From the dealer's left. */
  readonly winners: readonly Seat[];
  /** A sentence that names no player. */
  readonly why: string;
}

export interface Award extends Pot, Ruling {
  /** What each of `winners` takes. */
  readonly shares: readonly number[];
  /** Nobody else put anything in: these bits only go back. */
  readonly returned: boolean;
}

export interface Result {
  /** `void`: fewer than two seats anted. */
  readonly kind: 'showdown' | 'uncontested' | 'void';
  /** By seat; null for a hand that was not shown. */
  readonly shown: readonly (readonly HexCard[] | null)[];
  /** The main pot first. */
  readonly pots: readonly Award[];
  /** By seat, all that it takes from the pots. */
  readonly payout: readonly number[];
}

export interface BetEvent {
  readonly type: 'bet';
  readonly seat: Seat;
  readonly round: number;
  readonly move: BetMove;
  /** What the move cost. */
  readonly bits: number;
  /** The seat's stake after it. */
  readonly stake: number;
  readonly allIn: boolean;
}

/** In a view, `cards` and `dumped` are null where only another seat saw them. `keep` is a dump of no cards. */
export type CardsEvent =
  | { readonly type: 'deal'; readonly seat: Seat; readonly count: number; readonly cards: readonly HexCard[] | null }
  | {
      readonly type: 'dump';
      readonly seat: Seat;
      readonly count: number;
      readonly dumped: readonly HexCard[] | null;
      readonly cards: readonly HexCard[] | null;
    };

export type BettingEvent =
  | { readonly type: 'hand' }
  | { readonly type: 'ante'; readonly seat: Seat; readonly bits: number; readonly allIn: boolean }
  | CardsEvent
  | { readonly type: 'round'; readonly round: number }
  | BetEvent
  | { readonly type: 'show'; readonly seat: Seat; readonly cards: readonly HexCard[] }
  | { readonly type: 'award'; readonly pot: number }
  | { readonly type: 'end'; readonly winners: readonly Seat[] };

export interface AnyEvent {
  readonly type: string;
}

export const isBet = (event: AnyEvent): event is BetEvent => event.type === 'bet';

/** What every seat knows. `Own` is the events that a game adds to the shared ones. */
export interface PublicState<Own extends AnyEvent = AnyEvent> {
  readonly phase: Phase;
  /** Null once the match is over. */
  readonly toAct: Seat | null;
  /** From 0. */
  readonly handIndex: number;
  readonly handCount: number;
  readonly startingBits: number;
  readonly dealer: Seat;
  readonly players: readonly Bettor[];
  /** The round of betting under way or last held: 1 or 2, and 0 before the first. */
  readonly round: number;
  /** In this round. */
  readonly fullBets: number;
  /** The most cards that a seat may dump, and no more than a hand holds; 0 before the deal. */
  readonly dumpLimit: number;
  readonly result: Result | null;
  /** Of the match. */
  readonly winners: readonly Seat[] | null;
  /** This hand's events. */
  readonly log: readonly (BettingEvent | Own)[];
  /** Where the latest move's events start in the log. */
  readonly fresh: number;
}

export interface BettingState<Own extends AnyEvent = AnyEvent> extends PublicState<Own> {
  readonly deal: number;
  readonly hands: readonly (readonly HexCard[])[];
  /** Top card first. */
  readonly deck: readonly HexCard[];
  /** The recycling can. */
  readonly can: readonly HexCard[];
}

/** Every seat, starting on the left of `seat` and ending with it. */
export const seatsAfter = ({ players }: PublicState, seat: Seat): Seat[] =>
  players.map((_, step) => (seat + 1 + step) % players.length);

/** The seats still in the hand, from the dealer's left. */
export const seatsIn = (state: PublicState): Seat[] =>
  seatsAfter(state, state.dealer).filter((seat) => state.players[seat].status === 'in');

/** For phases in which each seat in the hand has one turn. */
export function nextIn(state: PublicState, seat: Seat): Seat | null {
  const seats = seatsIn(state);
  return seats[seats.indexOf(seat) + 1] ?? null;
}

export const logged = <T extends PublicState>(state: T, ...events: readonly T['log'][number][]): T => ({
  ...state,
  log: [...state.log, ...events],
});

export const withBettor = <T extends PublicState>(state: T, seat: Seat, changes: Partial<Bettor>): T => ({
  ...state,
  players: state.players.with(seat, { ...state.players[seat], ...changes }),
});

/** A seat that cannot pay in full pays what it has, and is all-in. */
export function paying({ stack, put }: Bettor, price: number): Pick<Bettor, 'stack' | 'put' | 'allIn'> {
  const bits = Math.min(price, stack);
  return { stack: stack - bits, put: put + bits, allIn: bits === stack };
}
