// The bets of the strong bot, drawn from its strategy's mix, and their reasons.
import type { Advice } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import { counted, percent } from '../../../engine/words';
import { type BetMove, sum } from '../state';
import type { BettingView } from '../view';
import { drawFrom, FOLD, type Mix, RAISE, STAY } from './strategy';

/** By the share of hands beaten: a bet with less is a bluff, and a check with more hides something. */
const WEAK = 0.35;
const FINE = 0.65;
const GREAT = 0.9;
/** Better hands are too rare in the wildest betting for training to settle them, and are never folded. */
const SUPERB = 0.99;

const isBluff = (move: BetMove, share: number): boolean => (move === 'bet' || move === 'raise') && share < WEAK;

function reasonFor(view: BettingView, move: BetMove, share: number): string {
  const { players, seat, toCall, round } = view;
  const worth = `Your hand ${round === 1 ? 'should end up beating' : 'beats'} about ${percent(share)} of hands`;
  if (isBluff(move, share)) return `${worth}, so this is a bluff: it may take the pot, and it gets good hands called.`;
  if (move === 'bet' || move === 'raise')
    return `${worth}, ${share < FINE ? `and a ${move} may take the pot at once` : 'so make the others pay to stay in'}.`;
  if (move === 'check')
    return share > GREAT ? `${worth}, but a check gives nothing away.` : `${worth}, and checking is free.`;
  const prize = toCall + sum(players.map(({ put }) => Math.min(put, players[seat].put + toCall)));
  const price = `${counted(toCall, 'bit')} to play for ${prize}`;
  return move === 'call'
    ? `${worth}, enough to pay ${price}.`
    : `${worth}: after this betting, too few to pay ${price}.`;
}

/** `share` is that of the hands at a showdown which the seat's beats, with nothing known of them. */
export function adviseMixedBet(view: BettingView, trained: Mix, share: number, random: Random): Advice {
  const mix = share < SUPERB ? trained : [0, trained[FOLD] + trained[STAY], trained[RAISE]];
  const moves: BetMove[] = view.toCall > 0 ? ['fold', 'call', 'raise'] : ['fold', 'check', 'bet'];
  const choice = drawFrom(mix, random);
  const others = mix.with(choice, 0);
  const chance = Math.max(...others);
  const mixing = chance < 0.15 ? '' : ` A ${moves[others.indexOf(chance)]} is about as good.`;
  return { move: moves[choice], why: reasonFor(view, moves[choice], share) + mixing };
}
