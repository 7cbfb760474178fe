// Hands for the judge's benchmark. It is bundled as the app is, since tsx slows every closure.
import type { Level } from '../../../src/engine/brain';
import type { Options } from '../../../src/engine/game';
import { hashPair, pick, seededRandom } from '../../../src/engine/random';
import type { BettingView } from '../../../src/games/betting/view';
import { brain as hexBrain } from '../../../src/games/hexadecimal/bot/brain';
import { judge as hexJudge } from '../../../src/games/hexadecimal/judge/judge';
import { rules as hexRules } from '../../../src/games/hexadecimal/rules';
import { brain as ioBrain } from '../../../src/games/input-output/bot/brain';
import { judge as ioJudge } from '../../../src/games/input-output/judge/judge';
import { rules as ioRules } from '../../../src/games/input-output/rules';

export const GAMES = {
  'input-output': { rules: ioRules, brain: ioBrain, judge: ioJudge },
  hexadecimal: { rules: hexRules, brain: hexBrain, judge: hexJudge },
};

export type Id = keyof typeof GAMES;
export type Player = Level | 'random';

export interface Sitting {
  readonly deal: number;
  readonly seat: number;
  readonly player: Player;
  readonly rivals: Level;
  readonly hands: number;
  readonly options?: Options;
}

/** The first hands of a match, each with the seat's unforced decisions and what it came to. Even the random player antes. */
export function playHands(id: Id, { deal, seat, player, rivals, hands, options }: Sitting) {
  const { rules, brain, judge } = GAMES[id] as (typeof GAMES)['hexadecimal'];
  const played: { outcome: number; turns: { view: BettingView; move: string }[] }[] = [];
  let turns: (typeof played)[number]['turns'] = [];
  let state = rules.start({ deal, options });
  // A seat's seeds do not depend on how many moves the others have made.
  const counts = state.players.map(() => 0);
  while (played.length < hands && state.toAct !== null && !rules.isOut!(state, seat)) {
    const actor = state.toAct;
    const view = rules.view(state, actor);
    const moves = rules.moves(view);
    const seed = hashPair(deal, 8 * counts[actor]++ + actor);
    const level = actor === seat ? player : rivals;
    const byChance = () => (view.phase === 'ante' ? 'ante' : pick(moves, seededRandom(seed)));
    const move = level === 'random' ? byChance() : brain.advise(view, { level, seed }).move!;
    if (actor === seat && moves.length > 1 && view.phase !== 'ante') turns.push({ view, move });
    const next = rules.play(state, move);
    if (!next.ok) throw new Error(next.reason);
    state = next.state;
    if (!state.result) continue;
    played.push({ outcome: judge.outcome(rules.view(state, seat)), turns });
    turns = [];
  }
  return played;
}
