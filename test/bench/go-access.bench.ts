import { LEVELS } from '../../src/engine/brain';
import { pick, seededRandom } from '../../src/engine/random';
import type { Win } from '../../src/games/go-access/state';
import { bot, playGame, randomAsker, rememberer, winShares, type Player } from './go-access-players';
import { cpuTimed, figure, interval95, percentile, target } from './measure';

const WINS: Win[] = ['books', 'out'];
const SEATS = [2, 3, 4, 5, 6];
const dealsTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const inPercent = (shares: number[], less = 0) =>
  interval95(
    shares.map((share) => 100 * (share - less)),
    1,
  );

console.log('Each of the n deals is played once from every seat. Figures are percentages of games won.');
for (const [win, name, others, least, deals] of [
  ['books', 'players who remember', rememberer, 35, 300],
  ['out', 'players who remember', rememberer, 32, 300],
  ['books', 'random askers', randomAsker, 95, 300],
  ['out', 'random askers', randomAsker, 55, 150],
] as const) {
  const won = inPercent(winShares(dealsTo(deals), win, 4, bot('strong'), others));
  target(`${win}: strong wins at least ${least}% against three ${name}`, won.text, won.low >= least);
}

for (const win of WINS) {
  for (const [name, one, others] of [
    ['strong beats normal', bot('strong'), bot('normal')],
    ['normal beats easy', bot('normal'), bot('easy')],
    ['easy beats random askers', bot('easy'), randomAsker],
  ] as const) {
    for (const [seats, deals] of [
      [4, 200],
      [2, 400],
      [6, 100],
    ]) {
      const lead = inPercent(winShares(dealsTo(deals), win, seats, one, others), 1 / seats);
      const label = `${win}, ${seats} seats: ${name}, in points over an even share`;
      if (seats === 4) target(label, lead.text, lead.low > 0);
      else figure(label, lead.text);
    }
  }
}

const times: number[] = [];
const timedStrong: Player = (...turn) => {
  const { result, ms } = cpuTimed(() => bot('strong')(...turn));
  times.push(ms);
  return result;
};
const random = seededRandom(1);
const players = [...LEVELS.filter((level) => level !== 'strong').map(bot), timedStrong];
const lengths = WINS.flatMap((win) =>
  SEATS.flatMap((seats) =>
    dealsTo(150).map(
      (deal) =>
        playGame(
          deal,
          win,
          dealsTo(seats).map(() => pick(players, random)),
        ).moves,
    ),
  ),
);
const longest = percentile(lengths, 1);
target(`${lengths.length} games of mixed levels end within 1,000 asks`, `the longest has ${longest}`, longest <= 1000);
const slow = percentile(times, 0.95);
target(
  'strong decides within 100 ms at the 95th percentile',
  `${slow.toFixed(2)} ms (n = ${times.length})`,
  slow < 100,
);
