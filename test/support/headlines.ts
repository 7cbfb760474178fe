import { ONLOOKER } from '../../src/engine/game';
import { shortName } from '../../src/engine/headline';
import { seededRandom } from '../../src/engine/random';
import { namesOf } from '../../src/engine/words';
import { type GameId, loadGame, specOf } from '../../src/games/catalog';
import { randomOptions } from './options';
import { randomPlay } from './play';

const LONG_NAMES = ['Alexandra', 'Bartholomew', 'Christopher', 'Dominique', 'Emmanuelle', 'Ferdinand'].map((name) =>
  shortName(`${name} Montgomery`),
);

/** The different headlines of some games played at random, by people with long names. */
export async function headlinesOf(id: GameId, games: number) {
  const [game, random] = [await loadGame(id), seededRandom(1)];
  const lines = new Set<string>();
  for (let deal = 1; deal <= games; deal++) {
    const start = game.start({ deal, options: randomOptions(specOf(id), random) });
    for (const state of randomPlay(game, start, random, 1500).states)
      for (const seat of [0, ONLOOKER]) {
        const names = namesOf(LONG_NAMES, seat);
        lines.add(game.headline!(game.view(state, seat), names, names));
      }
  }
  return [...lines];
}
