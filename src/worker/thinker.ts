import type { Advice, Coach, Difficulty, Solution, Thinking, Verdict } from '../engine/brain';
import type { Move, Options, Setup } from '../engine/game';
import { randomBelow, seededRandom } from '../engine/random';
import { replay } from '../engine/replay';
import { type GameId, loadBrain, loadGame, specOf } from '../games/catalog';

/** Deals to try for one of a given difficulty, before any winnable one will do. */
const MOST_DEALS = 200;

async function loadTasks<Tasks = Coach>(id: GameId): Promise<Tasks> {
  const module: { tasks: Tasks } = await import(`../games/${specOf(id).id}/tasks.ts`);
  return module.tasks;
}

/** `index` is -1 if no position is known to be winnable. `next` is the verdict on the position after it. */
async function lastWinnable(
  id: GameId,
  setup: Setup,
  moves: readonly Move[],
): Promise<{ index: number; next?: Verdict }> {
  const [game, coach] = await Promise.all([loadGame(id), loadTasks(id)]);
  const replayed = replay(game, game.start(setup), moves);
  if (!replayed.ok) throw new RangeError(replayed.reason);
  // Whatever leads to a winnable position is winnable itself, so the line can be halved.
  let index = -1;
  let beyond = replayed.states.length;
  let next: Verdict | undefined;
  for (let probe = beyond - 1; beyond - index > 1; probe = (index + beyond) >> 1) {
    const verdict = coach.verdict(replayed.states[probe]);
    if (verdict === 'solved') index = probe;
    else [beyond, next] = [probe, verdict];
  }
  return { index, next };
}

async function findDeal(id: GameId, options: Options, wanted: Difficulty | 'winnable', seed: number): Promise<number> {
  const [game, coach] = await Promise.all([loadGame(id), loadTasks(id)]);
  const random = seededRandom(seed);
  for (let tried = 0; ; tried++) {
    const setup = { deal: 1 + randomBelow(random, specOf(id).lastDeal), options };
    const anyWillDo = wanted === 'winnable' || tried >= MOST_DEALS;
    if (anyWillDo ? coach.verdict(game.start(setup)) === 'solved' : coach.grade(setup) === wanted) return setup.deal;
  }
}

/** All that the worker can be asked. */
export const thinker = {
  ping: async (): Promise<void> => undefined,
  advise: async (id: GameId, view: unknown, how: Thinking): Promise<Advice> => (await loadBrain(id)).advise(view, how),
  verdict: async (id: GameId, state: unknown): Promise<Verdict> => (await loadTasks(id)).verdict(state),
  peek: async (id: GameId, state: unknown): Promise<Advice> => (await loadTasks(id)).peek(state),
  demonstrate: async (id: GameId, state: unknown): Promise<Solution> => (await loadTasks(id)).demonstrate(state),
  lastWinnable,
  findDeal,
  /** Any other of a game's `tasks`, by name. */
  task: async (id: GameId, name: string, ...values: unknown[]): Promise<unknown> =>
    (await loadTasks<Record<string, (...values: unknown[]) => unknown>>(id))[name](...values),
};

export type Thinker = typeof thinker;
