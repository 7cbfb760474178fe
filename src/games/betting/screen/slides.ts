import type { Seat } from '../../../engine/game';
import type { BettingView } from '../view';
import type { SeatFacts } from './words';

/** Where bits can lie. */
export type Heap = { readonly kind: 'purse' | 'bet'; readonly seat: Seat } | { readonly kind: 'pot' };

export interface Slide {
  readonly bits: number;
  readonly from: Heap;
  readonly to: Heap;
}

export interface Moment {
  readonly view: BettingView;
  readonly facts: readonly SeatFacts[];
}

const POT: Heap = { kind: 'pot' };

/** How bits moved, in waves: out of the purses, then the round's bets into the pot, then the pot to its winners. */
export function slidesBetween(before: Moment, now: Moment): Slide[][] {
  if (now.view.handIndex < before.view.handIndex) return [];
  const isSameHand = now.view.handIndex === before.view.handIndex;
  const waves: Slide[][] = [[], [], []];
  for (const [seat, { put, stake }] of now.view.players.entries()) {
    const was = isSameHand
      ? { ...before.view.players[seat], paid: before.facts[seat].paid }
      : { put: 0, stake: 0, paid: 0 };
    if (put < was.put) return [];
    const [purse, bet]: Heap[] = [
      { kind: 'purse', seat },
      { kind: 'bet', seat },
    ];
    const wasBet = stake > 0 || (isSameHand && before.view.phase === 'betting');
    const added = put - was.put;
    waves[0].push({ bits: added, from: purse, to: wasBet ? bet : POT });
    waves[1].push({ bits: wasBet ? was.stake + added - stake : 0, from: bet, to: POT });
    waves[2].push({ bits: now.facts[seat].paid - was.paid, from: POT, to: purse });
  }
  return waves.map((wave) => wave.filter(({ bits }) => bits > 0)).filter((wave) => wave.length > 0);
}
