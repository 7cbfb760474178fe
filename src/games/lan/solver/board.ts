// The position at the start of each trick is a frame of `board`, so nothing is ever undone. Within a frame a card is
// known by its place among the cards left in its suit, 0 being the highest, and is written `suit << 4 | place`.
// The solver's files copy their imports into constants, which engines compile in; an import is looked up at each use.

export const NO_TRUMP = 4;
export const FRAME = 32;

/** A frame starts with the holdings: at `seat * 4 + suit`, a bit for each place held. Then come these. */
export const OWNERS = 16; // By suit: the places held by an odd seat, and 16 bits up those held by seat 2 or 3.
export const SHAPE = 20; // Two words: the length of each holding, in four bits.
export const TRUMP = 22;
export const PLAYED = 24; // The cards of this trick, from the leader's.
const PLACES = 28; // By suit: the places that are left.

/** The frame with so many tricks to play starts at `tricks * FRAME`. */
export const board = new Int32Array(17 * FRAME);

/** The number of cards in a holding. */
export const LENGTH = new Uint8Array(1 << 16);
for (let holding = 1; holding < LENGTH.length; holding++) LENGTH[holding] = LENGTH[holding >> 1] + (holding & 1);

/** The place of the highest card; 16 for a void. */
export const topPlace = (holding: number): number => 31 - Math.clz32((holding | 0x10000) & -(holding | 0x10000));
/** The place of the lowest card; -1 for a void. */
export const bottomPlace = (holding: number): number => 31 - Math.clz32(holding);

export const beats = (card: number, winning: number, trump: number): boolean =>
  (card ^ winning) < 16 ? card < winning : card >> 4 === trump;

/** Fills a frame from each card's holder: `holders[suit * 16 + rank]`, the Zip's rank being 0, or -1 if it is gone. */
export function setFrame(frame: number, holders: ArrayLike<number>, trump: number): void {
  board.fill(0, frame, frame + FRAME);
  board[frame + TRUMP] = trump;
  for (let suit = 0; suit < 4; suit++) {
    for (let rank = 0, place = 0; rank < 16; rank++) {
      const seat = holders[suit * 16 + rank];
      if (seat < 0) continue;
      board[frame + seat * 4 + suit] |= 1 << place;
      board[frame + PLACES + suit] |= 1 << place;
      board[frame + OWNERS + suit] |= ((seat & 1) | ((seat & 2) << 15)) << place++;
      board[frame + SHAPE + (seat >> 1)] += 1 << ((seat & 1) * 16 + suit * 4);
    }
  }
}

/** Takes a card out of a frame, all but its holding; those below it move up a place. */
function removeCard(frame: number, card: number): void {
  const suit = card >> 4;
  const owners = board[frame + OWNERS + suit];
  const owner = owners >> (card & 15);
  const above = Math.imul((1 << (card & 15)) - 1, 0x10001);
  board[frame + OWNERS + suit] = (owners & above) | ((owners >> 1) & ~above & 0x7fff7fff);
  board[frame + PLACES + suit] >>= 1;
  board[frame + SHAPE + ((owner >> 16) & 1)] -= 1 << ((owner & 1) * 16 + suit * 4);
}

/** Fills the frame that follows a trick. Its cards come in rising order, and go last first so that places stay true. */
export function nextFrame(frame: number, a: number, b: number, c: number, d: number): void {
  const next = frame - FRAME;
  for (let suit = 0; suit < 4; suit++) {
    board[next + OWNERS + suit] = board[frame + OWNERS + suit];
    board[next + PLACES + suit] = board[frame + PLACES + suit];
  }
  board[next + SHAPE] = board[frame + SHAPE];
  board[next + SHAPE + 1] = board[frame + SHAPE + 1];
  board[next + TRUMP] = board[frame + TRUMP];
  removeCard(next, d);
  removeCard(next, c);
  removeCard(next, b);
  removeCard(next, a);
  for (let suit = 0; suit < 4; suit++) {
    const odd = board[next + OWNERS + suit] & 0xffff;
    const high = board[next + OWNERS + suit] >>> 16;
    board[next + suit] = board[next + PLACES + suit] & ~(odd | high);
    board[next + 4 + suit] = odd & ~high;
    board[next + 8 + suit] = high & ~odd;
    board[next + 12 + suit] = odd & high;
  }
}
