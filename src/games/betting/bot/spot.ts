import type { Seat } from '../../../engine/game';
import { type BetEvent, isBet, seatsAfter } from '../state';
import type { BettingView } from '../view';

/** The kinds of decision within a hand. */
export type Stage = 'first' | 'dump' | 'save' | 'second';

/** What a seat has done in one round of betting. */
export interface Conduct {
  /** Bets and raises. */
  raises: number;
  checked: boolean;
}

/** A seat that was dealt in, as everyone sees it. */
export interface Chair {
  isIn: boolean;
  stack: number;
  put: number;
  stake: number;
  acted: boolean;
  /** −1 before its dump. */
  drew: number;
  /** How much strength its saves have shown, from 0 to 1. */
  shown: number;
  readonly first: Conduct;
  readonly second: Conduct;
}

/** All that a strategy knows of a decision, but for the seat's own cards. Training plays on these, and so changes them. */
export interface Spot {
  stage: Stage;
  /** From the dealer's left. `actor` and `aggressor` count the same way. */
  readonly chairs: readonly Chair[];
  actor: number;
  /** Who last bet or raised in the hand, or −1. */
  aggressor: number;
  /** Bets and raises in the first round, and in the second. */
  firstBets: number;
  secondBets: number;
  toCall: number;
  canRaise: boolean;
}

/** What a seat's cards come to. Each game has its own kinds and details, all of which are from 0 to 1. */
export interface Holding {
  /** About the share of hands that it beats. */
  readonly strength: number;
  /** A whole number below `KINDS`. */
  readonly kind: number;
  readonly details: readonly [number, number];
}

export const KINDS = 10;

const isRaise = ({ move }: BetEvent): boolean => move === 'bet' || move === 'raise';

export function stageOf({ phase, round }: BettingView): Stage {
  if (phase === 'dump' || phase === 'save') return phase;
  return round === 1 ? 'first' : 'second';
}

/** Those who were dealt in, from the dealer's left. */
export const chairSeats = (view: BettingView): Seat[] =>
  seatsAfter(view, view.dealer).filter((seat) => ['in', 'folded'].includes(view.players[seat].status));

export function spotOf(view: BettingView, shownBy: (seat: Seat) => number = () => 0): Spot {
  const seats = chairSeats(view);
  const bets = view.log.filter(isBet);
  const raises = bets.filter(isRaise);
  const conductOf = (seat: Seat, round: number): Conduct => {
    const own = bets.filter((bet) => bet.seat === seat && bet.round === round);
    return { raises: own.filter(isRaise).length, checked: own.some(({ move }) => move === 'check') };
  };
  return {
    stage: stageOf(view),
    chairs: seats.map((seat) => {
      const { status, stack, put, stake, acted, drew } = view.players[seat];
      const [first, second] = [conductOf(seat, 1), conductOf(seat, 2)];
      return { isIn: status === 'in', stack, put, stake, acted, drew: drew ?? -1, shown: shownBy(seat), first, second };
    }),
    actor: seats.indexOf(view.seat),
    aggressor: seats.indexOf(raises.at(-1)?.seat ?? -1),
    firstBets: raises.filter(({ round }) => round === 1).length,
    secondBets: raises.filter(({ round }) => round === 2).length,
    toCall: view.toCall,
    canRaise: view.raisePrice !== null,
  };
}
