// A search returns a proof, in one small integer. Bit 0 says whether North–South take the tricks asked of them. Above
// it, six bits a suit, is the proof's depth: how many of the suit's top cards mattered. The proof holds wherever the
// hands have the same shapes and those cards the same owners. In mid-trick it also marks the seats whose card won the
// trick by its rank, in some line of play.

export const NO_PROOF = -1;

/** A proof's outcome and depths, without the marks. */
export const UNMARKED = (1 << 25) - 1;
export const markOf = (seat: number): number => 1 << (25 + seat);

const GUARDS = 0b100000_100000_100000_100000_0;
const MARKS = 0b1111 << 25;

export const depthIn = (proof: number, suit: number): number => (proof >> (6 * suit + 1)) & 31;
export const withDepth = (suit: number, depth: number): number => depth << (6 * suit + 1);

/** The greater depth in each suit, with the first proof's outcome and the marks of both. */
export function deeper(first: number, second: number): number {
  const firstIsDeeper = ((first | GUARDS) - (second & ~1)) & GUARDS;
  const keep = (firstIsDeeper - (firstIsDeeper >> 5)) | 1;
  return (first & (keep | MARKS)) | (second & ~keep);
}

/** The lesser depth in each suit, with the proof's outcome. Neither has marks, and `depths` has no outcome. */
export const shallower = (proof: number, depths: number): number => proof + depths - deeper(depths, proof);

/** The proof's depths, with a card put back among those left. */
export function restored(proof: number, card: number): number {
  const shift = 6 * (card >> 4) + 1;
  return proof + ((((card & 15) - ((proof >> shift) & 31)) >>> 31) << shift);
}
