// Notes that go with the latest proof, on the cards of the side that it defeats. A card is a threat if its rank wins a
// trick in some line of the proof. Any other could be lower without changing a trick, so a seat that fails while it
// keeps such a card fails as well if it plays that card and keeps a lower one.
import * as frames from './board';
import * as proofs from './proof';

const { board, highOwners, oddOwners, TRUMP } = frames;
const { depthIn } = proofs;

/** The threats among the top eight places of each suit, a byte to a suit. Any lower card counts as one. */
export const THREATS = 0;
/** The cards that win the trick in play in some line: the places of trumps, and above them those of the suit led. */
export const TAKERS = 1;
export const notes = new Int32Array(2);

export const asThreats = (suit: number, places: number): number => (places & 255) << (8 * suit);
export const asTakers = (suit: number, places: number): number => (suit === board[TRUMP] ? places : places << 16);

/** The threats, with a card put back among those left. */
export function putBack(threats: number, card: number): number {
  const lower = ((255 << (card & 15)) & 255) << ((card >> 4) << 3);
  return (threats & ~lower) | (((threats & lower) << 1) & lower);
}

/** One card is tried for each run of equals, so all the equals of a threat are threats. */
export function withEquals(threats: number, frame: number, proof: number): number {
  const odd = oddOwners(frame);
  const high = highOwners(frame);
  const equalToNext = ~((odd ^ (odd >> 1)) | (high ^ (high >> 1))) & 0x7f7f7f7f;
  let all = threats;
  for (let suit = 0; suit < 4; suit++) all |= ((8 - depthIn(proof, suit)) >>> 31) << (8 * suit + 7);
  for (let known = 0; known !== all;) {
    known = all;
    all |= ((all & equalToNext) << 1) | ((all >> 1) & equalToNext);
  }
  return all;
}

/** Of these places, the higher ones that fail as the card has just done: no threats, and under the same takers. */
export function outranking(card: number, places: number, led: number, hasWon: boolean): number {
  const suit = card >> 4;
  const higher = (1 << (card & 15)) - 1;
  const takers = (suit === board[TRUMP] ? notes[TAKERS] : suit === led ? notes[TAKERS] >> 16 : 0) & higher;
  const alike = places & higher & (-1 << (32 - Math.clz32(takers))) & ~(notes[THREATS] >> (8 * suit)) & 255;
  if (hasWon) {
    notes[THREATS] |= asThreats(suit, alike);
    notes[TAKERS] |= asTakers(suit, alike);
  }
  return alike;
}
