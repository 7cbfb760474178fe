// Remembers proofs. A slot of this hash table stands for a question: the leader, the tricks asked and the shapes of the
// four hands. It holds the tree of the patterns that answer it.
import * as frames from './board';
import * as patterns from './patterns';
import * as proofs from './proof';

const { board, SHAPE } = frames;
const { draft, draftPattern, findPattern, forEachWorth, forgetPatterns, makeRoom, PATTERN, withDraft, worthOfBest } =
  patterns;
const { NO_PROOF } = proofs;

// A slot's words: the two of the shape, and then these.
const QUESTION = 2; // Above the lead that last succeeded, plus one.
const TREE = 3; // 0 in an empty slot.
const SLOT = 4;

const LEAD_BITS = 7;
const LEAD = (1 << LEAD_BITS) - 1;
const MOST_SLOT_BITS = 18;
const MOST_SLOTS = 3 << (MOST_SLOT_BITS - 2);
/** How many patterns a full table keeps: those that took the most nodes. */
const MOST_KEPT = 140_000;
/** The words of a kept pattern, which follows those of its slot's question. */
const KEPT = TREE + PATTERN;

let slots = new Int32Array(0);
/** Where things wait while the table is rebuilt. */
let kept = new Int32Array(0);
let slotBits = 0;
let slotsUsed = 0;

function emptySlots(bits: number): void {
  slotBits = bits;
  slotsUsed = 0;
  if (slots.length < SLOT << bits) slots = new Int32Array(SLOT << bits);
  else slots.fill(0, 0, SLOT << bits);
}

/** Empties the table, and sizes it for endings of so many tricks. */
export function resetTranspositions(tricks: number): void {
  emptySlots(Math.min(Math.max(tricks, 4), 14));
  forgetPatterns();
}

function find(first: number, second: number, question: number): number {
  const words = slots;
  const mixed = (Math.imul(first, 0x9e3779b1) + Math.imul(second ^ (second >>> 15), 0x85ebca6b) + question) | 0;
  const start = (Math.imul(mixed, 0x2c1b3c6d) >>> (32 - slotBits)) << 2;
  for (let slot = start; ; slot = (slot + SLOT) & ((SLOT << slotBits) - 1)) {
    const differs =
      (words[slot] ^ first) | (words[slot | 1] ^ second) | ((words[slot | QUESTION] >> LEAD_BITS) ^ question);
    if (differs === 0 || words[slot | TREE] === 0) return slot;
  }
}

const questionOf = (frame: number, leader: number, need: number): number => ((frame | leader) << 5) | need;

/** The question's slot, which may be empty. It lasts until the next proof is remembered. */
export const slotOf = (frame: number, leader: number, need: number): number =>
  find(board[frame | SHAPE], board[frame | SHAPE | 1], questionOf(frame, leader, need));

/** The lead that last succeeded in a slot, or -1. */
export const goodLead = (slot: number): number => (slots[slot | QUESTION] & LEAD) - 1;

/** A remembered proof for the position. */
export function recall(slot: number, frame: number): number {
  const tree = slots[slot | TREE];
  return tree === 0 ? NO_PROOF : findPattern(tree, frame);
}

/** The slot of a question, which is taken if it was empty. The caller must give it a tree. */
function claim(first: number, second: number, question: number): number {
  const slot = find(first, second, question >> LEAD_BITS);
  if (slots[slot | TREE] === 0) {
    slots[slot] = first;
    slots[slot | 1] = second;
    slots[slot | QUESTION] = question;
    slotsUsed++;
  }
  return slot;
}

function doubleSlots(): void {
  const end = SLOT << slotBits;
  if (kept.length < end) kept = new Int32Array(end);
  kept.set(slots.subarray(0, end));
  emptySlots(slotBits + 1);
  for (let from = 0; from < end; from += SLOT)
    if (kept[from | TREE] !== 0)
      slots[claim(kept[from], kept[from | 1], kept[from | QUESTION]) | TREE] = kept[from | TREE];
}

function keepTheBest(): void {
  if (kept.length < MOST_KEPT * KEPT) kept = new Int32Array(MOST_KEPT * KEPT);
  const least = worthOfBest(MOST_KEPT);
  let end = 0;
  for (let slot = 0; slot < SLOT << slotBits; slot += SLOT) {
    forEachWorth(slots[slot | TREE], least, () => {
      for (let word = 0; word < KEPT; word++) kept[end++] = word < TREE ? slots[slot + word] : draft[word - TREE];
    });
  }
  emptySlots(slotBits);
  forgetPatterns();
  for (let from = 0; from < end; from += KEPT) {
    for (let word = 0; word < PATTERN; word++) draft[word] = kept[from + TREE + word];
    const slot = claim(kept[from], kept[from + 1], kept[from + QUESTION]);
    slots[slot | TREE] = withDraft(slots[slot | TREE]);
  }
}

/** Keeps a proof that took so many nodes, and the lead that succeeded in it or -1. */
export function remember(
  frame: number,
  leader: number,
  need: number,
  proof: number,
  lead: number,
  nodes: number,
): void {
  if (slotBits < MOST_SLOT_BITS && slotsUsed > 1 << (slotBits - 1)) doubleSlots();
  if (slotsUsed > MOST_SLOTS || !makeRoom()) keepTheBest();
  if (!draftPattern(frame, proof, nodes)) return;
  const question = questionOf(frame, leader, need) << LEAD_BITS;
  const slot = claim(board[frame | SHAPE], board[frame | SHAPE | 1], question);
  if (lead >= 0) slots[slot | QUESTION] = question | (lead + 1);
  slots[slot | TREE] = withDraft(slots[slot | TREE]);
}
