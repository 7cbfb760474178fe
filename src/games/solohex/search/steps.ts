import { DECK_SIZE } from '../table';
import { AT_HOME, AT_TALON, board, COLUMNS, columnTopped, FACE_DOWN, FOUNDED, game, isSpent } from './board';
import { PENDING, stepOf, TALON_SIZE, TOPS, WASTE } from './board';
import { BASE_KIND, BUG, cardOf, FILLS, GROUND, HOME, JCL, KEY, KIND, NO_CARD, rankOf, suitOf, TALON } from './codes';
import { W } from './weights';

/** The steps that `listSteps` found, each with how unpromising it looks. */
export const steps = new Int32Array(128);
export const penalties = new Int32Array(128);
let count = 0;

/** By kind, a bit for each column that a card of that kind tops. Under GROUND, the first empty column. */
const open = new Uint8Array(NO_CARD + 1);
/** By kind, how many more cards must be brought to the columns before one of that kind is of use there. */
const distance = new Uint8Array(NO_CARD + 1);
const IDLE = 40;
const USELESS = 255;
/** By suit, the rank of the one card in the columns that could go to its foundation. */
const due = new Uint8Array(4 + 1);

function add(step: number, penalty: number): void {
  steps[count] = step;
  penalties[count++] = penalty;
}

function want(kind: number, within: number): void {
  if (within < distance[kind]) distance[kind] = within;
}

function addBuilds(card: number, from: number, waste: number, penalty: number): void {
  let columns = open[BASE_KIND[card]];
  if (card >= KEY) columns |= open[GROUND];
  if (from < COLUMNS && board[card] === GROUND) columns &= ~open[GROUND];
  columns &= ~(1 << from);
  for (; columns !== 0; columns &= columns - 1) {
    const to = 31 - Math.clz32(columns & -columns);
    const base = board[TOPS + to];
    add(
      stepOf(card, from, to, waste),
      base === GROUND ? penalty + W.toEmpty : card >= KEY || KIND[card] === BUG ? W.set : penalty,
    );
    // With runs, it makes no difference which twin a card goes on.
    if (card < JCL && !game.loose) return;
  }
}

function lead(card: number): number {
  if (card >= JCL) return 0;
  const suit = card & 3;
  return Math.max(0, (card >> 2) - Math.min(board[FOUNDED + (suit ^ 2)], board[FOUNDED + (suit ^ 3)]));
}

function addColumnSteps(from: number, pending: number): void {
  const top = board[TOPS + from];
  for (let card = top; card !== GROUND && board[card] < FACE_DOWN; card = board[card]) {
    const base = board[card];
    const isBuilt = base !== GROUND && KIND[base] === BASE_KIND[card] && board[base] < FACE_DOWN;
    if (card < BUG && rankOf(card) === due[suitOf(card)]) {
      const penalty =
        W.home +
        W.fill * (rankOf(card) - board[FOUNDED + suitOf(card)]) +
        W.unsafe * lead(card) -
        (isBuilt ? 0 : W.home);
      if (card === top) {
        if (pending === NO_CARD) add(stepOf(card, from, AT_HOME), penalty);
      } else if (card < JCL) {
        want(KIND[card], 2);
        if (!game.loose && (pending === NO_CARD ? columnTopped(card ^ 1) >= 0 : pending === (card ^ 1)))
          add(stepOf(card, from, AT_HOME), penalty);
      }
    }
    if (!isBuilt || game.loose || card >= BUG) {
      want(BASE_KIND[card], isBuilt ? IDLE : 0);
      const frees = base < JCL && rankOf(base) === due[base & 3];
      addBuilds(card, from, 0, !isBuilt ? W.untie : frees ? W.home : W.twin);
    }
    if (!isBuilt && !game.loose) return;
  }
}

function measureDistances(): void {
  for (let card = 0; card < BUG; card++) {
    const far = distance[KIND[card]];
    if (far === USELESS) continue;
    const place = board[card];
    if (place === TALON) want(BASE_KIND[card], far + 1);
    else if (place === HOME && !isSpent(card)) {
      want(BASE_KIND[card], far + 2);
      if (card < JCL - 4 && board[card + 4] === HOME) want(KIND[card + 4], Math.max(far + 2, IDLE));
    }
  }
}

function bringing(card: number): number {
  if (card >= BUG) return W.special;
  const far = distance[KIND[card]];
  const sooner = card < JCL && board[FOUNDED + (card & 3)] > board[FOUNDED + ((card & 3) ^ 1)] ? W.sooner : 0;
  return sooner + (far >= IDLE ? W.idle : W.prep + W.far * far);
}

const reachable = new Int32Array(DECK_SIZE);

function findReachable(): number {
  const { talon } = game;
  const waste = board[WASTE];
  const size = board[TALON_SIZE];
  let found = 0;
  for (let index = 0, place = 0, third = 0; place < size; index++) {
    const card = talon[index];
    if (board[card] !== TALON) continue;
    place++;
    third = third === 2 ? 0 : third + 1;
    if (third === 0 || place === size || (place >= waste && third === waste % 3)) {
      reachable[found++] = card | ((place - 1) << 8);
      want(BASE_KIND[card], IDLE);
    }
  }
  return found;
}

/** Lists the steps worth trying from the board, and returns their number. */
export function listSteps(): number {
  const pending = board[PENDING];
  count = 0;
  distance.fill(USELESS);
  for (let column = 0; column < COLUMNS; column++) {
    const top = board[TOPS + column];
    if (top === GROUND) open[GROUND] = pending === NO_CARD ? open[GROUND] || 1 << column : 0;
    else if (pending === NO_CARD || pending === top) open[KIND[top]] |= 1 << column;
  }
  for (let suit = 0; suit < 5; suit++) {
    let rank = board[FOUNDED + suit];
    if (game.drawsOne) while (rank < (suit === 4 ? 6 : 16) && board[cardOf(suit, rank)] === TALON) rank++;
    due[suit] = rank;
  }
  for (let column = 0; column < COLUMNS; column++) addColumnSteps(column, pending);
  const within = game.drawsOne ? 0 : findReachable();
  measureDistances();
  for (let index = 0; index < within; index++) {
    const card = reachable[index] & 255;
    const waste = reachable[index] >> 8;
    if (card < BUG && rankOf(card) === due[suitOf(card)])
      add(stepOf(card, AT_TALON, AT_HOME, waste), W.talonHome + W.unsafe * lead(card));
    if (open[BASE_KIND[card]] !== 0 || FILLS[card] === 1) addBuilds(card, AT_TALON, waste, bringing(card));
  }
  if (game.drawsOne)
    for (let card = 0; card < DECK_SIZE; card++)
      if (board[card] === TALON && (card >= BUG || (open[BASE_KIND[card]] !== 0 && distance[KIND[card]] !== USELESS)))
        addBuilds(card, AT_TALON, 0, bringing(card));
  for (let suit = 0; suit < 4; suit++) {
    const card = cardOf(suit, board[FOUNDED + suit] - 1);
    if (card >= 0 && distance[KIND[card]] !== USELESS && !isSpent(card))
      addBuilds(card, AT_HOME, 0, W.back + bringing(card));
  }
  for (let column = 0; column < COLUMNS; column++) open[KIND[board[TOPS + column]]] = 0;
  open[GROUND] = 0;
  return count;
}
