// The players of judge-patience.bench.ts, and the code under test. The benchmark bundles this file as the app is bundled.
import type { Brain } from '../../../src/engine/brain';
import type { Move, Rules } from '../../../src/engine/game';
import type { Critic } from '../../../src/engine/judge';
import { pick, type Random } from '../../../src/engine/random';
import { brain as bisleyBrain } from '../../../src/games/bisley/bot/brain';
import { judge as bisleyJudge } from '../../../src/games/bisley/judge/judge';
import { rules as bisleyRules } from '../../../src/games/bisley/rules';
import { searches as bisleySearches } from '../../../src/games/bisley/solver/searches';
import { brain } from '../../../src/games/solohex/bot/brain';
import { decksFor } from '../../../src/games/solohex/judge/decks';
import { judge } from '../../../src/games/solohex/judge/judge';
import { changesNothing } from '../../../src/games/solohex/judge/prospects';
import { rules, type State, type View } from '../../../src/games/solohex/rules';
import { search } from '../../../src/games/solohex/solver/search';
import { searches } from '../../../src/games/solohex/solver/searches';

export interface Patience {
  readonly rules: Rules;
  readonly brain: Brain;
  readonly judge: Critic;
  readonly searches: typeof bisleySearches | typeof searches;
  /** A quick proof, with every card seen. */
  isLost(state: unknown): boolean;
  /** In Solohex, most moves are draws, or safe, or can be taken back. They are never mistakes. */
  isWorthJudging(view: unknown, move: Move): boolean;
}

export const bisley: Patience = {
  rules: bisleyRules,
  brain: bisleyBrain,
  judge: bisleyJudge,
  searches: bisleySearches,
  isLost: () => false,
  isWorthJudging: () => true,
};

export const solohex: Patience = {
  rules,
  brain,
  judge,
  searches,
  isLost: (state: State) => search(state, 1000).verdict === 'impossible',
  isWorthJudging: (view: View, move) => !changesNothing(view, move),
};

/** Solohex after the move, with the unseen cards shuffled anew. */
export function redealt(view: unknown, move: Move, random: Random) {
  const played = rules.play({ deck: decksFor(view as View, random).at(0), view: view as View }, move);
  if (!played.ok) throw new Error(played.reason);
  return played.state;
}

const MOST_MOVES = 2000;

/**
 * Follows the hints, but at the rate given makes another move at random, where there is one worth judging.
 * If `resigns`, it stops once the deal is proved lost, which saves time and changes no outcome.
 */
export function play(
  { rules, brain, isLost, isWorthJudging }: Patience,
  from: unknown,
  rate: number,
  random: Random,
  resigns = true,
) {
  const turns: { view: unknown; move: Move }[] = [];
  let state = from;
  while (turns.length < MOST_MOVES && rules.toAct(state) !== undefined) {
    const view = rules.view(state, 0);
    const hint = brain.advise(view, { level: 'strong', seed: 0 }).move;
    if (!hint) break;
    const others =
      random() < rate ? rules.moves(view).filter((move) => move !== hint && isWorthJudging(view, move)) : [];
    const move = others.length > 0 ? pick(others, random) : hint;
    const played = rules.play(state, move);
    if (!played.ok) throw new Error(played.reason);
    state = played.state;
    turns.push({ view, move });
    if (resigns && move !== 'draw' && isLost(state)) break;
  }
  return { turns, outcome: rules.winners(state)?.length ?? 0 };
}
