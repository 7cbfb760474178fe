// Each character against the one below, and the style that each shows. NIBBLE_SCALE multiplies the numbers of deals, and
// NIBBLE_GAMES=lan,go-access keeps to those games.
import { type Character, CAST, CHARACTERS } from '../../src/engine/cast';
import { type GameId, loadBrain, loadGame } from '../../src/games/catalog';
import { playMatch, type Tally } from '../support/cast';
import { figure, interval95, target } from './measure';

const SCALE = Number(process.env.NIBBLE_SCALE ?? 1);
const FIRST_DEAL = Number(process.env.NIBBLE_FIRST_DEAL ?? 800_001);
const DEALS = { 'go-access': 1000, 'input-output': 300, hexadecimal: 100, lan: 40 } as const;
const GAMES = (process.env.NIBBLE_GAMES?.split(',') ?? Object.keys(DEALS)) as (keyof typeof DEALS)[];

const tallies = Object.fromEntries(CHARACTERS.map((character) => [character, {} as Tally]));

/** By deal, the share of its two matches that the upper character wins: two seats against two, and then exchanged. */
async function duel(id: GameId & keyof typeof DEALS, upper: Character, lower: Character) {
  const [game, brain] = await Promise.all([loadGame(id), loadBrain(id)]);
  return Array.from({ length: Math.ceil(DEALS[id] * SCALE) }, (_, index) => {
    const shares = [
      [upper, lower, upper, lower],
      [lower, upper, lower, upper],
    ].map((seats) => {
      const winners = playMatch(id, game, brain, FIRST_DEAL + index, seats, tallies);
      return winners.filter((seat) => seats[seat] === upper).length / winners.length;
    });
    return 50 * (shares[0] + shares[1]);
  });
}

for (const [rung, upper] of CHARACTERS.slice(1).entries()) {
  const lower = CHARACTERS[rung];
  const results = [];
  for (const id of GAMES) {
    results.push(interval95(await duel(id, upper, lower), 0));
    figure(`${upper} over ${lower}, ${id}, % won`, results.at(-1)!.text);
  }
  const mean = results.reduce((sum, result) => sum + result.mean, 0) / results.length;
  const margin = Math.hypot(...results.map((result) => result.margin)) / results.length;
  target(
    `${CAST[upper].title} over ${CAST[lower].title}, above 50%`,
    `${mean.toFixed(1)} ± ${margin.toFixed(1)}`,
    mean > 50,
  );
}

for (const character of CHARACTERS) {
  const habits = Object.entries(tallies[character]).map(
    ([habit, { done, chances }]) => `${habit} ${((100 * done) / chances).toFixed(0)}%`,
  );
  figure(CAST[character].title, habits.sort().join(', '));
}
