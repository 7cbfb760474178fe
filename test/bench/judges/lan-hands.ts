// The hands that LAN's judge is measured on. The benchmark runs this bundled, as the worker has the judge.
import type { Level } from '../../../src/engine/brain';
import { hashPair, pick, seededRandom } from '../../../src/engine/random';
import { brain } from '../../../src/games/lan/bot/brain';
import { judge } from '../../../src/games/lan/judge/judge';
import { rules } from '../../../src/games/lan/rules';
import type { LanView } from '../../../src/games/lan/state';

export { judge };

export type Player = Level | 'random';

/** A first hand, with the player in one seat and normal bots in the rest. Its turns are those that offer a choice. */
export function playHand(player: Player, deal: number) {
  const seat = deal % 4;
  const turns: { view: LanView; move: string; seed: number }[] = [];
  let state = rules.start({ deal });
  while (state.phase !== 'between') {
    const view = rules.view(state, rules.toAct(state)!);
    const [moves, seed] = [rules.moves(view), hashPair(deal, state.log.length)];
    const level = view.seat === seat ? player : 'normal';
    const move = level === 'random' ? pick(moves, seededRandom(seed)) : brain.advise(view, { level, seed }).move!;
    // The judge's seed is not the bot's, or it would imagine the very deals that the bot chose by.
    if (view.seat === seat && moves.length > 1) turns.push({ view, move, seed: hashPair(seed, 1) });
    const played = rules.play(state, move);
    if (!played.ok) throw new Error(played.reason);
    state = played.state;
  }
  return { turns, outcome: judge.outcome(rules.view(state, seat)) };
}
