import * as frames from './board';
import * as proofs from './proof';

const { board, held, LENGTH, NO_TRUMP, RUFFERS, topPlace, tricksIn, TRUMP } = frames;
const { deeper, NO_PROOF, withDepth } = proofs;

/** The depths at which one hand of a side is seen to win `need` tricks in trumps, however the play goes. */
function trumpTricks(frame: number, side: number, need: number): number {
  const trump = board[TRUMP];
  const first = held(frame, side, trump);
  const second = held(frame, side + 2, trump);
  const theirs = held(frame, side ^ 1, trump) | held(frame, side ^ 3, trump);
  const depth = Math.min(trumpDepth(first, theirs, need), trumpDepth(second, theirs, need));
  return depth > 16 ? NO_PROOF : withDepth(trump, depth);
}

/** The same, or for the top trumps of both hands. They must be kept apart, so none can have served as an entry. */
function sideTrumpTricks(frame: number, side: number, need: number): number {
  const trump = board[TRUMP];
  const first = held(frame, side, trump);
  const second = held(frame, side + 2, trump);
  if (Math.max(LENGTH[first], LENGTH[second]) < need) return NO_PROOF;
  const alone = trumpTricks(frame, side, need);
  return alone === NO_PROOF && topPlace(~(first | second)) >= need ? withDepth(trump, need) : alone;
}

/** Each trump falls on a trick of its own, and each higher enemy trump can beat only one of them. 17 if too few win. */
function trumpDepth(ours: number, theirs: number, need: number): number {
  let spare = LENGTH[ours] - need;
  if (spare < 0) return 17;
  let threats = LENGTH[theirs];
  let higher = 0;
  for (let place = 0; ; place++) {
    if (threats <= spare || need === 0) return place;
    if ((theirs >> place) & 1) higher++;
    else if ((ours >> place) & 1) {
      if (higher === 0) need--;
      else if (spare-- === 0) return 17;
      else {
        higher--;
        threats--;
      }
    }
  }
}

/** The depths at which the leader is seen to cash so many tricks: in hand, then in partner's, then in slow trumps. */
function quickTricks(frame: number, tricks: number, leader: number, wanted: number): number {
  let need = wanted;
  const trump = board[TRUMP];
  const left = (leader + 1) & 3;
  const right = (leader + 3) & 3;
  let leftTrumps = trump === NO_TRUMP ? 0 : LENGTH[held(frame, left, trump)];
  let rightTrumps = trump === NO_TRUMP ? 0 : LENGTH[held(frame, right, trump)];
  let proof = 0;
  let entryDepth = 0;
  let sideTricks = 0;
  // A hand that runs out of side cards would have to ruff, and so take the lead.
  let room = tricks;

  for (let seat = leader; ; seat ^= 2) {
    const other = seat ^ 2;
    if (trump !== NO_TRUMP) {
      const otherTrumps = LENGTH[held(frame, other, trump)];
      const rivals = Math.max(leftTrumps, rightTrumps, otherTrumps);
      const run = topPlace(~held(frame, seat, trump));
      const drawn = Math.min(need, run >= rivals ? LENGTH[held(frame, seat, trump)] : run);
      if (drawn > 0) proof += withDepth(trump, Math.min(drawn, rivals));
      if ((need -= drawn) === 0) return deeper(proof, entryDepth);
      leftTrumps -= drawn;
      rightTrumps -= drawn;
      if (otherTrumps > drawn) room = Math.min(room, tricks - otherTrumps);
    }

    let entry = -1;
    for (let suit = 0; suit < 4; suit++) {
      const holding = held(frame, seat, suit);
      if (suit === trump || holding === 0 || ((holding | held(frame, other, suit)) & 1) === 0) continue;
      const leftLength = LENGTH[held(frame, left, suit)];
      const rightLength = LENGTH[held(frame, right, suit)];
      const safe = Math.min(leftTrumps > 0 ? leftLength : 16, rightTrumps > 0 ? rightLength : 16, room - sideTricks);
      if (safe <= 0) continue;
      if ((holding & 1) === 0) {
        entry = suit;
        continue;
      }
      const rivals = Math.max(leftLength, rightLength, LENGTH[held(frame, other, suit)]);
      const run = topPlace(~holding);
      const cashed = Math.min(need, safe, run >= rivals ? LENGTH[holding] : run);
      proof += withDepth(suit, Math.min(cashed, rivals));
      if ((need -= cashed) === 0) return deeper(proof, entryDepth);
      sideTricks += cashed;
    }
    if (seat !== leader) break;
    if (trump !== NO_TRUMP && (held(frame, other, trump) & 1) !== 0 && held(frame, seat, trump) !== 0) entry = trump;
    else if (entry < 0 || sideTricks >= room) break;
    entryDepth = withDepth(entry, 1);
  }
  if (trump === NO_TRUMP || sideTricks === 0) return NO_PROOF;
  const later = trumpTricks(frame, leader & 1, wanted - sideTricks);
  return later === NO_PROOF ? later : deeper(deeper(proof, entryDepth), later);
}

/** A proof of whether North–South take `need` tricks, if one can be seen without a search. */
export function sureTricks(frame: number, leader: number, need: number): number {
  const tricks = tricksIn(frame);
  const theirNeed = tricks + 1 - need;
  let proof: number;
  if (board[frame | RUFFERS] !== 0) {
    if ((proof = sideTrumpTricks(frame, 0, need)) !== NO_PROOF) return proof | 1;
    if ((proof = sideTrumpTricks(frame, 1, theirNeed)) !== NO_PROOF) return proof;
  }
  const side = leader & 1;
  proof = quickTricks(frame, tricks, leader, side === 0 ? need : theirNeed);
  return proof === NO_PROOF ? proof : proof | (side ^ 1);
}
