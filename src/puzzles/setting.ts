// The worker's part in the puzzles.
import type { Move } from '../engine/game';
import { randomBelow, seededRandom } from '../engine/random';
import type { Puzzle, PuzzleGame, Ruling, Setter, Solution } from './contract';

/** How many puzzles are made to find one near a rating: LAN's take far less time. */
const CANDIDATES = { bisley: 6, lan: 30 };
const NEAR_ENOUGH = 100;
/** The numbers that the app picks are short enough to say. */
const LAST_PICKED = 999_999;

async function loadSetter(game: PuzzleGame): Promise<Setter> {
  const module: { setter: Setter } = await import(`../games/${game}/puzzle/setter.ts`);
  return module.setter;
}

export async function makePuzzle(game: PuzzleGame, number: number): Promise<Puzzle> {
  const setter = await loadSetter(game);
  const start = setter.make(number);
  return { game, number, start, rating: setter.grade(start) };
}

/** One that suits a player of this rating, and whose number is not among those `tried`. */
export async function choosePuzzle(
  game: PuzzleGame,
  rating: number,
  tried: readonly number[],
  seed: number,
): Promise<Puzzle> {
  const random = seededRandom(seed);
  const gap = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  let best: Puzzle | undefined;
  for (let made = 0; !best || (made < CANDIDATES[game] && gap(best) > NEAR_ENOUGH); made++) {
    const number = 1 + randomBelow(random, LAST_PICKED);
    if (tried.includes(number)) continue;
    const puzzle = await makePuzzle(game, number);
    if (!best || gap(puzzle) < gap(best)) best = puzzle;
  }
  return best;
}

export const ruleOnPuzzle = async (
  game: PuzzleGame,
  state: unknown,
  move: Move,
  bridgeNames: boolean,
): Promise<Ruling> => (await loadSetter(game)).rule(state, move, bridgeNames);

export const solvePuzzle = async (game: PuzzleGame, state: unknown, bridgeNames: boolean): Promise<Solution> =>
  (await loadSetter(game)).solve(state, bridgeNames);
