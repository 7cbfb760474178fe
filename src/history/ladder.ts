// Each game's ladder of the cast. All of it follows from the history, so an import or a deletion keeps it true.
import { type Character, CHARACTERS } from '../engine/cast';
import type { GameId } from '../games/catalog';
import { beatenIn, type Outcome, type Summary } from '../storage/summary';

/** The one above the best who has been beaten. Above the last there is nobody, so that is the last again. */
export const nextRival = (beaten: readonly Character[]): Character =>
  CHARACTERS.at(CHARACTERS.findLastIndex((character) => beaten.includes(character)) + 1) ?? 'F';

export interface Rung extends Readonly<Record<Outcome, number>> {
  readonly character: Character;
  /** Without help. */
  readonly isBeaten: boolean;
}

export function ladderOf(game: GameId, history: readonly Summary[]): Rung[] {
  const games = history.filter((summary) => summary.game === game && summary.rivals);
  const beaten = new Set(games.flatMap(beatenIn));
  return CHARACTERS.map((character) => {
    const count = (outcome: Outcome): number => games.filter(({ rivals }) => rivals?.[character] === outcome).length;
    return {
      character,
      isBeaten: beaten.has(character),
      won: count('won'),
      drawn: count('drawn'),
      lost: count('lost'),
    };
  });
}
