// A null-window search. Every function asks whether North–South take `need` of the tricks left, and returns a proof.
import * as frames from './board';
import * as following from './follow-order';
import * as order from './order';
import * as proofs from './proof';
import * as sure from './sure-tricks';
import * as threatened from './threats';
import * as table from './transpositions';

const { beats, board, bottomPlace, FRAME, held, nextFrame, PLAYED, runTops, spread, topPlace, TRUMP, without } = frames;
const { followOrder, followOrders, PLACES, SEQUENCE } = following;
const { listLeads, listReplies, moves, takeHeaviest, withoutLightest } = order;
const { deeper, depthIn, markOf, NO_PROOF, restored, shallower, UNMARKED, withDepth } = proofs;
const { sureTricks } = sure;
const { asTakers, asThreats, notes, outranking, putBack, TAKERS, THREATS, withEquals } = threatened;
const { slotOf, goodLead, recall, remember } = table;

export const OUT_OF_NODES = new Error('The search ran out of nodes.');

/** A node is a card tried. */
export const effort = { nodes: 0, limit: 0 };

/** The corners that a search may cut. */
export const corners = {
  /** By how much a lead, a card that follows suit, and a ruff or discard may weigh less than the best and be tried. */
  lead: 0,
  follow: 0,
  discard: 0,
  /** The greatest depths that a proof keeps. */
  depths: 0,
};

const GOOD_LEAD_BONUS = 16 << 6;

/** Where the latest search of a list found success: the card, or -1. */
let success = -1;

export function searchLead(frame: number, leader: number, need: number): number {
  let proof: number;
  const slot = slotOf(frame, leader, need);
  if ((proof = recall(slot, frame)) !== NO_PROOF) return proof;
  spread(frame);
  notes[THREATS] = 0;
  if ((proof = sureTricks(frame, leader, need)) !== NO_PROOF) return proof;
  const before = effort.nodes;
  if (before > effort.limit) throw OUT_OF_NODES;

  const start = frame * 2;
  const end = withoutLightest(start, listLeads(frame, leader, start), corners.lead);
  const lead = goodLead(slot);
  // A suit's number is added to its weight: when suits that are about as good come in one order, lines meet again.
  for (let at = start; at < end; at++)
    moves[at] += (((moves[at] >> 4) & 3) << 6) + ((moves[at] & 63) === lead ? GOOD_LEAD_BONUS : 0);
  proof = shallower(searchList(frame, leader, 0, 0, 0, 0, need, end) & UNMARKED, corners.depths);
  notes[THREATS] = withEquals(notes[THREATS], frame, proof);
  remember(frame, leader, need, proof, success, effort.nodes - before);
  return proof;
}

/** Whether the last card that mattered is in the run of equals that `card` heads, though its rank won no trick. */
function endsInIdleRun(holding: number, seat: number, card: number, proof: number): boolean {
  const covered = depthIn(proof, card >> 4) - (card & 15);
  return covered > 0 && ((~(holding >> (card & 15)) & ((1 << covered) - 1)) | (proof & markOf(seat))) === 0;
}

/** A card stood for its run of equals. If its rank won a trick, a failure holds only where the run is not broken up. */
const wholeRun = (holding: number, suit: number, failure: number): number =>
  failure + withDepth(suit, Math.max(0, topPlace(~(holding >> (depthIn(failure, suit) - 1))) - 1));

/** The lowest of a run would have succeeded as well, and would not have mattered. */
const succeeded = (holding: number, seat: number, card: number, proof: number): number =>
  endsInIdleRun(holding, seat, card, proof) ? proof - withDepth(card >> 4, 1) : proof;

/** The place from which down the seat's cards fail as this one did; 16 if that says nothing of the others. */
function alikeFrom(holding: number, seat: number, card: number, failure: number): number {
  const depth = depthIn(failure, card >> 4);
  return (card & 15) >= depth ? depth : endsInIdleRun(holding, seat, card, failure) ? depth - 1 : 16;
}

/** Tries the listed cards, the heaviest first, until one succeeds for the seat's side. */
function searchList(
  frame: number,
  seat: number,
  turn: number,
  led: number,
  winning: number,
  winner: number,
  need: number,
  end: number,
): number {
  const trump = board[TRUMP];
  let failure = seat & 1;
  // In each suit, the place from which down all cards are known to fail alike.
  let smallFrom = 0x10101010;
  let wonIn = 0;
  let outranked = 0;
  let threats = 0;
  let takers = 0;
  for (let at = frame * 2 + turn * 16; at < end; at++) {
    const card = takeHeaviest(at, end) & 63;
    const suit = card >> 4;
    const small = (smallFrom >> (suit * 8)) & 31;
    if ((card & 15) >= small || (outranked & asThreats(suit, 1 << (card & 15))) !== 0) continue;

    board[frame | PLAYED | seat] = card;
    const takes = turn === 0 || beats(card, winning, trump);
    const proof = searchOn(
      frame,
      seat,
      turn,
      turn === 0 ? suit : led,
      takes ? card : winning,
      takes ? seat : winner,
      need,
    );
    const holding = held(frame, seat, suit);
    if (((proof ^ seat) & 1) !== 0) {
      success = card;
      return succeeded(holding, seat, card, proof);
    }
    failure = deeper(failure, proof);
    const hasWon = (proof & markOf(seat)) !== 0;
    if (hasWon) wonIn |= 1 << suit;
    outranked |= asThreats(suit, outranking(card, holding, turn === 0 ? suit : led, hasWon));
    threats |= notes[THREATS];
    takers |= notes[TAKERS];
    smallFrom -= Math.max(0, small - alikeFrom(holding, seat, card, proof)) << (suit * 8);
  }
  for (; wonIn !== 0; wonIn &= wonIn - 1) {
    const suit = topPlace(wonIn);
    if (((smallFrom >> (suit * 8)) & 31) === 16) failure = wholeRun(held(frame, seat, suit), suit, failure);
  }
  success = -1;
  notes[THREATS] = threats;
  notes[TAKERS] = takers;
  return failure;
}

/** Searches on from a seat's card, the trick's first, second, third or fourth. `winner` is winning with `winning`. */
export function searchOn(
  frame: number,
  seat: number,
  turn: number,
  led: number,
  winning: number,
  winner: number,
  need: number,
): number {
  effort.nodes++;
  return turn === 3
    ? finishTrick(frame, winning, winner, need)
    : searchReply(frame, (seat + 1) & 3, turn + 1, led, winning, winner, need);
}

function searchReply(
  frame: number,
  seat: number,
  turn: number,
  led: number,
  winning: number,
  winner: number,
  need: number,
): number {
  const holding = held(frame, seat, led);
  if (holding === 0) {
    const start = frame * 2 + turn * 16;
    const end = listReplies(frame, seat, turn, led, winning, winner, start);
    return searchList(frame, seat, turn, led, winning, winner, need, withoutLightest(start, end, corners.discard));
  }
  let untried = runTops(holding);
  let sequence = bottomPlace(untried);
  if (untried !== 1 << sequence) {
    const slot = followOrder(frame, seat, turn, led, winning, winner, corners.follow);
    sequence = followOrders[slot | SEQUENCE];
    untried = followOrders[slot | PLACES];
  }
  let failure = seat & 1;
  let smallFrom = 16;
  let threats = 0;
  let takers = 0;
  for (; untried !== 0; sequence >>= 4) {
    const place = sequence & 15;
    if (((untried >> place) & 1) === 0) continue;
    const card = (led << 4) | place;
    board[frame | PLAYED | seat] = card;
    const takes = card < winning && winning >> 4 === led;
    const proof = searchOn(frame, seat, turn, led, takes ? card : winning, takes ? seat : winner, need);
    if (((proof ^ seat) & 1) !== 0) return succeeded(holding, seat, card, proof);
    failure = deeper(failure, proof);
    smallFrom = Math.min(smallFrom, alikeFrom(holding, seat, card, proof));
    untried &= ((1 << smallFrom) - 1) & ~(1 << place);
    if (untried !== 0) untried &= ~outranking(card, untried, led, (proof & markOf(seat)) !== 0);
    threats |= notes[THREATS];
    takers |= notes[TAKERS];
  }
  notes[THREATS] = threats;
  notes[TAKERS] = takers;
  return smallFrom === 16 && failure & markOf(seat) ? wholeRun(holding, led, failure) : failure;
}

function finishTrick(frame: number, winning: number, winner: number, needed: number): number {
  const need = needed - (~winner & 1);
  const a = board[frame | PLAYED];
  const second = board[frame | PLAYED | 1];
  const third = board[frame | PLAYED | 2];
  const fourth = board[frame | PLAYED | 3];
  const next = frame - FRAME;
  let proof = need <= 0 ? 1 : 0;
  let threats = 0;
  if (need > 0 && need * FRAME <= next) {
    const b = without(second, a);
    const c = without(without(third, a), b);
    const d = without(without(without(fourth, a), b), c);
    nextFrame(frame, a, b, c, d);
    proof = restored(restored(restored(restored(searchLead(next, winner, need), d), c), b), a);
    threats = notes[THREATS];
    if (threats !== 0) threats = putBack(putBack(putBack(putBack(threats, d), c), b), a);
  }
  const rivals =
    sameSuit(a, winning) + sameSuit(second, winning) + sameSuit(third, winning) + sameSuit(fourth, winning);
  const isDefeated = ((proof ^ winner) & 1) === 0;
  notes[THREATS] = rivals > 1 && isDefeated ? threats | asThreats(winning >> 4, 1 << (winning & 15)) : threats;
  notes[TAKERS] = asTakers(winning >> 4, 1 << (winning & 15));
  return rivals > 1 ? deeper(proof, withDepth(winning >> 4, (winning & 15) + 1) | markOf(winner)) : proof;
}

const sameSuit = (card: number, other: number): number => ((card ^ other) - 16) >>> 31;
