import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Critic, Weighed } from '../../../engine/judge';
import { type Random, seededRandom } from '../../../engine/random';
import { sum } from '../../../engine/sum';
import { betsIn, FAIR_CHANCE } from '../bot/mixed-bets';
import type { Mix } from '../bot/strategy';
import { betSize } from '../round';
import type { BettingView } from '../view';
import type { Dealer } from './dealer';
import { race } from './race';
import { explainBet, type Wording, winsAfter } from './reasons';
import { type Trials, trialsOf } from './trials';

/** What differs between the two games. */
export interface Judging<View extends BettingView> extends Wording<View> {
  moves(view: View): readonly Move[];
  dealerOf(view: View, random: Random): Dealer;
  /** The dumps worth weighing. */
  dumps(view: View): Move[];
  /** The strong bot's chance of each bet, or of each of `dumps`, where that is known. */
  mix(view: View): Mix;
}

/** A gap matters from this share of the pot, but never under a bit nor over half of the price of staying in. */
const POT_SHARE = 1 / 16;
/** The most by which the moves of a mix differ, as a share of what matters. */
const MIX_SPREAD = 0.75;

export const dumpedBy = (move: Move): HexCard[] => (move.startsWith('dump:') ? move.slice(5).split(',') : []);

const matters = ({ pot, toCall, round }: BettingView): number =>
  Math.max(1, Math.min(pot * POT_SHARE, (toCall || betSize(round)) / 2));

/**
 * A rival who adapts would make the moves of a mix equal, so what one gains on another is only a flaw in the rivals
 * imagined. Where that is much, they are drawn together: towards a fold, which is exact, or else towards their mean.
 */
function evened(moves: readonly Weighed[], chanceOf: (move: Move) => number, spread: number): Weighed[] {
  const mixed = moves.filter(({ move }) => chanceOf(move) >= FAIR_CHANCE);
  const values = mixed.map(({ value }) => value);
  const scale = spread / (Math.max(...values) - Math.min(...values));
  const middle =
    mixed.find(({ move }) => move === 'fold')?.value ??
    sum(mixed.map(({ move, value }) => chanceOf(move) * value)) / sum(mixed.map(({ move }) => chanceOf(move)));
  return moves.map((each) =>
    scale < 1 && mixed.includes(each) ? { ...each, value: middle + scale * (each.value - middle) } : each,
  );
}

export function bettingCritic<View extends BettingView>(game: Judging<View>): Critic<View> {
  function trialsFor(view: View, seed: number): Trials {
    const random = seededRandom(seed);
    return trialsOf(view, game.dealerOf(view, random), random);
  }

  return {
    matters,
    outcome: ({ result, players, seat }) => (result?.payout[seat] ?? 0) - players[seat].put,
    weigh(view, { seed, include = [] }) {
      const legal = view.result ? [] : game.moves(view);
      // Before the cards are dealt, a hand among equals is a fair bet.
      if (legal.length === 0 || view.phase === 'ante')
        return { unit: 'bits', moves: legal.map((move) => ({ move, value: 0, error: 0 })) };
      const asked = include.filter((move) => legal.includes(move));
      const plausible = view.phase === 'dump' ? game.dumps(view) : legal;
      const moves = [...new Set([...plausible, ...asked])];
      const weighed = race(trialsFor(view, seed), moves, asked.length > 0 ? asked : moves, matters(view));
      const [choices, mix] = [view.phase === 'betting' ? betsIn(view) : plausible, game.mix(view)];
      const chanceOf = (move: Move): number => mix[choices.indexOf(move)] ?? 0;
      return { unit: 'bits', moves: evened(weighed, chanceOf, MIX_SPREAD * matters(view)) };
    },
    explain(view, { played, better, seed }) {
      if (view.phase === 'ante') return 'No card is dealt yet, so there is nothing to choose between them.';
      const trials = trialsFor(view, seed);
      if (view.phase === 'betting') return explainBet(view, game.hand(view), trials, better, played);
      return game.explainCards(view, [better, played], winsAfter(trials, [better, played]));
    },
  };
}
