import type { Move } from '../../../engine/game';
import { counted, percent } from '../../../engine/words';
import { betsIn, prizeOf } from '../bot/mixed-bets';
import { seatsIn } from '../state';
import type { BettingView } from '../view';
import { mean } from './race';
import type { Ending, Trials } from './trials';

export interface Wording<View> {
  /** The seat's hand, as the singular subject that starts a sentence. */
  hand(view: View): string;
  /** Why one dump or save beats another. Both lists have the better first; `wins` are shares of showdowns. */
  explainCards(view: View, moves: readonly Move[], wins: readonly number[]): string;
}

const BATCHES = 40;
/** For each kind of figure in a sentence. */
const MOST_WORK = 60_000;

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
  `${share < 0.005 ? 'almost no' : share > 0.995 ? 'nearly all' : `about ${percent(share)} of`} showdowns`;

/** The end of a sentence on a call against a fold. */
function onPrice(view: BettingView, wins: number, shouldCall: boolean): string {
  const [price, prize] = [counted(view.toCall, 'bit'), prizeOf(view)];
  const needs = view.toCall / prize;
  if (wins > needs === shouldCall)
    return `and paying ${price} for a pot of ${prize} needs ${shouldCall ? 'only ' : ''}${percent(needs)}`;
  return shouldCall
    ? `which is worth ${price}, since the betting is not over and the pot of ${prize} may grow`
    : `but the betting is not over, and seeing a showdown may cost far more than ${price}`;
}

/** The end of a sentence on a bet or raise against a quieter move. */
function onRaise(view: BettingView, trials: Trials, wins: number, shouldRaise: boolean): string {
  const [, stay, raise] = betsIn(view);
  const [endings] = endingsAfter(trials, [raise]);
  const [folds, called] = [mean(endings.map(({ allFolded }) => Number(allFolded))), winsIn(endings)];
  const takes = `takes the pot at once ${folds < 0.005 ? 'almost never' : `${percent(folds)} of the time`}`;
  const isFavourite = wins * seatsIn(view).length > 1;
  if (shouldRaise) {
    if (isFavourite && (called > 0.5 || folds < 0.2)) return `so a ${raise} makes worse hands pay to stay in`;
    return folds < 0.1 ? `and a ${raise} may drive out hands that would beat it` : `and a ${raise} ${takes}`;
  }
  if (called > 0.5) return `but a ${raise} warns the others, and a ${stay} draws more bits from worse hands`;
  return isFavourite && called < wins - 0.05
    ? `but ${showdowns(called)} once a ${raise} is answered`
    : `too few for a ${raise} that ${takes}`;
}

export function explainBet(view: BettingView, hand: string, trials: Trials, better: Move, played: Move): string {
  const [, stay, raise] = betsIn(view);
  const [wins] = winsAfter(trials, [stay]);
  const isOnPrice =
    played === 'fold' ? better === stay || wins > view.toCall / prizeOf(view) : ![better, played].includes(raise);
  const reason = isOnPrice ? onPrice(view, wins, better !== 'fold') : onRaise(view, trials, wins, better === raise);
  return `${hand} wins ${showdowns(wins)} here, ${reason}.`;
}

/** The end of a sentence on one dump against another. `counts` are of the cards changed. */
export function onDump([better, played]: readonly number[], counts: readonly number[]): string {
  if (better > played + 0.02) return `it wins ${showdowns(better)} here, and your choice ${percent(played)}`;
  if (counts[0] === counts[1]) return 'it makes more of the hands that win large pots';
  return `it makes the hand look ${counts[0] < counts[1] ? 'stronger' : 'weaker'}, which pays in the betting`;
}
