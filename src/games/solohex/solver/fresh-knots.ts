import { DECK_SIZE } from '../state';
import { board, isKnot, WASTE } from './board';
import { HOME, TALON } from './codes';
import { Knots } from './knots';

const SLOT_BITS = 15;
/** A bit for each card, and two for the size of the talon's pile. */
const KEY_WORDS = 3;
const key = new Int32Array(KEY_WORDS);

/** All that the easier game sees of a board: which cards are still knots or in the talon, and the talon's pile. */
function readKey(): void {
  key[0] = key[1] = 0;
  key[2] = Math.min(3, board[WASTE] || 3) << 16;
  for (let card = 0; card < DECK_SIZE; card++)
    if (board[card] === TALON || (board[card] !== HOME && isKnot(card))) key[card >> 5] |= 1 << (card & 31);
}

/**
 * The easier game, begun afresh from each board of one search. It then knows which cards have left the talon and need a
 * place, and which have come to its front. That rules out far more, at several times the cost.
 */
export class FreshKnots {
  private readonly knots = new Knots();
  /** By slot, the latest key and its answer. */
  private readonly keys = new Int32Array(KEY_WORDS << SLOT_BITS);
  private readonly answers = new Uint8Array(1 << SLOT_BITS);

  mayBeWon(): boolean {
    const { keys, answers, knots } = this;
    readKey();
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[word], 0x9e3779b1);
    const slot = hash >>> (32 - SLOT_BITS);
    const at = slot * KEY_WORDS;
    if (keys[at] !== key[0] || keys[at + 1] !== key[1] || keys[at + 2] !== key[2]) {
      keys.set(key, at);
      knots.startAgain();
      answers[slot] = Number(knots.mayBeWon());
    }
    return answers[slot] === 1;
  }
}
