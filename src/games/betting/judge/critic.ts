import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Critic, Weighed } from '../../../engine/judge';
import { type Random, seededRandom } from '../../../engine/random';
import { betsIn, sensible } from '../bot/mixed-bets';
import type { Mix } from '../bot/strategy';
import { betSize } from '../round';
import { ANTE } from '../state';
import type { BettingView } from '../view';
import type { Dealer } from './dealer';
import { evened, fairIn, type Mixed, rightBets } from './mixes';
import { raceInBatches } from './race';
import { explainBet, type Wording, winsAfter } from './reasons';
import { type Trials, trialsOf } from './trials';

/** What differs between the two games. */
export interface Judging<View extends BettingView> extends Wording<View> {
  moves(view: View): readonly Move[];
  dealerOf(view: View, random: Random): Dealer;
  /** The dumps worth weighing. */
  dumps(view: View): Move[];
  /** The strong bot's chance of each of `dumps`, where that is known. */
  dumpMix?(view: View): Mix;
  /** Its chance of each bet as trained, and the share of all hands that the seat's beats. */
  betMix(view: View): readonly [Mix, number];
}

/** A gap matters from this share of the pot, but never under an ante nor over half of the price of staying in. */
const POT_SHARE = 1 / 12;
/** The most by which the moves of a mix differ, as a share of what matters. */
const MIX_SPREAD = 0.75;

export const dumpedBy = (move: Move): HexCard[] => (move.startsWith('dump:') ? move.slice(5).split(',') : []);

const matters = ({ pot, toCall, round }: BettingView): number =>
  Math.max(ANTE, Math.min(pot * POT_SHARE, (toCall || betSize(round)) / 2));

export function bettingCritic<View extends BettingView>(game: Judging<View>): Critic<View> {
  function trialsFor(view: View, seed: number): Trials {
    const random = seededRandom(seed);
    return trialsOf(view, game.dealerOf(view, random), random);
  }

  function withMixesEvened(view: View, weighed: readonly Weighed[], plausible: readonly Move[]): Weighed[] {
    const withChances = (choices: readonly Move[], mix: Mix = []): Mixed[] =>
      weighed.map((each) => ({ ...each, chance: mix[choices.indexOf(each.move)] ?? 0 }));
    const spread = MIX_SPREAD * matters(view);
    if (view.phase !== 'betting') {
      const moves = withChances(plausible, game.dumpMix?.(view));
      return evened(moves, fairIn(moves), spread);
    }
    const [mix, share] = game.betMix(view);
    const moves = withChances(betsIn(view), sensible(mix, view, share));
    return evened(moves, rightBets(view, moves, share), spread);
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
      const weighed = raceInBatches(trialsFor(view, seed), moves, asked.length > 0 ? asked : moves, matters(view));
      return { unit: 'bits', moves: withMixesEvened(view, weighed, plausible) };
    },
    explain(view, comparison) {
      if (view.phase === 'ante') return 'No card is dealt yet, so there is nothing to choose between them.';
      const trials = trialsFor(view, comparison.seed);
      const moves = [comparison.better, comparison.played];
      if (view.phase === 'betting') return explainBet(view, game.hand(view), trials, comparison);
      return game.explainCards(view, moves, winsAfter(trials, moves));
    },
  };
}
