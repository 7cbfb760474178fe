// Bundled into a page by decisions.bench.ts.
import type { Options } from '../../src/engine/game';
import { type GameId, loadBrain, loadGame } from '../../src/games/catalog';
import { after } from '../support/play';

/** How long strong bots take over each of their first so many real choices, in games among themselves. */
export async function decisionTimes(id: GameId, options: Options, count: number) {
  const [game, brain] = await Promise.all([loadGame(id), loadBrain(id)]);
  const times: number[] = [];
  for (let deal = 1; times.length < count; deal++) {
    let state = game.start({ deal, options });
    for (let seat = game.toAct(state); seat !== undefined && times.length < count; seat = game.toAct(state)) {
      const view = game.view(state, seat);
      const start = performance.now();
      const { move } = brain.advise(view, { level: 'strong', seed: times.length });
      if (game.moves(view).length > 1) times.push(performance.now() - start);
      state = after(game, state, move!);
    }
  }
  return times;
}
