import { makeChallengeLink } from '../../src/app/compare/challenge';
import { GAMES } from '../../src/games/catalog';
import { percentile, target } from './measure';
import { wholeGame } from './whole-games';

const DEALS = 20;
/** Of a message's 2,000 characters, the rest is for the address and the lines above it. */
const LONGEST = 1700;

for (const { id, name } of GAMES) {
  const lengths = [];
  for (let deal = 1; deal <= DEALS; deal++)
    lengths.push(makeChallengeLink({ ...(await wholeGame(id, deal)), deal: 4_000_000_000 }).length);
  const longest = Math.max(...lengths);
  target(
    `${name} within ${LONGEST} characters`,
    `median ${percentile(lengths, 0.5)}, longest ${longest}`,
    longest <= LONGEST,
  );
}
