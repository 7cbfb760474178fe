import type { HexCard } from '../../../cards/hexadec';
import type { Match } from '../../../match/match';
import type { TableView } from '../view';

const NONE: readonly HexCard[] = [];

/** The cards that the player has picked for this decision. They are saved with the game, and are no move yet. */
export function picksOf(match: Match<TableView>, among: readonly HexCard[]): readonly HexCard[] {
  const { picks, pickedAt } = match.record.value.screen;
  if (pickedAt !== match.cursor.value || !Array.isArray(picks) || match.moves.value.length === 0) return NONE;
  return among.filter((card) => picks.includes(card));
}

export const pick = (match: Match<TableView>, picks: readonly HexCard[]): void =>
  match.remember({ picks, pickedAt: match.cursor.peek() });
