import { grouped, quoted } from '../engine/words';
import type { PuzzleGame } from '../puzzles/contract';
import { digitsOf } from './deal-number';

const LAST_PUZZLE = 999_999_999;

export type PuzzleRoute = { readonly to: 'puzzles' } & (
  | { readonly at: 'hub' | 'mistakes' }
  /** With no number, one that suits the rating. */
  | { readonly at: 'puzzle'; readonly game: PuzzleGame; readonly number?: number }
);

/** Reads what follows `#/puzzle/` or `#/puzzles/`. Throws a RangeError that names what is wrong. */
export function puzzleRoute([game, ...rest]: readonly (string | undefined)[]): PuzzleRoute {
  if (game === undefined || game === 'mistakes') return { to: 'puzzles', at: game ?? 'hub' };
  if (game !== 'bisley' && game !== 'lan')
    throw new RangeError(`There are no puzzles of ${quoted(game)}: the kinds are “bisley” and “lan”.`);
  if (rest.length === 0) return { to: 'puzzles', at: 'puzzle', game };
  const typed = rest.join('/');
  const number = Number(digitsOf(typed));
  if (!(number >= 1 && number <= LAST_PUZZLE))
    throw new RangeError(
      `There is no puzzle ${quoted(typed)}: a puzzle is a whole number from 1 to ${grouped(LAST_PUZZLE)}.`,
    );
  return { to: 'puzzles', at: 'puzzle', game, number };
}
