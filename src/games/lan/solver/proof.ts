// A search returns a proof, in one small integer. Bit 0 says whether North–South take the tricks asked of them. Above
// it, six bits a suit, is the proof's depth: how many of the suit's top cards mattered. The proof holds wherever the
// hands have the same shapes and those cards the same owners.

export const NO_PROOF = -1;

const GUARDS = 0b100000_100000_100000_100000_0;

export const depthIn = (proof: number, suit: number): number => (proof >> (6 * suit + 1)) & 31;
export const withDepth = (suit: number, depth: number): number => depth << (6 * suit + 1);

/** The greater depth in each suit, with the first proof's outcome. */
export function deeper(first: number, second: number): number {
  const firstIsDeeper = ((first | GUARDS) - (second & ~1)) & GUARDS;
  const keep = (firstIsDeeper - (firstIsDeeper >> 5)) | 1;
  return (first & keep) | (second & ~keep);
}

/** The lesser depth in each suit, with the proof's outcome. `depths` has no outcome. */
export const shallower = (proof: number, depths: number): number => proof + depths - deeper(depths, proof);
