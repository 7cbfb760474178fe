// The position at the start of each trick is a frame of `board`, so nothing is ever undone. Within a frame a card is
// known by its place among the cards left in its suit, 0 being the highest, and is written `suit << 4 | place`.
// The solver's files copy their imports into constants, which engines compile in; an import is looked up at each use.

export const NO_TRUMP = 4;
export const FRAME = 32;

// A frame starts with a word for each suit's owners: the places that seats 1 and 3 hold, and above them 2 and 3's.
export const SHAPE = 4; // By side: the length of each holding, in four bits.
const SIZES = 6; // The cards left in each suit, in six bits.
export const RUFFERS = 7; // A bit for each seat that holds a trump. This and the holdings wait for `spread`.
const HOLDINGS = 8; // By suit and seat. NO_TRUMP's are empty.
export const PLAYED = 28; // By seat: the cards of this trick.

/** The trump suit's word, which follows the frames. */
export const TRUMP = 17 * FRAME;

/** The frame with so many tricks to play starts at `tricks * FRAME`. */
export const board = new Int32Array(TRUMP + 1);

export const tricksIn = (frame: number): number => frame >> 5;

/** A seat's holding in a suit: a bit for each place held. */
export const held = (frame: number, seat: number, suit: number): number =>
  board[(frame + HOLDINGS + (suit << 2) + seat) | 0];

export const trumpsOf = (frame: number, seat: number): number => held(frame, seat, board[TRUMP]);
export const sizeOf = (frame: number, suit: number): number => (board[frame | SIZES] >> (6 * suit)) & 31;

const paired = (at: number): number => (board[at] & 0x00ff00ff) | ((board[at | 1] & 0x00ff00ff) << 8);
/** Of the top eight places, a byte to a suit: those that seats 1 and 3 hold, and those that seats 2 and 3 hold. */
export const oddOwners = (frame: number): number => (paired(frame) & 0xffff) | (paired(frame | 2) << 16);
export const highOwners = (frame: number): number => (paired(frame) >>> 16) | (paired(frame | 2) & ~0xffff);

/** The number of cards in a holding. */
export const LENGTH = new Uint8Array(1 << 16);
for (let holding = 1; holding < LENGTH.length; holding++) LENGTH[holding] = LENGTH[holding >> 1] + (holding & 1);

/** The place of the highest card; 16 for a void. */
export const topPlace = (holding: number): number => 31 - Math.clz32((holding | 0x10000) & -(holding | 0x10000));
/** The place of the lowest card; -1 for a void. */
export const bottomPlace = (holding: number): number => 31 - Math.clz32(holding);
/** The highest card of each run of equals. */
export const runTops = (holding: number): number => holding & ~(holding << 1);

export const beats = (card: number, winning: number, trump: number): boolean =>
  (card ^ winning) < 16 ? card < winning : card >> 4 === trump;

/** Works out a frame's holdings from its owners. A position that is recalled never needs them. */
export function spread(frame: number): void {
  for (let suit = 0, sizes = board[frame | SIZES]; suit < 4; suit++, sizes >>= 6) {
    const odd = board[frame | suit] & 0xffff;
    const high = board[frame | suit] >>> 16;
    const at = (frame + HOLDINGS + (suit << 2)) | 0;
    board[at] = ((1 << sizes) - 1) & ~(odd | high);
    board[at | 1] = odd & ~high;
    board[at | 2] = high & ~odd;
    board[at | 3] = odd & high;
  }
  const at = (frame + HOLDINGS + (board[TRUMP] << 2)) | 0;
  board[frame | RUFFERS] =
    any(board[at]) | (any(board[at | 1]) << 1) | (any(board[at | 2]) << 2) | (any(board[at | 3]) << 3);
}

/** 1 unless the holding is void. */
const any = (holding: number): number => (0 - holding) >>> 31;

/** Fills a frame from each card's holder: `holders[suit * 16 + rank]`, the Zip's rank being 0, or -1 if it is gone. */
export function setFrame(frame: number, holders: ArrayLike<number>, trump: number): void {
  board.fill(0, frame, frame + FRAME);
  board[TRUMP] = trump;
  for (let suit = 0; suit < 4; suit++) {
    for (let rank = 0, place = 0; rank < 16; rank++) {
      const seat = holders[suit * 16 + rank];
      if (seat < 0) continue;
      board[frame + suit] |= ((seat & 1) | ((seat & 2) << 15)) << place++;
      board[frame + SHAPE + (seat & 1)] += 1 << ((seat & 2) * 8 + suit * 4);
      board[frame + SIZES] += 1 << (6 * suit);
    }
  }
  spread(frame);
}

/** Takes a card out of a frame's owners; those below it move up a place. */
function removeCard(frame: number, card: number): void {
  const at = frame | (card >> 4);
  const above = ((0x10001 << (card & 15)) - 0x10001) | 0;
  const owners = board[at];
  board[at] = (owners & above) | ((owners >> 1) & ~above & 0x7fff7fff);
}

const inShape = (card: number): number => 1 << ((card >> 2) & 12);
const inSizes = (card: number): number => 1 << (6 * (card >> 4));

/** Starts the frame that follows a trick, given its cards by seat, each placed as if those before it were gone. */
export function nextFrame(frame: number, a: number, b: number, c: number, d: number): void {
  const next = (frame - FRAME) | 0;
  board[next] = board[frame];
  board[next | 1] = board[frame | 1];
  board[next | 2] = board[frame | 2];
  board[next | 3] = board[frame | 3];
  board[next | SHAPE] = board[frame | SHAPE] - inShape(a) - (inShape(c) << 16);
  board[next | SHAPE | 1] = board[frame | SHAPE | 1] - inShape(b) - (inShape(d) << 16);
  board[next | SIZES] = board[frame | SIZES] - inSizes(a) - inSizes(b) - inSizes(c) - inSizes(d);
  removeCard(next, a);
  removeCard(next, b);
  removeCard(next, c);
  removeCard(next, d);
}

/** Where a card stands once another is gone. */
export const without = (card: number, gone: number): number => card - ((((card ^ gone) - 16) & (gone - card)) >>> 31);
