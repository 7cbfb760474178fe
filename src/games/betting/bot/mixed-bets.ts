// The bets of the strong bot, drawn from its strategy's mix, and their reasons.
import { sum } from '../../../engine/sum';
import type { Advice } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import { counted, percent } from '../../../engine/words';
import { type BetMove, seatsIn } from '../state';
import type { BettingView } from '../view';
import { drawFrom, FOLD, type Mix, RAISE, STAY } from './strategy';

/** By the share of hands beaten: a bet with less is a bluff, and a check with more hides something. */
const WEAK = 0.35;
export const FINE = 0.65;
export const GREAT = 0.9;
const SUPERB = 0.99;
/** A prize of this many times the price comes only with an all-in. */
const HUGE_ODDS = 25;

/** A choice that is made this often is one that good players make. */
export const FAIR_CHANCE = 0.15;

/** By choice. */
export const betsIn = ({ toCall }: BettingView): BetMove[] =>
  toCall > 0 ? ['fold', 'call', 'raise'] : ['fold', 'check', 'bet'];

/** The bits that a call would play for. */
export const prizeOf = ({ players, seat, toCall }: BettingView): number =>
  toCall + sum(players.map(({ put }) => Math.min(put, players[seat].put + toCall)));

/** No bet can drive out a rival who is all-in. */
const isShowdownSure = (view: BettingView): boolean => seatsIn(view).some((seat) => view.players[seat].allIn);

/** Rules out what is plainly wrong in spots that are too rare for training to settle. */
export function sensible(mix: Mix, view: BettingView, share: number): Mix {
  if (share >= SUPERB || (share >= WEAK && prizeOf(view) >= HUGE_ODDS * view.toCall))
    return [0, mix[FOLD] + mix[STAY], mix[RAISE]];
  if (share >= WEAK || !isShowdownSure(view)) return mix;
  return view.toCall > 0 ? [mix[FOLD] + mix[RAISE], mix[STAY], 0] : [0, 1, 0];
}

function reasonFor(view: BettingView, move: BetMove, share: number): string {
  const { toCall, round } = view;
  const worth = `Your hand ${round === 1 ? 'should end up beating' : 'beats'} about ${percent(share)} of hands`;
  if (move === 'bet' || move === 'raise') {
    if (share < WEAK) return `${worth}, so this is a bluff: it may take the pot, and it gets good hands called.`;
    if (share < FINE && !isShowdownSure(view)) return `${worth}, and a ${move} may take the pot at once.`;
    return `${worth}, so make the others pay to stay in.`;
  }
  if (move === 'check')
    return share > GREAT ? `${worth}, but a check gives nothing away.` : `${worth}, and checking is free.`;
  const prize = prizeOf(view);
  const price = `${counted(toCall, 'bit')} to play for ${prize}`;
  if (move === 'fold') return `${worth}, but too few of those that bet like this to pay ${price}.`;
  return share * prize >= toCall ? `${worth}, enough to pay ${price}.` : `${worth}, so ${price} is a long shot.`;
}

/** `share` is that of the hands at a showdown which the seat's beats, with nothing known of them. */
export function adviseMixedBet(view: BettingView, trained: Mix, share: number, random: Random): Advice {
  const mix = sensible(trained, view, share);
  const moves = betsIn(view);
  const choice = drawFrom(mix, random);
  const others = mix.with(choice, 0);
  const chance = Math.max(...others);
  const mixing = chance < FAIR_CHANCE ? '' : ` Good players also ${moves[others.indexOf(chance)]} here.`;
  return { move: moves[choice], why: reasonFor(view, moves[choice], share) + mixing };
}
