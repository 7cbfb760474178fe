import type { Move } from '../../../engine/game';
import type { Comparison } from '../../../engine/judge';
import { mean } from '../../../engine/sum';
import { counted, inflected, percent, whom } from '../../../engine/words';
import { betsIn, prizeOf } from '../bot/mixed-bets';
import { seatsIn } from '../state';
import type { BettingView } from '../view';
import type { Ending, Trials } from './trials';

export interface Wording<View> {
  /** The seat's hand, as the singular subject that starts a sentence. */
  hand(view: View): string;
  /** Why one dump or save beats another. Both lists have the better first; `wins` are shares of showdowns. */
  explainCards(view: View, moves: readonly Move[], wins: readonly number[]): string;
}

/** A share that rounds to 0%. */
const NEVER = 0.005;
const BATCHES = 60;
/** For each kind of figure in a sentence. */
const MOST_WORK = 150_000;

function endingsAfter(trials: Trials, moves: readonly Move[], passive?: boolean): Ending[][] {
  const limit = trials.work() + MOST_WORK;
  const batches: Ending[][][] = [];
  while (batches.length < BATCHES && trials.work() < limit) batches.push(trials.batch(moves, passive));
  return moves.map((_, index) => batches.flatMap((batch) => batch[index]));
}

const winsIn = (endings: readonly Ending[]): number => mean(endings.flatMap(({ share }) => share ?? [])) || 0;

/** The share of showdowns won after each move, if all who are in now stay to the end. */
export const winsAfter = (trials: Trials, moves: readonly Move[]): number[] =>
  endingsAfter(trials, moves, true).map(winsIn);

export const showdowns = (share: number): string =>
  `${share < NEVER ? 'almost no' : share > 1 - NEVER ? 'nearly all' : `about ${percent(share)} of`} showdowns`;

/** The end of a sentence on a call against a fold. */
function onPrice(view: BettingView, wins: number, shouldCall: boolean): string {
  const [price, prize] = [counted(view.toCall, 'bit'), prizeOf(view)];
  const needs = view.toCall / prize;
  if (wins > needs === shouldCall)
    return `and paying ${price} for a pot of ${prize} needs ${shouldCall ? 'only ' : ''}${percent(needs)}`;
  if (!shouldCall) return `but the betting is not over, and seeing a showdown may cost far more than ${price}`;
  const { players, seat, toCall } = view;
  const hasSidePot = seatsIn(view).some(
    (rival) => players[rival].allIn && players[rival].put < players[seat].put + toCall,
  );
  const cause = hasSidePot
    ? 'a side pot can be won without beating everyone'
    : `the betting is not over and the pot of ${prize} may grow`;
  return `which is worth ${price}, since ${cause}`;
}

/** The end of a sentence on a bet or raise against a quieter move. */
function onRaise(view: BettingView, trials: Trials, wins: number, shouldRaise: boolean): string {
  const [, stay, raise] = betsIn(view);
  const [endings] = endingsAfter(trials, [raise]);
  const [folds, called] = [mean(endings.map(({ allFolded }) => Number(allFolded))), winsIn(endings)];
  const takes = (only: string): string =>
    `a ${raise} ${folds < NEVER ? 'almost never wins without a showdown' : `wins without a showdown ${only}${percent(folds)} of the time`}`;
  const isFavourite = wins * seatsIn(view).length > 1;
  if (shouldRaise) {
    if (isFavourite && (called > 0.5 || folds < 0.2)) return `so a ${raise} makes worse hands pay to stay in`;
    return folds < 0.1 ? `and a ${raise} may drive out hands that would beat it` : `and ${takes('')}`;
  }
  if (called > 0.6) return `but a ${raise} gives its strength away, and a ${stay} draws more bits from worse hands`;
  if (isFavourite && called < wins - 0.05) return `but ${showdowns(called)} once a ${raise} is answered`;
  return `${wins < NEVER ? '' : 'too few to build the pot on, '}and ${takes(folds < 0.5 ? 'only ' : '')}`;
}

/** A fold is plainly wrong, whatever else is right, with a chance this much above what the price asks. */
const AMPLE = 0.1;

export function explainBet(
  view: BettingView,
  hand: string,
  trials: Trials,
  { better, played, names }: Comparison,
): string {
  const [, stay, raise] = betsIn(view);
  const [wins] = winsAfter(trials, [stay]);
  const isOnPrice =
    ![better, played].includes(raise) || (played === 'fold' && wins > view.toCall / prizeOf(view) + AMPLE);
  const reason = isOnPrice ? onPrice(view, wins, better !== 'fold') : onRaise(view, trials, wins, better === raise);
  const rivals = seatsIn(view).filter((seat) => seat !== view.seat);
  const against =
    rivals.length > 1
      ? `the other ${rivals.length} are`
      : `${whom(names[rivals[0]])} ${inflected(names[rivals[0]], 'are', 'is')}`;
  return `${hand} wins ${showdowns(wins)} against what ${against} likely to hold, ${reason}.`;
}

/** The end of a sentence on one dump against another. `counts` are of the cards changed. */
export function onDump(view: BettingView, [better, played]: readonly number[], counts: readonly number[]): string {
  if (better > played + 0.02) return `it wins ${showdowns(better)}, against ${percent(played)} for your choice`;
  const wins = `it wins ${better < played - 0.02 ? 'fewer' : 'about as many'} showdowns`;
  const bettors = seatsIn(view).filter((seat) => !view.players[seat].allIn);
  if (bettors.length < 2 || !bettors.includes(view.seat)) return `${wins}, but on average a larger share of the pot`;
  const cause = counts[0] < counts[1] ? 'changing fewer cards looks stronger, and earns' : 'its good hands earn';
  return `${wins}, but ${cause} more in the betting`;
}
