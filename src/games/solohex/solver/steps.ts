import { DECK_SIZE } from '../state';
import {
  AT_HOME,
  AT_TALON,
  board,
  COLUMNS,
  columnTopped,
  FACE_DOWN,
  FOUNDED,
  context,
  isKnot,
  isSpent,
  PENDING,
  stepOf,
  TALON_SIZE,
  TOPS,
  WASTE,
} from './board';
import {
  BASE_KIND,
  BUG,
  cardOf,
  GROUND,
  HOME,
  JCL,
  KEY,
  KIND,
  lengthOf,
  NO_CARD,
  rankOf,
  suitOf,
  TALON,
} from './codes';
import { DRAW_ONE, type Weights } from './weights';

/** The steps that `listSteps` found, each with how unpromising it looks. */
export const steps = new Int32Array(128);
export const penalties = new Int32Array(128);
let count = 0;
let weights = DRAW_ONE;

/** By kind, a bit for each column that a card of that kind tops. Under GROUND, the first empty column. */
const open = new Uint8Array(NO_CARD + 1);
/** By kind, how many more cards must be brought to the columns before one of that kind is of use there. */
const distance = new Uint8Array(NO_CARD + 1);
/** The distance of a use that unties no knot. */
const IDLE = 40;
const USELESS = 255;
/** By suit, the rank of the one card that could go to its foundation, after those that draw 1 can fetch at will. */
const due = new Uint8Array(5);
/** With draw 3, the talon's cards within reach, each with its place in the talon. */
const reachable = new Int32Array(DECK_SIZE);

function add(step: number, penalty: number): void {
  steps[count] = step;
  penalties[count++] = penalty;
}

function want(kind: number, within: number): void {
  if (within < distance[kind]) distance[kind] = within;
}

const isDue = (card: number): boolean => card < BUG && rankOf(card) === due[suitOf(card)];
const mayFit = (card: number): boolean => card >= KEY || open[BASE_KIND[card]] !== 0;

function addBuilds(card: number, from: number, waste: number, penalty: number): void {
  let columns = (open[BASE_KIND[card]] | (card >= KEY ? open[GROUND] : 0)) & ~(1 << from);
  if (board[card] === GROUND) columns &= ~open[GROUND];
  for (; columns !== 0; columns &= columns - 1) {
    const to = 31 - Math.clz32(columns & -columns);
    const step = stepOf(card, from, to, waste);
    if (board[TOPS + to] === GROUND) add(step, penalty + weights.toEmpty);
    else add(step, card >= KEY || KIND[card] === BUG ? weights.set : penalty);
    // With runs, it makes no difference which twin a card goes on.
    if (card < JCL && !context.loose) return;
  }
}

/** The risk in playing a card to its foundation ahead of the other colour. */
function haste(card: number): number {
  if (card >= JCL) return 0;
  const otherColour = Math.min(board[FOUNDED + (suitOf(card) ^ 2)], board[FOUNDED + (suitOf(card) ^ 3)]);
  return weights.lead * Math.max(0, rankOf(card) - otherColour);
}

function addWayHome(card: number, from: number, pending: number): void {
  if (card === board[TOPS + from]) {
    if (pending !== NO_CARD) return;
  } else {
    if (card >= JCL || context.loose) return;
    want(KIND[card], 2);
    if (pending === NO_CARD ? columnTopped(card ^ 1) < 0 : pending !== (card ^ 1)) return;
  }
  const fill = weights.fill * (rankOf(card) - board[FOUNDED + suitOf(card)]);
  add(stepOf(card, from, AT_HOME), (isKnot(card) ? 0 : weights.builtHome) + fill + haste(card));
}

function addColumnSteps(from: number, pending: number): void {
  for (let card = board[TOPS + from]; card !== GROUND && board[card] < FACE_DOWN; card = board[card]) {
    if (isDue(card)) addWayHome(card, from, pending);
    if (isKnot(card)) {
      want(BASE_KIND[card], 0);
      addBuilds(card, from, 0, weights.untie);
      if (!context.loose) return;
    } else if (context.loose || card >= BUG) {
      const frees = isDue(board[card]);
      want(BASE_KIND[card], frees ? 2 : IDLE);
      if (mayFit(card)) addBuilds(card, from, 0, frees ? weights.builtHome : weights.twin);
    }
  }
}

/** A card that is wanted makes its own base wanted, and the card that covers it on a foundation. */
function measureDistances(): void {
  for (let card = 0; card < BUG; card++) {
    const far = distance[KIND[card]];
    if (far === USELESS) continue;
    if (board[card] === TALON) want(BASE_KIND[card], far + 1);
    else if (board[card] === HOME && !isSpent(card)) {
      want(BASE_KIND[card], far + 2);
      if (card + 4 < JCL && board[card + 4] === HOME) want(KIND[card + 4], far + 4);
    }
  }
}

function costOfBringing(card: number): number {
  if (card >= BUG) return weights.special;
  const far = distance[KIND[card]];
  const isDueSooner = card < JCL && board[FOUNDED + suitOf(card)] > board[FOUNDED + (suitOf(card) ^ 1)];
  return (isDueSooner ? weights.sooner : 0) + (far >= IDLE ? weights.idle : weights.bring + weights.far * far);
}

function addThirdCardSteps(): void {
  const { talon } = context;
  const waste = board[WASTE];
  const size = board[TALON_SIZE];
  const offset = waste % 3;
  let found = 0;
  for (let index = 0, place = 0, third = 0; place < size; index++) {
    const card = talon[index];
    if (board[card] !== TALON) continue;
    place++;
    third = third === 2 ? 0 : third + 1;
    if (third !== 0 && place !== size && (place < waste || third !== offset)) continue;
    want(BASE_KIND[card], IDLE);
    if (mayFit(card) || isDue(card)) reachable[found++] = card | ((place - 1) << 8);
  }
  measureDistances();
  for (let index = 0; index < found; index++) {
    const card = reachable[index] & 255;
    const before = reachable[index] >> 8;
    const upset = (before % 3 === 2 ? weights.aligned : 0) + weights.regroup * (size - before - 1);
    if (isDue(card)) add(stepOf(card, AT_TALON, AT_HOME, before), upset + weights.talonHome + haste(card));
    if (mayFit(card)) addBuilds(card, AT_TALON, before, upset + costOfBringing(card));
  }
}

function addAnyCardSteps(): void {
  measureDistances();
  for (let card = 0; card < DECK_SIZE; card++)
    if (board[card] === TALON && mayFit(card) && (card >= BUG || distance[KIND[card]] !== USELESS))
      addBuilds(card, AT_TALON, 0, costOfBringing(card));
}

/** Lists the steps worth trying from the board, and returns their number. docs/solohex-solver.md argues each omission. */
export function listSteps(by: Weights): number {
  const pending = board[PENDING];
  weights = by;
  count = 0;
  distance.fill(USELESS);
  for (let column = 0; column < COLUMNS; column++) {
    const top = board[TOPS + column];
    if (top === GROUND && pending === NO_CARD) open[GROUND] ||= 1 << column;
    else if (pending === NO_CARD || pending === top) open[KIND[top]] |= 1 << column;
  }
  for (let suit = 0; suit < 5; suit++) {
    let rank = board[FOUNDED + suit];
    while (context.drawsOne && rank < lengthOf(suit) && board[cardOf(suit, rank)] === TALON) rank++;
    due[suit] = rank;
  }
  for (let column = 0; column < COLUMNS; column++) addColumnSteps(column, pending);
  if (context.drawsOne) addAnyCardSteps();
  else addThirdCardSteps();
  for (let suit = 0; suit < 4; suit++) {
    const card = cardOf(suit, board[FOUNDED + suit] - 1);
    if (card >= 0 && mayFit(card) && distance[KIND[card]] !== USELESS && !isSpent(card))
      addBuilds(card, AT_HOME, 0, weights.back + costOfBringing(card));
  }
  for (let column = 0; column < COLUMNS; column++) open[KIND[board[TOPS + column]]] = 0;
  open[GROUND] = 0;
  return count;
}
