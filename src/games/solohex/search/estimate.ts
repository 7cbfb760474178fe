import { board, COLUMNS, FACE_DOWN, HIDDEN, TALON_SIZE, TOPS } from './board';
import { BASE_KIND, BUG, GROUND, KIND, suitOf } from './codes';
import { W } from './weights';

const visits = new Int32Array(4096);
const highest = new Int8Array(5);

export function forgetVisits(): void {
  visits.fill(0);
}

/** How far the board looks from a win. */
export function estimate(): number {
  let cost = W.hidden * board[HIDDEN] + W.talon * board[TALON_SIZE];
  let knots = 0;
  for (let column = 0; column < COLUMNS; column++) {
    if (board[TOPS + column] !== GROUND) cost += W.empty;
    for (let suit = 0; suit < 5; suit++) highest[suit] = -1;
    for (let card = board[TOPS + column]; card !== GROUND;) {
      const base = board[card] & ~FACE_DOWN;
      cost += W.column;
      if (card < BUG) {
        const suit = suitOf(card);
        if (highest[suit] > card) cost += W.block;
        else highest[suit] = card;
      }
      if (base === GROUND ? BASE_KIND[card] !== GROUND : KIND[base] !== BASE_KIND[card] || board[base] >= FACE_DOWN) {
        cost += W.knot;
        knots += Math.imul(card + 1, card * 40503 + 977) >> 3;
      }
      card = base;
    }
  }
  return cost + Math.floor((W.age * Math.sqrt(visits[knots & 4095]++)) / 4);
}
