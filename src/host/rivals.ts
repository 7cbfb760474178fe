import type { Seat } from '../engine/game';
import { specOf } from '../games/catalog';
import type { SavedGame } from '../storage/record';
import type { Outcome, Summary } from '../storage/summary';
import { peopleOf } from './turns';

type Table = Pick<SavedGame, 'game' | 'seats' | 'givenUp'>;

/**
 * How a lone person did against each character who was no partner, in a finished game. The winner is ahead of everyone,
 * and the rest go by their scores, though a loser with none has lost to all. Where a character has several seats, the
 * worst outcome counts.
 */
export function outcomesAgainst(table: Table, winners: readonly Seat[], scores: readonly number[]): Summary['rivals'] {
  const [own, ...others] = peopleOf(table);
  if (own === undefined || others.length > 0) return undefined;
  const side = specOf(table.game).teams?.find((team) => team.includes(own)) ?? [own];
  const hasNothing = table.givenUp || (scores[own] === 0 && !winners.includes(own));
  const lead = (seat: Seat): number =>
    hasNothing ? -1 : Number(winners.includes(own)) - Number(winners.includes(seat)) || scores[own] - scores[seat];
  const outcomeOf = (ahead: number): Outcome => (ahead > 0 ? 'won' : ahead < 0 ? 'lost' : 'drawn');
  const outcomes = table.seats
    .flatMap(({ character }, seat) => (character && !side.includes(seat) ? { character, ahead: lead(seat) } : []))
    .sort((a, b) => b.ahead - a.ahead)
    .map(({ character, ahead }) => [character, outcomeOf(ahead)] as const);
  return outcomes.length > 0 ? Object.fromEntries(outcomes) : undefined;
}
