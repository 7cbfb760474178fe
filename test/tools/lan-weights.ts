// Fits the double-dummy solver's move order: `npx tsx test/tools/lan-weights.ts <cards a hand> <deals>` rewrites
// src/games/lan/solver/weights.ts. It walks down proofs, as the search does, notes what each of the winning side's
// cards costs in nodes, and fits a softmax that favours the cheapest successes.
import { writeFileSync } from 'node:fs';
import { pick, randomBelow, seededRandom, shuffled } from '../../src/engine/random';
import { startSolver } from '../../src/games/lan/solver/solver';
import {
  beats,
  board,
  FRAME,
  nextFrame,
  NO_TRUMP,
  PLAYED,
  setFrame,
  spread,
  TRUMP,
  without,
} from '../../src/games/lan/solver/board';
import { listLeads, listReplies, moves, WEIGHT_TABLES, ZERO_CODE } from '../../src/games/lan/solver/order';
import { effort, searchOn, searchLead } from '../../src/games/lan/solver/search';
import { resetTranspositions } from '../../src/games/lan/solver/transpositions';

const [size, deals] = process.argv.slice(2).map(Number);
const random = seededRandom(size, deals);
const tables = Object.values(WEIGHT_TABLES);
const TABLE_SPAN = 2048;
const STEPS_PER_UNIT = 5;

interface Turn {
  frame: number;
  seat: number;
  turn: number;
  led: number;
  winning: number;
  winner: number;
  need: number;
}

/** A card's entries in the tables, and the share of first tries that it deserves. */
type Choice = { entries: number[]; share: number }[];
const walked: { at: Turn; trump: number; frame: Int32Array; shares: number[] }[] = [];

function listed({ frame, seat, turn, led, winning, winner }: Turn) {
  const end = turn === 0 ? listLeads(frame, seat, 0) : listReplies(frame, seat, turn, led, winning, winner, 0);
  return [...moves.subarray(0, end)];
}

const taking = (at: Turn, card: number, trump: number) =>
  at.turn === 0 || beats(card, at.winning, trump) ? { winning: card, winner: at.seat } : at;

/** The nodes that the card takes to succeed; infinite if it fails. */
function cost(at: Turn, card: number, trump: number) {
  resetTranspositions(at.frame / FRAME - 2);
  effort.nodes = 4;
  const { winning, winner } = taking(at, card, trump);
  board[at.frame + PLAYED + at.seat] = card;
  const proof = searchOn(at.frame, at.seat, at.turn, at.turn === 0 ? card >> 4 : at.led, winning, winner, at.need);
  return (proof & 1) === (at.seat & 1) ? Infinity : effort.nodes;
}

function walk(from: Turn, trump: number, side: number) {
  for (let at = from; at.frame > 2 * FRAME && at.need > 0 && at.need * FRAME <= at.frame;) {
    const cards = listed(at).map((move) => move & 63);
    let card = pick(cards, random);
    if ((at.seat & 1) === side && cards.length > 1) {
      const costs = cards.map((each) => cost(at, each, trump));
      const least = Math.min(...costs);
      if (least < 12) return;
      const merits = costs.map((nodes) => (least / nodes) ** 3);
      const shares = merits.map((merit) => merit / merits.reduce((sum, each) => sum + each));
      walked.push({ at, trump, frame: board.slice(at.frame, at.frame + FRAME), shares });
      card = pick(
        cards.filter((_, index) => costs[index] <= 3 * least),
        random,
      );
    }
    board[at.frame + PLAYED + at.seat] = card;
    const { winning, winner } = taking(at, card, trump);
    if (at.turn < 3) {
      at = {
        ...at,
        seat: (at.seat + 1) & 3,
        turn: at.turn + 1,
        led: at.turn === 0 ? card >> 4 : at.led,
        winning,
        winner,
      };
      continue;
    }
    const gone: number[] = [];
    for (let seat = 0; seat < 4; seat++) gone.push(gone.reduce(without, board[at.frame + PLAYED + seat]));
    nextFrame(at.frame, gone[0], gone[1], gone[2], gone[3]);
    spread(at.frame - FRAME);
    at = { frame: at.frame - FRAME, seat: winner, turn: 0, led: 0, winning, winner, need: at.need - 1 + (winner & 1) };
  }
}

function walkDeal() {
  const seats = Array.from({ length: 64 }, (_, index) => (index < 4 * size ? index & 3 : -1));
  const holders = shuffled(seats, random);
  const fits = [0, 1, 2, 3].map((suit) => holders.slice(suit * 16, suit * 16 + 16).filter((at) => at % 2 === 0).length);
  const trump = pick([NO_TRUMP, randomBelow(random, 4), fits.indexOf(Math.max(...fits))], random);
  const [frame, seat] = [size * FRAME, randomBelow(random, 4)];
  setFrame(frame, holders, trump);
  resetTranspositions(size);
  let tricks = 0;
  while (tricks < size && searchLead(frame, seat, tricks + 1) & 1) tricks++;
  for (const side of [0, 1])
    walk({ frame, seat, turn: 0, led: 0, winning: 0, winner: 0, need: tricks + side }, trump, side);
}

/** Finds which entries each card reads by numbering one table's entries at a time. */
function choices(): Choice[] {
  const all = walked.map(({ shares }) => shares.map((share) => ({ entries: [] as number[], share })));
  tables.forEach((table, number) => {
    for (const other of tables) other.fill(0);
    table.set(table.map((_, index) => index + 1));
    walked.forEach(({ at, frame, trump }, index) => {
      board.set(frame, at.frame);
      board[TRUMP] = trump;
      listed(at).forEach((move, card) => {
        if (move >> 6 > 0) all[index][card].entries.push(number * TABLE_SPAN + (move >> 6) - 1);
      });
    });
  });
  return all;
}

/** AdaGrad on the cross-entropy. */
function fit(all: Choice[]) {
  const weights = new Float64Array(tables.length * TABLE_SPAN);
  const squares = new Float64Array(weights.length).fill(1);
  for (let epoch = 0; epoch < 8; epoch++) {
    for (const choice of shuffled(all, random)) {
      const odds = choice.map(({ entries }) => Math.exp(entries.reduce((sum, entry) => sum + weights[entry], 0)));
      const total = odds.reduce((sum, each) => sum + each);
      choice.forEach(({ entries, share }, card) => {
        const slope = share - odds[card] / total;
        for (const entry of entries) weights[entry] += (0.15 * slope) / Math.sqrt((squares[entry] += slope ** 2));
      });
    }
  }
  return weights;
}

startSolver('n', size);
for (let deal = 0; deal < deals; deal++) walkDeal();
const weights = fit(choices());
const spelled = (weight: number) =>
  String.fromCharCode(ZERO_CODE + Math.max(-25, Math.min(25, Math.round(weight * STEPS_PER_UNIT))));
const lines = Object.entries(WEIGHT_TABLES).map(([name, { length }], number) => {
  const text = Array.from(weights.subarray(number * TABLE_SPAN, number * TABLE_SPAN + length), spelled).join('');
  return `  ${name}:\n    '${text}',\n`;
});
const header = `// Written by \`npx tsx test/tools/lan-weights.ts ${size} ${deals}\`. A character is a weight: see order.ts.`;
const file = new URL('../../src/games/lan/solver/weights.ts', import.meta.url);
writeFileSync(file, `${header}\nexport const WEIGHTS = {\n${lines.join('')}};\n`);
console.log(`Fitted to ${walked.length} choices.`);
