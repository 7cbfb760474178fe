import { dailyPuzzleGame } from '../history/daily-puzzle';
import { isInTime } from '../history/days';
import type { Try } from '../storage/puzzles';
import type { Puzzle } from './contract';

/** A wrong move or any help spoils a try. It may still be brought to its end. */
export type Turn = 'spoiled' | 'ended';

type Named = Pick<Puzzle, 'game' | 'number'>;

const nameOf = ({ game, number }: Named): string => `${game}/${number}`;
export const puzzleLink = (puzzle: Named): string => `#/puzzle/${nameOf(puzzle)}`;

/** The date whose puzzle it is, if that has come. */
export function dateOfPuzzle({ game, number }: Named, today: string): string | undefined {
  const date = String(number).replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  const isDate = new Date(date).toJSON()?.startsWith(`${date}T`);
  return isDate && date <= today && dailyPuzzleGame(date) === game ? date : undefined;
}

/** What a try is about. Only the first at a numbered puzzle is rated, or can count as solved. */
export interface Subject extends Pick<Try, 'puzzle' | 'rating' | 'daily'> {
  readonly isSpoiled?: boolean;
}

export function subjectOf(puzzle: Puzzle, tries: readonly Try[], today: string): Subject {
  const [name, daily] = [nameOf(puzzle), dateOfPuzzle(puzzle, today)];
  const isRepeat = tries.some((tried) => tried.puzzle === name);
  return { puzzle: name, ...(daily && { daily }), ...(isRepeat ? { isSpoiled: true } : { rating: puzzle.rating }) };
}

/** The try after a turn. Its first turn decides whether it is solved. */
export function afterTurn(tried: Try | undefined, turn: Turn, { isSpoiled, ...subject }: Subject, now: number): Try {
  const begun = tried ?? { ...subject, at: now, solved: turn === 'ended' && !isSpoiled };
  if (turn !== 'ended' || begun.endedAt !== undefined) return begun;
  return { ...begun, endedAt: now, ...(isInTime(begun.daily, now) && { inTime: true }) };
}
