// Rivals who adapt would make the moves of a mix equal, and would not be bluffed at will. The imagined ones do not
// adapt, so a wide gap between such moves is a flaw in them, and not in the player.
import type { Weighed } from '../../../engine/judge';
import { sum } from '../../../engine/sum';
import { betsIn, FAIR_CHANCE, FINE, GREAT } from '../bot/mixed-bets';
import type { BettingView } from '../view';

/** A move with the chance that the strong bot makes it. */
export interface Mixed extends Weighed {
  readonly chance: number;
}

/** A call that loses this share of its price has no chance, whoever makes it. */
const HOPELESS = 0.75;

export const fairIn = (moves: readonly Mixed[]): Mixed[] => moves.filter(({ chance }) => chance >= FAIR_CHANCE);

/** The bets that are all right. `share` is that of all hands which the seat's beats. */
export function rightBets(view: BettingView, moves: readonly Mixed[], share: number): Mixed[] {
  const [fold, stay, raise] = betsIn(view).map((name) => moves.find(({ move }) => move === name));
  const isHopeless = fold && stay && fold.value - stay.value > HOPELESS * view.toCall;
  const fair = fairIn(moves).filter((each) => each !== stay || !isHopeless);
  if (!raise || fair.length === 0) return fair;
  const quiet = moves.filter((each) => each !== raise);
  const above = quiet.filter(({ value }) => value > raise.value);
  const isBluff = share < FINE;
  // Nobody is blamed for a bluff or a slow play that the strong bot makes, nor for passing one up.
  if (above.length > 0) {
    const excused = above.filter((each) => isBluff || (share > GREAT && each === stay));
    return fair.includes(raise) ? [...fair, ...excused] : fair;
  }
  if (isBluff) return [...fair, raise, quiet.reduce((best, each) => (each.value > best.value ? each : best))];
  return fair.some((each) => each === stay) ? [...fair, raise] : fair;
}

/** Draws the right moves to within `spread` of each other: towards a fold, which is exact, or else towards the mix's mean. */
export function evened(moves: readonly Mixed[], right: readonly Mixed[], spread: number): Weighed[] {
  const values = right.map(({ value }) => value);
  const scale = spread / (Math.max(...values) - Math.min(...values));
  const fair = fairIn([...new Set(right)]);
  const middle =
    right.find(({ move }) => move === 'fold')?.value ??
    sum(fair.map(({ chance, value }) => chance * value)) / sum(fair.map(({ chance }) => chance));
  const wrong = moves.filter((each) => !right.includes(each)).map(({ value }) => value);
  // A right move stays ahead of the wrong ones that it beat.
  const drawn = (value: number): number =>
    Math.max(middle + scale * (value - middle), ...wrong.filter((other) => other < value));
  return moves.map((each) => ({
    move: each.move,
    value: scale < 1 && right.includes(each) ? drawn(each.value) : each.value,
    error: each.error,
  }));
}
