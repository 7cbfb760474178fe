// The position at the start of each trick is a frame of `board`, so nothing is ever undone. Within a frame a card is
// known by its place among the cards left in its suit, 0 being the highest, and is written `suit << 4 | place`.

export const NO_TRUMP = 4;
export const FRAME = 32;

/** A frame starts with the holdings: at `seat * 4 + suit`, a bit for each place held. Then come these. */
export const OWNERS = 16; // By suit: the seat that holds each place, in two bits.
export const SHAPE = 20; // Two words: the length of each holding, in four bits.
export const TRUMP = 22;
export const PLAYED = 24; // The cards of this trick, from the leader's.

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
      board[frame + OWNERS + suit] |= seat << (2 * place++);
      board[frame + SHAPE + (seat >> 1)] += 1 << ((seat & 1) * 16 + suit * 4);
    }
  }
}

/** Takes a card out of a frame; those below it move up a place. */
export function removeCard(frame: number, card: number): void {
  const suit = card >> 4;
  const place = card & 15;
  const above = (1 << place) - 1;
  for (let at = frame + suit; at < frame + 16; at += 4) board[at] = (board[at] & above) | ((board[at] >> 1) & ~above);
  const owners = board[frame + OWNERS + suit];
  const seat = (owners >>> (2 * place)) & 3;
  const ownersAbove = ~(-1 << (2 * place));
  board[frame + OWNERS + suit] = (owners & ownersAbove) | ((owners >>> 2) & ~ownersAbove);
  board[frame + SHAPE + (seat >> 1)] -= 1 << ((seat & 1) * 16 + suit * 4);
}
