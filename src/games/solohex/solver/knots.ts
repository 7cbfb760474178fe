import { DECK_SIZE } from '../state';
import { board, COLUMNS, FACE_DOWN, context, isKnot, TALON_SIZE, TOPS, WASTE } from './board';
import { BASE_KIND, BUG, GROUND, JCL, KEY, KIND, NO_CARD, PUNCH, suitOf, TALON, VIPER, WORM } from './codes';

/** The columns, and with draw 3 the first cards of the talon. */
const PILES = COLUMNS + 1;
const WON = 1;
const LOST = 2;

const tallies = new Int8Array(5 * NO_CARD);
const tally = (index: number): Int8Array => tallies.subarray(index * NO_CARD, (index + 1) * NO_CARD);
/** By kind, in the position being tested: cards not pinned down, those of them that need a base, and bases. */
const free = tally(0);
const homeless = tally(1);
const riding = tally(2);
const anchors = tally(3);
/** By kind, the cards that would lie on it. */
const guests = tally(4);
/** By suit, its lowest card that is pinned down. */
const firstPinned = new Uint8Array(5);

/**
 * An easier game, whose loss proves that of the real one. Its position is only the number of knots left in each column,
 * and a column's top knot may go if the other columns have room for all that cannot go home. See docs/solohex-solver.md.
 */
export class Knots {
  /** By pile, from the top down, the cards that pin others down, and how many they are. */
  private readonly knots = Array.from({ length: PILES }, () => new Uint8Array(DECK_SIZE));
  private readonly depths = new Uint8Array(PILES);
  private readonly start = board.slice();
  /** By card: its pile, and how many of the pile's knots must go before it is free; PILES and 0 for a card in no pile. */
  private readonly pileOf = new Uint8Array(DECK_SIZE);
  private readonly freedAfter = new Uint8Array(DECK_SIZE);
  /** With loose stacks, knots on face-up cards. They ride along with a stack, and so pin nothing down. */
  private readonly rides = new Uint8Array(DECK_SIZE);
  /** By pile, how many of its knots are gone. */
  private readonly gone = new Uint8Array(PILES + 1);
  /** By position of the easier game: whether it is WON or LOST, if that has been worked out. */
  private known = new Uint8Array(0);

  constructor() {
    this.startAgain();
  }

  /** Starts from the board, and answers for any position that follows from it. */
  startAgain(): void {
    const { knots, depths, pileOf, freedAfter, rides } = this;
    this.start.set(board);
    pileOf.fill(PILES);
    for (const values of [depths, freedAfter, rides]) values.fill(0);
    for (let column = 0; column < COLUMNS; column++)
      for (let card = board[TOPS + column]; card !== GROUND; card = board[card] & ~FACE_DOWN) {
        const base = board[card] & ~FACE_DOWN;
        if (isKnot(card) && context.loose && base !== GROUND && board[base] < FACE_DOWN) rides[card] = 1;
        else if (isKnot(card)) knots[column][depths[column]++] = card;
        pileOf[card] = column;
        freedAfter[card] = depths[column];
      }
    depths[COLUMNS] = context.drawsOne ? 0 : Math.min(3, board[WASTE] || 3, board[TALON_SIZE]);
    for (let index = 0, level = depths[COLUMNS]; level > 0; index++) {
      const card = context.talon[index];
      if (board[card] !== TALON) continue;
      pileOf[card] = COLUMNS;
      freedAfter[card] = level;
      knots[COLUMNS][--level] = card;
    }
    const positions = depths.reduce((product, depth) => product * (depth + 1), 1);
    if (positions > this.known.length) this.known = new Uint8Array(positions);
    else this.known.fill(0, 0, positions);
  }

  /** False if the board cannot be won. */
  mayBeWon(): boolean {
    for (let pile = 0; pile < PILES; pile++) {
      let gone = 0;
      while (gone < this.depths[pile] && !this.isStillTied(this.knots[pile][gone])) gone++;
      this.gone[pile] = gone;
    }
    return this.canUntieAll();
  }

  private isStillTied(card: number): boolean {
    return ((board[card] ^ this.start[card]) & ~FACE_DOWN) === 0 && (board[card] === TALON || isKnot(card));
  }

  private canUntieAll(): boolean {
    const { gone, depths, known } = this;
    let key = 0;
    for (let pile = 0; pile < PILES; pile++) key = key * (depths[pile] + 1) + depths[pile] - gone[pile];
    if (key === 0) return true;
    if (known[key] !== 0) return known[key] === WON;
    let can = false;
    for (let pile = 0; pile < PILES && !can; pile++) {
      if (gone[pile] === depths[pile] || !this.canUntie(this.knots[pile][gone[pile]])) continue;
      gone[pile]++;
      can = this.canUntieAll();
      gone[pile]--;
    }
    known[key] = can ? WON : LOST;
    return can;
  }

  private takeStock(mover: number): void {
    const { gone, pileOf, freedAfter, rides, start } = this;
    tallies.fill(0);
    for (let suit = 0; suit < 5; suit++) firstPinned[suit] = NO_CARD;
    for (let card = 0; card < DECK_SIZE; card++) {
      const kind = KIND[card];
      const isPinned = freedAfter[card] > gone[pileOf[card]];
      if (card === mover || !isPinned) {
        const canGoHome = card < BUG && firstPinned[suitOf(card)] === NO_CARD;
        free[kind]++;
        if (rides[card] === 1) riding[kind]++;
        else if (!canGoHome && (start[card] !== TALON || pileOf[card] === COLUMNS)) homeless[kind]++;
      }
      if (isPinned && card < BUG) firstPinned[suitOf(card)] = card;
    }
    for (let column = 0; column < COLUMNS; column++) {
      const top = this.knots[column][gone[column]];
      if (gone[column] < this.depths[column] && top !== mover) anchors[KIND[top]]++;
    }
  }

  private canUntie(mover: number): boolean {
    context.nodes++;
    this.takeStock(mover);
    for (let kind = 0; kind <= VIPER; kind += kind < JCL || kind >= BUG ? 2 : 1) {
      const inColumns = guests[kind] - anchors[kind];
      if (inColumns > free[kind]) return false;
      const needBase = Math.max(homeless[kind], inColumns - riding[kind]);
      // A critter that has retired needs no column, though its set has used up a worm and a viper.
      const retired = kind === VIPER ? Math.min(free[BUG], free[WORM], free[VIPER]) : 0;
      guests[BASE_KIND[kind]] += Math.max(0, needBase - retired);
    }
    const isAlone = (card: number, partner: number): boolean => homeless[card] > free[partner] + anchors[partner];
    const columnsNeeded = guests[GROUND] + Number(isAlone(KEY, PUNCH) || isAlone(PUNCH, KEY));
    let spareColumns = 0;
    for (let other = 0; other < COLUMNS; other++) if (this.gone[other] === this.depths[other]) spareColumns++;
    return columnsNeeded <= spareColumns;
  }
}
