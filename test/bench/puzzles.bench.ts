// How long a puzzle takes to make, whether its grade orders how often simple players fail, and how well the next fits.
import type { Rules } from '../../src/engine/game';
import { type Random, seededRandom } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { sum } from '../../src/engine/sum';
import { setter as bisley } from '../../src/games/bisley/puzzle/setter';
import { setter as lan } from '../../src/games/lan/puzzle/setter';
import { PUZZLE_GAMES, type Puzzle, type Setter } from '../../src/puzzles/contract';
import { lineOf } from '../../src/puzzles/line';
import { gradeOf, GRADES } from '../../src/puzzles/rating';
import { choosePuzzle } from '../../src/puzzles/setting';
import { cpuTimed, figure, percentile, target } from './measure';
import { type Player, PLAYERS } from './puzzle-players';

const COUNT = { bisley: 200, lan: 1000 };
const SETTERS: Record<string, Setter> = { bisley, lan };
/** A slow phone takes about four times as long. */
const MOST_MS = 250;

function fails({ game, start }: Puzzle, rules: Rules, player: Player<never>, random: Random) {
  for (let state = start; ;) {
    const move = player(state as never, random);
    const { verdict, sequel } = SETTERS[game].rule(state, move);
    if (verdict !== 'right') return verdict === 'wrong';
    const played = replay(rules, state, [move, ...sequel]);
    if (!played.ok) throw new Error(played.reason);
    state = played.states.at(-1);
  }
}

const spread = (all: number[], unit = '') =>
  `median ${percentile(all, 0.5).toFixed(0)}${unit}, 99th percentile ${percentile(all, 0.99).toFixed(0)}${unit}, most ${Math.max(...all).toFixed(0)}${unit}`;

for (const game of PUZZLE_GAMES) {
  const made = Array.from({ length: COUNT[game] }, (_, index) =>
    cpuTimed((): Puzzle => {
      const start = SETTERS[game].make(index + 1);
      return { game, number: index + 1, start, rating: SETTERS[game].grade(start) };
    }),
  );
  const times = made.map(({ ms }) => ms);
  target(`${game}: made and graded within ${MOST_MS} ms`, spread(times, ' ms'), percentile(times, 0.99) <= MOST_MS);

  const puzzles = await Promise.all(made.map(async ({ result }) => ({ ...result, ...(await lineOf(result)) })));
  const byGrade = GRADES.map((grade) => puzzles.filter(({ rating }) => gradeOf(rating) === grade));
  figure(`${game}: puzzles`, GRADES.map((grade, index) => `${grade} ${byGrade[index].length}`).join(', '));
  const random = seededRandom(1);
  const inWords = (rates: number[]) => rates.map((rate) => `${(100 * rate).toFixed(0)}%`).join(', ');
  const all = Object.entries(PLAYERS[game]).map(([name, player]) => {
    const rates = byGrade.map(
      (some) => some.filter((one) => fails(one, one.rules, player, random)).length / some.length,
    );
    figure(`${game}: ${name} fails`, inWords(rates));
    return rates;
  });
  const mean = GRADES.map((_, grade) => sum(all.map((rates) => rates[grade])) / all.length);
  const isRising = mean.every((rate, grade) => grade === 0 || rate > mean[grade - 1]);
  target(`${game}: together they fail more at each grade`, inWords(mean), isRising);

  const [gaps, waits]: number[][] = [[], []];
  for (let rating = 800; rating <= 1900; rating += 50) {
    const before = process.cpuUsage();
    gaps.push(Math.abs((await choosePuzzle(game, rating, [], rating)).rating - rating));
    waits.push(process.cpuUsage(before).user / 1000);
  }
  figure(`${game}: the next puzzle's gap to a rating of 800 to 1,900`, spread(gaps));
  target(`${game}: it is chosen within a second`, spread(waits, ' ms'), Math.max(...waits) <= 1000);
}
