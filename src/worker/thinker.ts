import type { HexCard } from '../cards/hexadec';
import type { Advice, Difficulty, KnownWin, Peek, Searches, Solution, Thinking, Verdict } from '../engine/brain';
import type { Move, Options, Setup } from '../engine/game';
import type { Comparison } from '../engine/judge';
import { randomBelow, seededRandom } from '../engine/random';
import { replay } from '../engine/replay';
import { type GameId, loadBrain, loadGame, loadJudge, specOf } from '../games/catalog';
import type * as Hexadecimal from '../games/hexadecimal/strength';
import type * as InputOutput from '../games/input-output/strength';
import { choosePuzzle, makePuzzle, ruleOnPuzzle, solvePuzzle } from '../puzzles/setting';
import { type Opinion, opinionOf } from '../review/opinion';

/** Deals to try for one of a given difficulty, before any winnable one will do. */
const MOST_DEALS = 200;

async function loadSearches(id: GameId): Promise<Searches> {
  const module: { searches: Searches } = await import(`../games/${specOf(id).id}/solver/searches.ts`);
  return module.searches;
}

/**
 * `index` is -1 if no position is known to be winnable. `next` is the verdict on the position after it. `known` has the
 * verdicts given so far, by position.
 */
async function lastWinnable(
  id: GameId,
  setup: Setup,
  moves: readonly Move[],
  known: readonly Verdict[],
): Promise<{ index: number; next?: Verdict }> {
  const [game, searches] = await Promise.all([loadGame(id), loadSearches(id)]);
  const replayed = replay(game, game.start(setup), moves);
  if (!replayed.ok) throw new RangeError(replayed.reason);
  // Whatever leads to a winnable position is winnable itself, so the line can be halved.
  let index = known.lastIndexOf('solved');
  let beyond = replayed.states.length;
  let next: Verdict | undefined;
  for (let probe = beyond - 1; beyond - index > 1; probe = (index + beyond) >> 1) {
    const verdict = known[probe] === 'unknown' ? searches.verdict(replayed.states[probe]) : known[probe];
    if (verdict === 'solved') index = probe;
    else [beyond, next] = [probe, verdict];
  }
  return { index, next };
}

async function findDeal(id: GameId, options: Options, wanted: Difficulty | 'winnable', seed: number): Promise<number> {
  const [game, searches] = await Promise.all([loadGame(id), loadSearches(id)]);
  const random = seededRandom(seed);
  for (let tried = 0; ; tried++) {
    const setup = { deal: 1 + randomBelow(random, specOf(id).lastDeal), options };
    const anyWillDo = wanted === 'winnable' || tried >= MOST_DEALS;
    if (anyWillDo ? searches.verdict(game.start(setup)) === 'solved' : searches.grade(setup) === wanted)
      return setup.deal;
  }
}

/** All that the worker can be asked. */
export const thinker = {
  ping: async (): Promise<void> => undefined,
  advise: async (id: GameId, view: unknown, how: Thinking): Promise<Advice> => (await loadBrain(id)).advise(view, how),
  verdict: async (id: GameId, state: unknown): Promise<Verdict> => (await loadSearches(id)).verdict(state),
  ponder: async (id: GameId, state: unknown): Promise<Solution> =>
    (await loadSearches(id)).ponder?.(state) ?? { verdict: 'unknown' },
  rejoin: async (id: GameId, state: unknown, earlier: KnownWin): Promise<readonly Move[] | undefined> =>
    (await loadSearches(id)).rejoin?.(state, earlier),
  peek: async (id: GameId, state: unknown, known?: Solution): Promise<Peek> =>
    (await loadSearches(id)).peek(state, known),
  demonstrate: async (id: GameId, state: unknown, known?: Solution): Promise<Solution> =>
    (await loadSearches(id)).demonstrate(state, known),
  par: async (id: GameId, state: unknown): Promise<Solution> => (await loadSearches(id)).par(state),
  lastWinnable,
  findDeal,
  makePuzzle,
  choosePuzzle,
  ruleOnPuzzle,
  solvePuzzle,
  opinion: async (id: GameId, view: unknown, move: Move, seed: number): Promise<Opinion | undefined> =>
    opinionOf(await loadJudge(id), view, move, seed),
  async outcomes(id: GameId, views: readonly unknown[]): Promise<number[]> {
    const judge = await loadJudge(id);
    return views.map((view) => judge.outcome(view));
  },
  explain: async (id: GameId, view: unknown, comparison: Comparison): Promise<string> =>
    (await loadJudge(id)).explain(view, comparison),
  inputOutputShare: async (hand: readonly HexCard[]): Promise<number> =>
    (await import('../games/input-output/strength')).shareOfAll(hand),
  inputOutputDump: async (dump: InputOutput.Dump): Promise<InputOutput.DumpOdds> =>
    (await import('../games/input-output/strength')).dumpOdds(dump),
  hexadecimalShare: async (standing: Hexadecimal.Standing): Promise<number> =>
    (await import('../games/hexadecimal/strength')).shareOfAll(standing),
  hexadecimalDump: async (dump: Hexadecimal.Dump): Promise<Hexadecimal.DumpOdds> =>
    (await import('../games/hexadecimal/strength')).dumpOdds(dump),
};

export type Thinker = typeof thinker;
