import { seatsFor } from '../../src/app/players';
import { type Advise, playedOn } from '../../src/compare/bots';
import type { Options } from '../../src/engine/game';
import { type GameId, loadBrain, loadGame, specOf } from '../../src/games/catalog';
import { newLine } from '../../src/host/line';
import type { Player } from '../../src/storage/record';
import { thinker } from '../../src/worker/thinker';

export const adviceOf = async (game: GameId): Promise<Advise> => {
  const brain = await loadBrain(game);
  return async (view, how) => brain.advise(view, how);
};

interface Table {
  options?: Options;
  seats?: readonly Player[];
  hands?: number;
}

/** A game in which the people play as easy bots do, to its end or for so many hands. */
export async function playedGame(game: GameId, deal: number, { options = {}, hands = Infinity, ...table }: Table = {}) {
  const seats = seatsFor(specOf(game), options, table.seats);
  const bots = seats.map((player): Player => (player.kind === 'person' ? { ...player, kind: 'easy' } : player));
  let line = await newLine({ game, deal, options, seats: bots });
  for await (line of playedOn(line, hands, await adviceOf(game)));
  return { ...line, record: { ...line.record, seats } };
}

/** A patience, won as the coach would show it. */
export async function wonPatience(game: GameId, deal: number) {
  const solution = await thinker.demonstrate(game, (await loadGame(game)).start({ deal }));
  if (solution.verdict !== 'solved') throw new Error('The deal was not solved.');
  return newLine({ game, deal, moves: solution.moves, seats: seatsFor(specOf(game), {}) });
}
