// The bets of the easy and normal bots.
import type { Advice } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import { counted, percent } from '../../../engine/words';
import type { BettingView } from '../view';
import { type Model, shareAsItStands } from './model';
import { type Odds, sampleOdds } from './odds';

/** The edge that a bet needs, and how much more each raise needs. */
const BET_EDGE = 0.1;
const RAISE_EDGE = 0.25;
/** A call in the first round may have to be followed by a dearer one. */
const FIRST_CALL_MARGIN = 1.1;

function byOdds({ toCall, raisePrice, round, fullBets }: BettingView, odds: Odds): Advice {
  const chance = `You should win about ${percent(odds.equity)} of showdowns`;
  if (raisePrice !== null && odds.edge > BET_EDGE + RAISE_EDGE * fullBets)
    return { move: toCall > 0 ? 'raise' : 'bet', why: `${chance}, so make the others pay to stay in.` };
  if (toCall === 0) return { move: 'check', why: `${chance}. A bet is not worth it, and checking is free.` };
  const price = `${counted(toCall, 'bit')} to play for ${odds.prize}`;
  return odds.takings > toCall * (round === 1 ? FIRST_CALL_MARGIN : 1)
    ? { move: 'call', why: `${chance}, enough to pay ${price}.` }
    : { move: 'fold', why: `${chance}, too few to pay ${price}.` };
}

/** A beginner's way: it looks at its own cards alone, bets only the best, and hates to fold. */
function byLooks({ toCall, raisePrice, fullBets }: BettingView, percentile: number): Advice {
  const worth = `Your hand beats about ${percent(percentile)} of hands as it stands`;
  if (raisePrice !== null && percentile > 1 - 0.25 / (1 + 2 * fullBets))
    return { move: toCall > 0 ? 'raise' : 'bet', why: `${worth}, which is worth a bet.` };
  if (toCall === 0) return { move: 'check', why: `${worth}, and checking is free.` };
  return percentile > 0.1
    ? { move: 'call', why: `${worth}, so it may yet win.` }
    : { move: 'fold', why: `${worth}: let it go.` };
}

export const adviseBet = (view: BettingView, model: Model, level: 'easy' | 'normal', random: Random): Advice =>
  level === 'easy' ? byLooks(view, shareAsItStands(model, view.round)) : byOdds(view, sampleOdds(view, model, random));
