// Lists the cards worth trying, one from each run of equals, as `weight << 6 | card`. A weight is a sum of entries in
// small tables, each indexed by a few features of the card and its suit; test/tools/lan-weights.ts fits them.
import * as frames from './board';
import { WEIGHTS } from './weights';

const { board, bottomPlace, held, LENGTH, runTops, topPlace, TRUMP, trumpsOf } = frames;

/** The character that spells a weight of nothing. */
export const ZERO_CODE = 65;

const table = (name: keyof typeof WEIGHTS, size: number): Int16Array =>
  Int16Array.from({ length: size }, (_, index) => (WEIGHTS[name].codePointAt(index) ?? ZERO_CODE) - ZERO_CODE);

const leadTops = table('leadTops', 512);
const leadShortness = table('leadShortness', 500);
const leadLengths = table('leadLengths', 720);
const leadHeight = table('leadHeight', 1024);
const leadReplies = table('leadReplies', 100);
const followHeight = table('followHeight', 1024);
const followHolding = table('followHolding', 1536);
const ruffHeight = table('ruffHeight', 1024);
const discardLengths = table('discardLengths', 450);
const discardHolding = table('discardHolding', 512);

export const WEIGHT_TABLES = {
  ...{ leadTops, leadShortness, leadLengths, leadHeight, leadReplies },
  ...{ followHeight, followHolding, ruffHeight, discardLengths, discardHolding },
};

/** Sixteen entries for each card of each trick. */
export const moves = new Int32Array(17 * 64);

/** A margin that keeps every card. */
export const NO_MARGIN = 999;

/** Drops from a list the cards that weigh less than the heaviest by more than the margin, and returns its end. */
export function withoutLightest(start: number, end: number, margin: number): number {
  if (margin === NO_MARGIN) return end;
  let most = moves[start];
  for (let at = start + 1; at < end; at++) most = Math.max(most, moves[at]);
  let kept = start;
  for (let at = start; at < end; at++) if (moves[at] >> 6 >= (most >> 6) - margin) moves[kept++] = moves[at];
  return kept;
}

/** Takes the heaviest card out of a list, which then starts one entry later. */
export function takeHeaviest(start: number, end: number): number {
  let most = moves[start];
  for (let at = start + 1; at < end; at++) {
    const move = moves[at];
    const gain = (move - most) & ((most - move) >> 31);
    moves[at] = move - gain;
    most = (most + gain) | 0;
  }
  return most;
}

const bit = (flag: boolean): number => +flag;
/** 1 if the first is less, found without a branch. */
const under = (first: number, second: number): number => (first - second) >>> 31;
const atMost = (value: number, most: number): number => most + ((value - most) & ((value - most) >> 31));
/** 0 for a middle run, 1 for the highest, 2 for the lowest and 3 for the only one. */
const standing = (tops: number, place: number): number =>
  under(tops & ((1 << place) - 1), 1) + 2 * under(tops >> place, 2);
const shortness = (holding: number, trumps: number): number =>
  holding === 0 ? bit(trumps === 0) : atMost(LENGTH[holding], 3) + 1;

/** Lists from `moves[start]` on, and returns the end of the list. */
export function listLeads(frame: number, seat: number, start: number): number {
  const trump = board[TRUMP];
  const left = (seat + 1) & 3;
  const partner = seat ^ 2;
  const right = (seat + 3) & 3;
  const leftTrumps = trumpsOf(frame, left);
  const rightTrumps = trumpsOf(frame, right);
  const partnerTrumps = trumpsOf(frame, partner);
  const sideKind = (leftTrumps | rightTrumps) !== 0 ? 1 : (partnerTrumps | trumpsOf(frame, seat)) !== 0 ? 2 : 0;
  let end = start;
  for (let suit = 0; suit < 4; suit++) {
    const holding = held(frame, seat, suit);
    if (holding === 0) continue;
    const lefts = held(frame, left, suit);
    const rights = held(frame, right, suit);
    const partners = held(frame, partner, suit);
    const kind = suit === trump ? 3 : sideKind;
    const topThree = ((partners | rights) & 7) * 8 + ((lefts | rights) & 7);
    const short = shortness(lefts, leftTrumps) * 25 + shortness(rights, rightTrumps) * 5;
    const longest = atMost(Math.max(LENGTH[lefts], LENGTH[rights]), 5);
    const suitWeight =
      leadShortness[kind * 125 + short + shortness(partners, partnerTrumps)] +
      leadLengths[kind * 180 + atMost(LENGTH[holding] - 1, 4) * 36 + atMost(LENGTH[partners], 5) * 6 + longest] +
      leadReplies[kind * 25 + atMost(LENGTH[runTops(lefts)], 4) * 5 + atMost(LENGTH[runTops(rights)], 4)];
    const leftTop = topPlace(lefts);
    const rightTop = topPlace(rights);
    const partnerTop = topPlace(partners);
    const context = bit(kind === 1) * 4 + under(partnerTop, leftTop) * 2 + under(partnerTop, rightTop);
    const tops = runTops(holding);
    for (let rest = tops; rest !== 0;) {
      const place = bottomPlace(rest);
      rest ^= 1 << place;
      const rank = standing(tops, place);
      const height =
        under(place, leftTop) * 16 +
        under(place, rightTop) * 8 +
        under(place, partnerTop) * 4 +
        under(place, bottomPlace(partners)) * 2 +
        ((holding >> (place + 1)) & 1);
      const weight =
        suitWeight +
        leadTops[(bit(kind === 1) * 64 + topThree) * 4 + rank] +
        leadHeight[(context * 32 + height) * 4 + rank];
      moves[end++] = (weight << 6) | (suit << 4) | place;
    }
  }
  return end;
}

/** The strongest card that a hand can play to the trick, as a number that is lower for a stronger card. */
function bestReply(frame: number, seat: number, led: number, trump: number): number {
  if (held(frame, seat, led) !== 0) return topPlace(held(frame, seat, led)) + (led === trump ? 0 : 16);
  return trumpsOf(frame, seat) === 0 ? 32 : topPlace(held(frame, seat, trump));
}

/** The same for the second, third or fourth card of a trick, which `winner` is winning with `winning`. */
export function listReplies(
  frame: number,
  seat: number,
  turn: number,
  led: number,
  winning: number,
  winner: number,
  start: number,
): number {
  const trump = board[TRUMP];
  const follows = held(frame, seat, led) !== 0;
  const suit = follows ? led : trump;
  const holding = follows ? held(frame, seat, led) : trumpsOf(frame, seat);
  const tops = runTops(holding);

  const next = (seat + 1) & 3;
  const toBeat = (winning & 15) + (winning >> 4 === trump ? 0 : 16);
  const threat = turn === 3 ? 32 : bestReply(frame, next, led, trump);
  let context = 2 * turn + bit(winner === (seat ^ 2));
  if (turn === 1) {
    const help = bestReply(frame, seat ^ 2, led, trump);
    context = help > toBeat ? 0 : help > threat ? 1 : help < 16 && led !== trump ? 2 : 3;
  }
  const offset = suit === trump ? 0 : 16;
  const heights = follows ? followHeight : ruffHeight;
  const length = Math.max(0, atMost(LENGTH[holding] - 2, 2));
  let end = start;
  let below = 0;
  for (let rest = tops; rest !== 0;) {
    const place = bottomPlace(rest);
    rest ^= 1 << place;
    const rank = standing(tops, place);
    const wins = under(place + offset, toBeat);
    const holds =
      place + offset < threat ? 3 : threat < offset ? 0 : 1 + under(place, bottomPlace(held(frame, next, suit)));
    const height = wins * 4 + holds;
    let weight = heights[(((context * 2 + under(threat, toBeat)) * 8 + height) * 2 + bit(height !== below)) * 4 + rank];
    if (follows) {
      const situation = (context * 2 + wins) * 2 + bit(suit === trump);
      weight += followHolding[((situation * 3 + length) * 4 + atMost(place, 3)) * 4 + rank];
    }
    below = height;
    moves[end++] = (weight << 6) | (suit << 4) | place;
  }
  return follows ? end : listDiscards(frame, seat, end);
}

function listDiscards(frame: number, seat: number, start: number): number {
  const trump = board[TRUMP];
  const left = (seat + 1) & 3;
  const partner = seat ^ 2;
  const right = (seat + 3) & 3;
  const kind = trumpsOf(frame, seat) !== 0 ? 2 : bit((trumpsOf(frame, left) | trumpsOf(frame, right)) !== 0);
  let end = start;
  for (let suit = 0; suit < 4; suit++) {
    const holding = held(frame, seat, suit);
    if (holding === 0 || suit === trump) continue;
    const length = LENGTH[holding] - 1;
    const longest = atMost(Math.max(LENGTH[held(frame, left, suit)], LENGTH[held(frame, right, suit)]), 5);
    const partners = atMost(LENGTH[held(frame, partner, suit)], 4);
    const suitWeight = discardLengths[kind * 150 + atMost(length, 4) * 30 + partners * 6 + longest];
    const theirTop = topPlace(held(frame, left, suit) | held(frame, right, suit));
    const topOwner =
      (held(frame, left, suit) & 1) + (held(frame, partner, suit) & 1) * 2 + (held(frame, right, suit) & 1) * 3;
    const context = (topOwner * 4 + atMost(topPlace(holding), 3)) * 4 + atMost(length, 3);
    const tops = runTops(holding);
    for (let rest = tops; rest !== 0;) {
      const place = bottomPlace(rest);
      rest ^= 1 << place;
      const weight = suitWeight + discardHolding[(context * 2 + under(place, theirTop)) * 4 + standing(tops, place)];
      moves[end++] = (weight << 6) | (suit << 4) | place;
    }
  }
  return end;
}
