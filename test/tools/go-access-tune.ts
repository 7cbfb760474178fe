// `npx tsx test/tools/go-access-tune.ts out 10` improves the weights in src/games/go-access/bot/weights.ts for one way to
// win, over ten rounds, and prints them. It is natural policy gradient: the learner picks asks by a softmax of their
// worth, and each round regresses the games' results on how the picks differed from the softmax's average.
import { pick, randomBelow, seededRandom, type Random } from '../../src/engine/random';
import { mean, sum } from '../../src/engine/sum';
import { recall } from '../../src/games/go-access/bot/memory';
import { prospects, type Traits } from '../../src/games/go-access/bot/prospects';
import { askMove, type Win } from '../../src/games/go-access/state';
import { WEIGHTS } from '../../src/games/go-access/bot/weights';
import { bot, playGame, randomAsker, rememberer, type Player } from '../bench/go-access-players';

const GAMES = 2000;
const STEP = 14;
const RIDGE = 0.02;
/** Above every deal that the benchmark plays. */
const FIRST_DEAL = 1_000_000;
const SEATS = { books: [2, 3, 4, 4, 4, 5, 6], out: [3, 4, 4, 4, 5, 6] };
const TABLES = [rememberer, rememberer, rememberer, bot('normal'), bot('normal'), bot('easy'), randomAsker];

const win = process.argv[2] as Win;
const names = Object.keys(WEIGHTS[win]) as (keyof Traits)[];
const weights = names.map((name) => WEIGHTS[win][name]!);

const learner =
  (gradient: number[], random: Random): Player =>
  (view) => {
    const options = prospects(view, recall(view));
    const odds = options.map(({ traits }) => Math.exp(sum(names.map((name, i) => weights[i] * traits[name]))));
    const total = sum(odds);
    let left = random() * total;
    const { ask, traits } = options.find((_, index) => (left -= odds[index]) <= 0) ?? options[0];
    names.forEach((name, i) => {
      gradient[i] += traits[name] - sum(options.map((option, index) => option.traits[name] * odds[index])) / total;
    });
    return askMove(ask.target, ask.kind);
  };

function sampleGame(random: Random) {
  const [seats, others] = [pick(SEATS[win], random), pick(TABLES, random)];
  const seat = randomBelow(random, seats);
  const gradient = names.map(() => 0);
  const players = Array.from({ length: seats }, () => others).with(seat, learner(gradient, random));
  const { shares, books } = playGame(FIRST_DEAL + randomBelow(random, 2 ** 31), win, players);
  const table = `${seats} ${TABLES.indexOf(others)}`;
  return { table, gradient, won: shares[seat], result: win === 'books' ? books[seat] / 4 : shares[seat] };
}

/** Gauss–Jordan elimination of rows that end in their right-hand sides. */
function solveLinear(rows: number[][]) {
  rows.forEach((pivot, i) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      pivot.forEach((value, j) => (row[j] -= factor * value));
    }
  });
  return rows.map((row, i) => row.at(-1)! / row[i]);
}

const random = seededRandom(Math.round(sum(weights) * 10));
for (let round = 1; round <= Number(process.argv[3]); round++) {
  const games = Array.from({ length: GAMES }, () => sampleGame(random));
  const usual = (table: string) => mean(games.filter((game) => game.table === table).map(({ result }) => result));
  const gains = games.map(({ table, result }) => result - usual(table));
  const rows = names.map((_, i) => [
    ...names.map((_, j) => mean(games.map(({ gradient }) => gradient[i] * gradient[j])) + (i === j ? RIDGE : 0)),
    mean(games.map(({ gradient }, game) => gradient[i] * gains[game])),
  ]);
  solveLinear(rows).forEach((change, i) => (weights[i] += STEP * change));
  const rounded = Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(1))]));
  console.log(`round ${round} won ${mean(games.map(({ won }) => won)).toFixed(3)}`, JSON.stringify(rounded));
}
