// A null-window search. Every function asks whether North–South take `need` of the tricks left, and returns a proof.
import { beats, board, FRAME, NO_TRUMP, PLAYED, removeCard, topPlace, TRUMP } from './board';
import { listLeads, listReplies, moves } from './order';
import { deeper, depthIn, NO_PROOF, withDepth } from './proof';
import { quickTricks, trumpTricks } from './sure-tricks';
import { goodLead, recall, remember, slotFor } from './table';

export const OUT_OF_NODES = new Error('The search ran out of nodes.');

/** A node is a card tried. */
export const effort = { nodes: 0, limit: 0 };

const GOOD_LEAD_BONUS = 8 << 6;

/** Where the latest search of a list found success: the card, or -1. */
let success = -1;

export function searchLead(frame: number, leader: number, need: number): number {
  const tricks = frame / FRAME;
  const side = leader & 1;
  const ourNeed = side === 0 ? need : tricks + 1 - need;
  let proof: number;
  if (board[frame + TRUMP] !== NO_TRUMP) {
    if ((proof = trumpTricks(frame, 0, need)) !== NO_PROOF) return proof | 1;
    if ((proof = trumpTricks(frame, 1, tricks + 1 - need)) !== NO_PROOF) return proof;
  }
  if ((proof = quickTricks(frame, tricks, leader, ourNeed)) !== NO_PROOF) return proof | (side ^ 1);
  const slot = slotFor(frame, leader);
  if ((proof = recall(slot, frame, need)) !== NO_PROOF) return proof;
  if (effort.nodes > effort.limit) throw OUT_OF_NODES;

  const start = frame * 2;
  const end = listLeads(frame, leader, start);
  const lead = goodLead(slot);
  for (let at = start; at < end; at++) if ((moves[at] & 63) === lead) moves[at] += GOOD_LEAD_BONUS;
  proof = searchList(frame, leader, 0, 0, 0, need, end);
  remember(frame, leader, need, proof, success);
  return proof;
}

/** Tries the listed cards, the heaviest first, until one succeeds for the seat's side. */
function searchList(
  frame: number,
  seat: number,
  turn: number,
  winning: number,
  winner: number,
  need: number,
  end: number,
): number {
  const start = frame * 2 + turn * 16;
  const trump = board[frame + TRUMP];
  let failure = seat & 1;
  // In each suit, the place from which down all cards are known to fail alike.
  let smallFrom = 0x10101010;
  let suits = 0;
  for (let at = start; at < end; at++) {
    let best = at;
    for (let other = at + 1; other < end; other++) if (moves[other] > moves[best]) best = other;
    const card = moves[best] & 63;
    moves[best] = moves[at];
    const suit = card >> 4;
    const small = (smallFrom >> (suit * 8)) & 31;
    if ((card & 15) >= small) continue;

    const takes = turn === 0 || beats(card, winning, trump);
    const proof = searchCard(frame, seat, turn, card, takes ? card : winning, takes ? seat : winner, need);
    if ((proof & 1) !== (seat & 1)) {
      success = card;
      return proof;
    }
    failure = deeper(failure, proof);
    suits |= 1 << suit;
    const depth = depthIn(proof, suit);
    if ((card & 15) >= depth) smallFrom -= (small - depth) << (suit * 8);
  }
  // One card stood for each run of equals, so a failure holds only where no run that matters is broken up.
  for (; suits !== 0; suits &= suits - 1) {
    const suit = topPlace(suits);
    const depth = depthIn(failure, suit);
    const run = depth === 0 ? 0 : topPlace(~(board[frame + seat * 4 + suit] >> (depth - 1)));
    if (run > 1) failure += withDepth(suit, run - 1);
  }
  success = -1;
  return failure;
}

/** Plays a card as the trick's first, second, third or fourth. `winning` and `winner` already take it into account. */
export function searchCard(
  frame: number,
  seat: number,
  turn: number,
  card: number,
  winning: number,
  winner: number,
  need: number,
): number {
  effort.nodes++;
  board[frame + PLAYED + turn] = card;
  if (turn === 3) return finishTrick(frame, winning, winner, need - ((winner & 1) ^ 1));
  const next = (seat + 1) & 3;
  const end = listReplies(frame, next, turn + 1, winning, winner, frame * 2 + (turn + 1) * 16);
  return searchList(frame, next, turn + 1, winning, winner, need, end);
}

/** The proof's depths, with a card put back among those left. */
const restored = (proof: number, card: number): number =>
  (card & 15) < depthIn(proof, card >> 4) ? proof + withDepth(card >> 4, 1) : proof;

function finishTrick(frame: number, winning: number, winner: number, need: number): number {
  const first = board[frame + PLAYED];
  const second = board[frame + PLAYED + 1];
  const third = board[frame + PLAYED + 2];
  const fourth = board[frame + PLAYED + 3];
  const next = frame - FRAME;
  let proof = need <= 0 ? 1 : 0;
  if (need > 0 && need * FRAME <= next) {
    // The lowest card goes first, so that the places of the others stay true.
    const highs = Math.max(Math.min(first, second), Math.min(third, fourth));
    const lows = Math.min(Math.max(first, second), Math.max(third, fourth));
    const a = Math.min(first, second, third, fourth);
    const b = Math.min(highs, lows);
    const c = Math.max(highs, lows);
    const d = Math.max(first, second, third, fourth);
    for (let word = 0; word <= TRUMP; word++) board[next + word] = board[frame + word];
    removeCard(next, d);
    removeCard(next, c);
    removeCard(next, b);
    removeCard(next, a);
    proof = restored(restored(restored(restored(searchLead(next, winner, need), a), b), c), d);
  }
  const suit = winning >> 4;
  const rivals = +(first >> 4 === suit) + +(second >> 4 === suit) + +(third >> 4 === suit) + +(fourth >> 4 === suit);
  return rivals > 1 ? deeper(proof, withDepth(suit, (winning & 15) + 1)) : proof;
}
