import { sum } from '../../../engine/sum';
import { pick, type Random } from '../../../engine/random';
import { betSize } from '../round';
import { seatsIn } from '../state';
import type { BettingView } from '../view';
import { imagine, type Model, percentileAmong } from './model';

/** The share of the time that a player stays in with a hand that it ought to fold. */
const LOOSE_CALLS = 0.25;

export interface Odds {
  /** The seat's share of showdowns against everyone now in the hand. */
  readonly equity: number;
  /** The bits that it can expect from the pots if it checks or calls, and those that there would be to win. */
  readonly takings: number;
  readonly prize: number;
  /** What each bit of a further bet gains once it is called, from −1 up. */
  readonly edge: number;
}

/** The share of all hands with which a sound player pays `price` to stay in a pot of this size, after so many raises. */
const stayingShare = (price: number, pot: number, raises: number): number => (1 - price / pot) * 0.8 ** raises;

/** The chance that a player does not fold, where the `top` share of hands would stay. */
const stayChance = (percentile: number, top: number): number =>
  LOOSE_CALLS + (1 - LOOSE_CALLS) / (1 + Math.exp((1 - top - percentile) / 0.08));

/** Plays out showdowns against hands of which nothing is known. */
export function sampleOdds(view: BettingView, model: Model, random: Random): Odds {
  const field = imagine(model);
  const percentile = percentileAmong(field);
  const rivals = seatsIn(view).filter((seat) => seat !== view.seat);
  const { players, round, fullBets } = view;
  const ceiling = players[view.seat].put + view.toCall;
  // The showdowns are against everyone in the hand, so those who have yet to call are counted on to pay.
  const totals = players.map(({ status, put, stack }) => (status === 'in' ? Math.min(ceiling, put + stack) : put));
  const upTo = (limit: number): number => sum(totals.map((total) => Math.min(limit, total)));
  const prize = upTo(ceiling);
  // Losing to a rival who is all-in for less still leaves the side pots.
  const reach = rivals.map((seat) => upTo(totals[seat]));
  const staying = stayingShare(betSize(round), view.pot + view.toCall + betSize(round), fullBets);
  const { showdowns } = model.effort;
  let [wins, takings, gain, called] = [0, 0, 0, 0];
  for (let showdown = 0; showdown < showdowns; showdown++) {
    model.turnCards();
    const own = model.finish();
    let lost = 0;
    let ties = 0;
    let callers = 0;
    let beatsCallers = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const guess = pick(field, random);
      const theirs = guess.finish();
      if (theirs > own) lost = Math.max(lost, reach[rival]);
      if (theirs === own) ties++;
      if (players[rivals[rival]].allIn) continue;
      if (random() > stayChance(percentile(guess.looks[round - 1], round), staying)) continue;
      callers++;
      if (theirs >= own) beatsCallers *= theirs === own ? 0.5 : 0;
    }
    if (lost === 0) wins += 1 / (1 + ties);
    takings += (prize - lost) / (1 + ties);
    if (callers === 0) continue;
    called++;
    gain += beatsCallers * (callers + 1) - 1;
  }
  return {
    equity: wins / showdowns,
    takings: takings / showdowns,
    prize,
    edge: gain / Math.max(1, called),
  };
}
