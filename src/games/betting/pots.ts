import { sum } from '../../engine/sum';
import type { Seat } from '../../engine/game';
import { type Award, type Pot, type PublicState, type Ruling, seatsIn } from './state';

const between = (put: readonly number[], floor: number, ceiling: number): number[] =>
  put.map((bits) => Math.max(0, Math.min(bits, ceiling) - floor));

const rising = (totals: readonly number[]): number[] => [...new Set(totals)].sort((a, b) => a - b);

/** The pots as they stand during a hand, stakes included: only an all-in is sure to close one. */
export function standingPots(state: PublicState): Pot[] {
  const { players } = state;
  const put = players.map((player) => player.put);
  const seats = seatsIn(state);
  const ceilings = rising([...seats.filter((seat) => players[seat].allIn).map((seat) => put[seat]), Infinity]);
  return ceilings
    .map((ceiling, index) => ({
      bits: sum(between(put, ceilings[index - 1] ?? 0, ceiling)),
      seats: seats.filter((seat) => !players[seat].allIn || put[seat] >= ceiling),
    }))
    .filter(({ bits }) => bits > 0);
}

/** Decides a pot, by its index, between the two or more seats that can win it. */
export type PotDecider = (seats: readonly Seat[], pot: number) => Ruling;

/** At a showdown, the seats of each pot that the cards must decide. Any pot of one seat comes after these. */
export function contestedBy(state: PublicState): Seat[][] {
  const seats = seatsIn(state);
  const putBy = (seat: Seat): number => state.players[seat].put;
  return rising(seats.map(putBy))
    .map((ceiling) => seats.filter((seat) => putBy(seat) >= ceiling))
    .filter((entrants) => entrants.length > 1);
}

/** Odd bits go one each to the first winners. */
const sharesOf = (bits: number, winners: number): number[] =>
  Array.from({ length: winners }, (_, index) => Math.floor(bits / winners) + (index < bits % winners ? 1 : 0));

/**
 * Each different total put in by a seat still in the hand closes one pot. `put` goes by seat, and `seatsLeft` from the
 * dealer's left.
 */
export function awardPots(put: readonly number[], seatsLeft: readonly Seat[], decide: PotDecider): Award[] {
  const ceilings = rising(seatsLeft.map((seat) => put[seat]));
  return ceilings.map((ceiling, index) => {
    const parts = between(put, ceilings[index - 1] ?? 0, ceiling);
    const bits = sum(parts);
    const seats = seatsLeft.filter((seat) => put[seat] >= ceiling);
    const returned = parts.filter((part) => part > 0).length === 1;
    const alone = returned ? 'Nobody matched these bits.' : 'Nobody else is left in this pot.';
    const { winners, why } = seats.length > 1 ? decide(seats, index) : { winners: seats, why: alone };
    return { bits, seats, winners, why, shares: sharesOf(bits, winners.length), returned };
  });
}

export const takenBy = (pots: readonly Award[], seat: Seat): number =>
  sum(pots.map(({ winners, shares }) => shares[winners.indexOf(seat)] ?? 0));

/** "the pot", "the main pot", "the side pot", "side pot 2". Bits that only go back are no pot. */
export function potName(pots: readonly (Pot & { readonly returned?: boolean })[], index: number): string {
  const count = pots.filter(({ returned }) => !returned).length;
  if (index === 0) return count > 1 ? 'the main pot' : 'the pot';
  return count > 2 ? `side pot ${index}` : 'the side pot';
}
