import { type Signal, signal } from '@preact/signals';
import { hostOf } from '../../device/hosting';
import type { GameScreen } from '../../games/screen/contract';
import { dateOf } from '../../history/days';
import { Attempt } from '../../puzzles/attempt';
import type { Puzzle, PuzzleGame } from '../../puzzles/contract';
import { lineOf } from '../../puzzles/line';
import { ratingOf } from '../../puzzles/rating';
import { afterTurn, type Subject, subjectOf, type Turn } from '../../puzzles/tries';
import { retryingOnce } from '../../storage/database';
import { keepTry, storedTries, type Try } from '../../storage/puzzles';
import { thinkAside } from '../../worker/client';
import { tell } from '../notices';
import { type PlayProps, sitAt } from '../play/sitting';
import { loadScreen } from '../screens';

/** Puzzles can be played without storage. */
export const loadTries = (): Promise<Try[]> => retryingOnce(storedTries).catch(() => []);

/** A try, which is stored at each turn that changes it. */
export interface Scorecard {
  readonly subject: Subject;
  readonly tried: Signal<Try | undefined>;
  note(turn: Turn): void;
}

export function scorecardFor(subject: Subject): Scorecard {
  const tried = signal<Try | undefined>(undefined);
  const note = (turn: Turn): void => {
    const after = afterTurn(tried.peek(), turn, subject, Date.now());
    if (after === tried.peek()) return;
    tried.value = after;
    keepTry(after).catch(() => tell('This puzzle’s result could not be saved.'));
  };
  return { subject, tried, note };
}

export function puzzleFor(game: PuzzleGame, tries: readonly Try[]): Promise<Puzzle> {
  const tried = tries.flatMap(({ puzzle }) => (puzzle.startsWith(`${game}/`) ? Number(puzzle.split('/')[1]) : []));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return thinkAside((thinker) => thinker.choosePuzzle(game, ratingOf(tries), tried, seed));
}

/** A puzzle on its table. */
export interface Laid extends PlayProps {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly scorecard: Scorecard;
  /** The tries that were made before it. */
  readonly earlier: readonly Try[];
}

async function screenFor(game: PuzzleGame): Promise<GameScreen> {
  if (game === 'lan') return (await import('./ending-screen')).screen;
  return { ...(await loadScreen(game)), linger: ({ change }) => ({ beats: change.by === 'move' ? 0.3 : 0.5 }) };
}

export async function lay(game: PuzzleGame, coming: Promise<Puzzle>): Promise<Laid> {
  const [puzzle, screen, earlier] = await Promise.all([coming, screenFor(game), loadTries()]);
  const host = hostOf(await lineOf(puzzle), 'learn');
  const scorecard = scorecardFor(subjectOf(puzzle, earlier, dateOf(new Date())));
  const attempt = new Attempt(game, host, scorecard.note);
  return { ...(await sitAt(host, screen, { objection: attempt.objection })), puzzle, attempt, scorecard, earlier };
}
