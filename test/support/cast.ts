import type { Brain } from '../../src/engine/brain';
import { type Character, CAST, thinkingOf } from '../../src/engine/cast';
import type { Game, Move } from '../../src/engine/game';
import { hashPair } from '../../src/engine/random';
import type { GameId } from '../../src/games/catalog';
import { after } from './play';

export type Tally = Record<string, { done: number; chances: number }>;

/** The habits that this decision gives a chance to show, and whether the move shows them. */
function habitsIn(id: GameId, legal: readonly Move[], move: Move, withFullMemory: () => Move): Record<string, boolean> {
  if (id === 'go-access') return { forgets: move !== withFullMemory() };
  if (id === 'lan') return legal.includes('pass') ? { bids: move.startsWith('bid') } : {};
  return {
    ...(legal.includes('call') && { folds: move === 'fold' }),
    ...(legal.includes('bet') && { bets: move === 'bet' }),
  };
}

/** Plays a whole game with the default options at four seats, as the host would. Gives its winners. */
export function playMatch(
  id: GameId,
  game: Game,
  brain: Brain,
  deal: number,
  seats: readonly Character[],
  tallies: Record<string, Tally> = {},
) {
  let state = game.start({ deal, options: id === 'lan' ? {} : { seats: seats.length } });
  for (let seat, index = 0; (seat = game.toAct(state)) !== undefined; index++) {
    const [view, character] = [game.view(state, seat), seats[seat]];
    const how = thinkingOf({ level: CAST[character].level, character }, hashPair(deal, index));
    const move = brain.advise(view, how).move!;
    const withFullMemory = () => brain.advise(view, { ...how, style: { memory: Infinity } }).move!;
    for (const [habit, isShown] of Object.entries(habitsIn(id, game.moves(view), move, withFullMemory))) {
      const count = ((tallies[character] ??= {})[habit] ??= { done: 0, chances: 0 });
      count.done += Number(isShown);
      count.chances++;
    }
    state = after(game, state, move);
  }
  return game.winners(state)!;
}
