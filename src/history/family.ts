// Who has won what among the people who play together. All of it follows from the history.
import type { GameId } from '../games/catalog';
import { reading } from '../storage/names';
import type { Summary } from '../storage/summary';
import { dateOf, daysAfter } from './days';

/** A game that ends before this hour belongs to the evening before. */
export const MORNING = 5;

export interface Wins {
  readonly won: number;
  readonly played: number;
}

export interface Standing extends Wins {
  /** As it was last written. */
  readonly name: string;
  /** From 1. People with as many wins share one. */
  readonly place: number;
  readonly byGame: Readonly<Partial<Record<GameId, Wins>>>;
}

/** Those that several people played to the end. A game given up has no winner, and is nobody's loss. */
export const familyGames = (history: readonly Summary[]): Summary[] =>
  history.filter(({ company, status, givenUp }) => company && status !== 'playing' && !givenUp);

/** The date on which it began, by the clock where the player is. */
export function eveningOf(time: number): string {
  const moment = new Date(time);
  return daysAfter(dateOf(moment), moment.getHours() < MORNING ? -1 : 0);
}

/** By date, in the games' order. */
export function byEvening(games: readonly Summary[]): Map<string, Summary[]> {
  const evenings = new Map<string, Summary[]>();
  for (const game of games) {
    const date = eveningOf(game.updatedAt);
    if (!evenings.get(date)?.push(game)) evenings.set(date, [game]);
  }
  return evenings;
}

const plus = ({ won, played }: Wins = { won: 0, played: 0 }, isWin: boolean): Wins => ({
  won: won + Number(isWin),
  played: played + 1,
});

/** Most wins first, and then fewest games. `games` has the latest first. */
export function standingsOf(games: readonly Summary[]): Standing[] {
  const people = new Map<string, Omit<Standing, 'place'>>();
  for (const { game, company = [] } of games)
    for (const { name, won } of company) {
      const key = reading(name);
      const known = people.get(key);
      const byGame = { ...known?.byGame, [game]: plus(known?.byGame[game], won) };
      people.set(key, { name: known?.name ?? name, ...plus(known, won), byGame });
    }
  const ranked = [...people.values()].sort((a, b) => b.won - a.won || a.played - b.played);
  const places = new Map(ranked.map(({ won }, index) => [won, index + 1] as const).reverse());
  return ranked.map((person) => ({ ...person, place: places.get(person.won) ?? 1 }));
}

/** How many of the games no person won. */
export const unwon = (games: readonly Summary[]): { drawn: number; byBots: number } => ({
  drawn: games.filter(({ status }) => status === 'drawn').length,
  byBots: games.filter(({ status, company }) => status !== 'drawn' && !company?.some(({ won }) => won)).length,
});
