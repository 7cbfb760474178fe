import { DAY_MS } from './days';

/** The two kinds take turns. Its result must never change: a date keeps its puzzle. */
export const dailyPuzzleGame = (date: string): 'bisley' | 'lan' => ((Date.parse(date) / DAY_MS) % 2 ? 'lan' : 'bisley');

/** Its number is the date's digits. */
export const dailyPuzzleLink = (date: string): string =>
  `#/puzzle/${dailyPuzzleGame(date)}/${date.replaceAll('-', '')}`;
