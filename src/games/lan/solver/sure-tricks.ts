import * as frames from './board';
import * as proofs from './proof';

const { board, LENGTH, NO_TRUMP, topPlace, TRUMP } = frames;
const { deeper, NO_PROOF, withDepth } = proofs;

/** The depths at which a side's longer trump holding is seen to win `need` tricks however the play goes. */
export function trumpTricks(frame: number, side: number, need: number): number {
  const trump = board[frame + TRUMP];
  const first = board[frame + side * 4 + trump];
  const second = board[frame + side * 4 + 8 + trump];
  const theirs = board[frame + (side ^ 1) * 4 + trump] | board[frame + (side ^ 1) * 4 + 8 + trump];
  const depth = Math.min(trumpDepth(first, theirs, need), trumpDepth(second, theirs, need));
  return depth > 16 ? NO_PROOF : withDepth(trump, depth);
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
export function quickTricks(frame: number, tricks: number, leader: number, wanted: number): number {
  let need = wanted;
  const trump = board[frame + TRUMP];
  const left = frame + ((leader + 1) & 3) * 4;
  const right = frame + ((leader + 3) & 3) * 4;
  let leftTrumps = trump === NO_TRUMP ? 0 : LENGTH[board[left + trump]];
  let rightTrumps = trump === NO_TRUMP ? 0 : LENGTH[board[right + trump]];
  let proof = 0;
  let entryDepth = 0;
  let sideTricks = 0;
  // A hand that runs out of side cards would have to ruff, and so take the lead.
  let room = tricks;

  for (let seat = leader; ; seat ^= 2) {
    const own = frame + seat * 4;
    const other = frame + (seat ^ 2) * 4;
    if (trump !== NO_TRUMP) {
      const otherTrumps = LENGTH[board[other + trump]];
      const rivals = Math.max(leftTrumps, rightTrumps, otherTrumps);
      const run = topPlace(~board[own + trump]);
      const drawn = Math.min(need, run >= rivals ? LENGTH[board[own + trump]] : run);
      if (drawn > 0) proof += withDepth(trump, Math.min(drawn, rivals));
      if ((need -= drawn) === 0) return deeper(proof, entryDepth);
      leftTrumps -= drawn;
      rightTrumps -= drawn;
      if (otherTrumps > drawn) room = Math.min(room, tricks - otherTrumps);
    }

    let entry = -1;
    for (let suit = 0; suit < 4; suit++) {
      const holding = board[own + suit];
      if (suit === trump || holding === 0 || ((holding | board[other + suit]) & 1) === 0) continue;
      const leftLength = LENGTH[board[left + suit]];
      const rightLength = LENGTH[board[right + suit]];
      const safe = Math.min(leftTrumps > 0 ? leftLength : 16, rightTrumps > 0 ? rightLength : 16, room - sideTricks);
      if (safe <= 0) continue;
      if ((holding & 1) === 0) {
        entry = suit;
        continue;
      }
      const rivals = Math.max(leftLength, rightLength, LENGTH[board[other + suit]]);
      const run = topPlace(~holding);
      const cashed = Math.min(need, safe, run >= rivals ? LENGTH[holding] : run);
      proof += withDepth(suit, Math.min(cashed, rivals));
      if ((need -= cashed) === 0) return deeper(proof, entryDepth);
      sideTricks += cashed;
    }
    if (seat !== leader) break;
    if (trump !== NO_TRUMP && (board[other + trump] & 1) !== 0 && board[own + trump] !== 0) entry = trump;
    else if (entry < 0 || sideTricks >= room) break;
    entryDepth = withDepth(entry, 1);
  }
  if (trump === NO_TRUMP || sideTricks === 0) return NO_PROOF;
  const later = trumpTricks(frame, leader & 1, wanted - sideTricks);
  return later === NO_PROOF ? later : deeper(deeper(proof, entryDepth), later);
}
