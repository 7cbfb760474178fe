// A pattern is a proof together with the owners of the cards that mattered to it. The patterns for one question form a
// tree. A leaf is a list, long because memory is slow to reach and quick to scan. A full one becomes a fork, which sorts
// its patterns by the owner of one card, so a position meets only those that give the card the same owner or none.
import * as frames from './board';
import * as proofs from './proof';
import * as threats from './threats';

const { board, highOwners, oddOwners } = frames;
const { depthIn, NO_PROOF, UNMARKED } = proofs;
const { notes, THREATS } = threats;

// A pattern's words. An owner is two bits, and a word has one of them for the top eight places of every suit.
const MASK = 0; // The places that matter.
const ODD = 1;
const HIGH = 2;
const ANSWER = 3; // The proof, and above it the pattern's worth: the logarithm of the nodes that it took.
const LOW = 4; // The owners of the lower cards that matter.
const NOTED = 5; // The proof's threats.
export const PATTERN = 6;

const WORTH_SHIFT = 25;
const MOST_LOW_CARDS = 16;
/** The bits of a proof that show a depth of eight or more. */
const DEEP = 0b011000_011000_011000_011000_0;

// A tree is 0 if empty. A leaf is its place in the pool, shifted, and its number of patterns, and has room up to a power
// of two. A fork is the complement of its place, shifted, and a card's bit. There lie its branches.
const PLACE_SHIFT = 6;
const DETAIL = (1 << PLACE_SHIFT) - 1;
const FULL_LEAF = 32;
/** The branch that follows the four owners', for patterns that leave the card out. */
const ANYONE = 4;

/** The pool's sizes, in words. Only a long search takes the second. */
const SMALL_POOL = 1 << 18;
const LARGE_POOL = 11 << 20;
/** More words than one pattern can take, with the fork that it may cause. */
const SPARE = 8 * FULL_LEAF * PATTERN;

let pool = new Int32Array(0);
let poolUsed = 0;
/** By the leading zeros of their room, the first of a chain of disused leaves. */
const disused = new Int32Array(33);
/** Forks are taken from the pool by the page, so that they lie close together. */
const FORK = ANYONE + 1;
const FORKS_PAGE = FULL_LEAF * FORK;
let nextFork = 0;
let forksEnd = 0;
const countsByWorth = new Int32Array(64);

/** The pattern that is on its way into a tree. */
export const draft = new Int32Array(PATTERN);

export function forgetPatterns(): void {
  poolUsed = PATTERN;
  nextFork = forksEnd = 0;
  disused.fill(0);
  countsByWorth.fill(0);
}

/** Whether another pattern fits, in a larger pool if need be. */
export function makeRoom(): boolean {
  if (poolUsed + SPARE < pool.length) return true;
  if (pool.length === LARGE_POOL) return false;
  const larger = new Int32Array(pool.length === 0 ? SMALL_POOL : LARGE_POOL);
  larger.set(pool);
  pool = larger;
  return true;
}

function newLeaf(room: number): number {
  const place = disused[Math.clz32(room)];
  if (place === 0) return (poolUsed += room * PATTERN) - room * PATTERN;
  disused[Math.clz32(room)] = pool[place];
  return place;
}

function disuse(place: number, room: number): void {
  pool[place] = disused[Math.clz32(room)];
  disused[Math.clz32(room)] = place;
}

function newFork(): number {
  if (nextFork === forksEnd) {
    nextFork = poolUsed;
    forksEnd = poolUsed += FORKS_PAGE;
    pool.fill(0, nextFork, forksEnd);
  }
  return (nextFork += FORK) - FORK;
}

const covered = (proof: number, suit: number): number => (((1 << depthIn(proof, suit)) - 1) & 255) << (8 * suit);
const lowCards = (proof: number, suit: number): number => Math.max(0, depthIn(proof, suit) - 8);
const ownerAt = (odd: number, high: number, bit: number): number => ((odd >> bit) & 1) | (((high >> bit) & 1) << 1);

function lowOwners(frame: number, proof: number): number {
  let owners = 0;
  for (let suit = 0; suit < 4; suit++) {
    const count = lowCards(proof, suit);
    owners = (owners << count) | ((board[frame | suit] >> 8) & ((0x10001 << count) - 0x10001));
  }
  return owners;
}

/** The branches that a look-up has still to visit. A path forks at most once on each bit. */
const waiting = new Int32Array(32);

/** A proof from the tree that holds for the position. */
export function findPattern(root: number, frame: number): number {
  const words = pool;
  const odd = oddOwners(frame);
  const high = highOwners(frame);
  for (let tree = root, count = 0; ; tree = waiting[--count]) {
    while (tree < 0) {
      const fork = ~tree >> PLACE_SHIFT;
      waiting[count++] = words[fork + ANYONE];
      tree = words[fork + ownerAt(odd, high, ~tree & DETAIL)];
    }
    const first = tree >> PLACE_SHIFT;
    for (let at = first + ((tree & DETAIL) - 1) * PATTERN; at >= first; at = (at - PATTERN) | 0) {
      if (((odd ^ words[(at + ODD) | 0]) | (high ^ words[(at + HIGH) | 0])) & words[at]) continue;
      const answer = words[at + ANSWER];
      if ((answer & DEEP) !== 0 && words[at + LOW] !== lowOwners(frame, answer)) continue;
      notes[THREATS] = words[at + NOTED];
      return answer & UNMARKED;
    }
    if (count === 0) return NO_PROOF;
  }
}

/** Drafts the pattern of a proof that took so many nodes. False if too many cards matter to it. */
export function draftPattern(frame: number, proof: number, nodes: number): boolean {
  if (proof & DEEP) {
    if (lowCards(proof, 0) + lowCards(proof, 1) + lowCards(proof, 2) + lowCards(proof, 3) > MOST_LOW_CARDS)
      return false;
    draft[LOW] = lowOwners(frame, proof);
  }
  const mask = covered(proof, 0) | covered(proof, 1) | covered(proof, 2) | covered(proof, 3);
  draft[MASK] = mask;
  draft[NOTED] = notes[THREATS];
  draft[ODD] = oddOwners(frame) & mask;
  draft[HIGH] = highOwners(frame) & mask;
  draft[ANSWER] = proof | ((32 - Math.clz32(nodes)) << WORTH_SHIFT);
  return true;
}

/** Where a fork on this bit sends the pattern at `at`. */
const branchOf = (words: Int32Array, at: number, bit: number): number =>
  (words[at + MASK] >> bit) & 1 ? ownerAt(words[at + ODD], words[at + HIGH], bit) : ANYONE;

/** A leaf with one more pattern. */
function extended(leaf: number, source: Int32Array, from: number): number {
  const words = pool;
  const count = leaf & DETAIL;
  let place = leaf >> PLACE_SHIFT;
  if (count === 0) place = newLeaf(2);
  else if (count > 1 && (count & (count - 1)) === 0) {
    const old = place;
    place = newLeaf(2 * count);
    for (let word = 0; word < count * PATTERN; word++) words[place + word] = words[old + word];
    disuse(old, count);
  }
  for (let word = 0; word < PATTERN; word++) words[place + count * PATTERN + word] = source[from + word];
  return (place << PLACE_SHIFT) | (count + 1);
}

const sizes = new Int32Array(FORK);

/** The bit that would leave a look-up the fewest of a full leaf's patterns to meet, or -1 if none tells them apart. */
function bestBit(first: number): number {
  const words = pool;
  const end = first + FULL_LEAF * PATTERN;
  let differing = 0;
  for (let at = first; at < end; at += PATTERN)
    for (let word = MASK; word <= HIGH; word++) differing |= words[at + word] ^ words[first + word];
  let best = -1;
  for (let least = FULL_LEAF + 1; differing !== 0;) {
    const bit = 31 - Math.clz32(differing);
    differing ^= 1 << bit;
    for (let branch = 0; branch < FORK; branch++) sizes[branch] = 0;
    for (let at = first; at < end; at += PATTERN) sizes[branchOf(words, at, bit)]++;
    const squares = sizes[0] * sizes[0] + sizes[1] * sizes[1] + sizes[2] * sizes[2] + sizes[3] * sizes[3];
    const met = sizes[ANYONE] + squares / (FULL_LEAF - sizes[ANYONE]);
    if (met < least) {
      least = met;
      best = bit;
    }
  }
  return best;
}

/** The fork that replaces a full leaf, or nothing if its patterns differ only in their low cards. */
function forked(leaf: number): number {
  const first = leaf >> PLACE_SHIFT;
  const bit = bestBit(first);
  const fork = bit < 0 ? 0 : newFork();
  for (let at = first; bit >= 0 && at < first + FULL_LEAF * PATTERN; at += PATTERN) {
    const branch = fork + branchOf(pool, at, bit);
    pool[branch] = extended(pool[branch], pool, at);
  }
  disuse(first, FULL_LEAF);
  return bit < 0 ? 0 : ~((fork << PLACE_SHIFT) | bit);
}

/** A tree with the draft added. */
export function withDraft(tree: number): number {
  if (tree < 0) {
    const branch = (~tree >> PLACE_SHIFT) + branchOf(draft, 0, ~tree & DETAIL);
    pool[branch] = withDraft(pool[branch]);
    return tree;
  }
  if ((tree & DETAIL) === FULL_LEAF) return withDraft(forked(tree));
  countsByWorth[draft[ANSWER] >> WORTH_SHIFT]++;
  return extended(tree, draft, 0);
}

/** The least worth that no more than so many patterns have. */
export function worthOfBest(most: number): number {
  let least = countsByWorth.length;
  for (let count = 0; least > 0 && (count += countsByWorth[least - 1]) <= most;) least--;
  return least;
}

/** Makes each of a tree's patterns of at least this worth the draft in turn. */
export function forEachWorth(tree: number, least: number, visit: () => void): void {
  if (tree < 0) {
    for (let branch = 0; branch < FORK; branch++) forEachWorth(pool[(~tree >> PLACE_SHIFT) + branch], least, visit);
    return;
  }
  for (let at = tree >> PLACE_SHIFT, left = tree & DETAIL; left > 0; at += PATTERN, left--) {
    if (pool[at + ANSWER] >> WORTH_SHIFT < least) continue;
    for (let word = 0; word < PATTERN; word++) draft[word] = pool[at + word];
    visit();
  }
}
