import type { JSX } from 'preact';
import { dateOf } from '../../history/days';
import { returning } from '../../puzzles/due';
import { keptMistakes } from '../../storage/reviews';
import { think } from '../../worker/client';
import type { PuzzleRoute } from '../puzzle-link';
import { Hub } from './hub';
import { lay, loadTries, puzzleFor } from './laying';
import { Mistakes } from './mistakes';
import { PuzzlePage } from './puzzle-page';
import './puzzles.css';

export async function puzzlesPage(route: PuzzleRoute): Promise<JSX.Element> {
  if (route.at === 'puzzle') {
    const { game, number } = route;
    const coming =
      number === undefined
        ? loadTries().then((tries) => puzzleFor(game, tries))
        : think((thinker) => thinker.makePuzzle(game, number));
    return <PuzzlePage first={await lay(game, coming)} />;
  }
  const [tries, kept] = await Promise.all([loadTries(), keptMistakes().catch(() => [])]);
  const today = dateOf(new Date());
  const due = returning(kept, tries).flatMap(({ mistake, due }) => (due <= today ? mistake : []));
  if (route.at === 'mistakes' && due.length > 0) return <Mistakes due={due} />;
  return <Hub {...{ tries, kept }} />;
}
