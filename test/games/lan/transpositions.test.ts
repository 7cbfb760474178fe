import { expect, test } from 'vitest';
import { randomBelow, seededRandom, shuffled } from '../../../src/engine/random';
import { FRAME, NO_TRUMP, setFrame } from '../../../src/games/lan/solver/board';
import { depthIn, NO_PROOF, withDepth } from '../../../src/games/lan/solver/proof';
import { recall, remember, resetTranspositions, slotOf } from '../../../src/games/lan/solver/transpositions';

const frame = 16 * FRAME;
const SUITS = [0, 1, 2, 3];
const FLAT = Array.from({ length: 64 }, (_, index) => index & 3);

const proofOf = (depths: readonly number[]) => depths.reduce((sum, depth, suit) => sum + withDepth(suit, depth), 1);
const recalled = (leader: number, need: number) => recall(slotOf(frame, leader, need), frame);

test('a proof is recalled just where the cards that mattered have the same owners', () => {
  const random = seededRandom(3);
  const stored: { holders: number[]; proof: number }[] = [];
  let hits = 0;
  resetTranspositions(16);
  for (let index = 0; index < 1500; index++) {
    const holders = [...(stored[randomBelow(random, index + 1)]?.holders ?? FLAT)];
    const [first, place] = [16 * randomBelow(random, 4), randomBelow(random, 14)];
    holders.splice(first + place, 3, ...shuffled(holders.slice(first + place, first + place + 3), random));
    const holding = stored.filter((old) =>
      old.holders.every((seat, card) => seat === holders[card] || card % 16 >= depthIn(old.proof, card >> 4)),
    );
    setFrame(frame, holders, NO_TRUMP);
    expect(holding.length > 0 ? holding.map(({ proof }) => proof) : [NO_PROOF]).toContain(recalled(0, 8));
    if (holding.length > 0) hits++;
    const proof = proofOf(SUITS.map(() => 7 + randomBelow(random, 6)));
    remember(frame, 0, 8, proof, -1, 10);
    stored.push({ holders, proof });
  }
  expect(hits).toBeGreaterThan(300);
  expect(hits).toBeLessThan(1200);
});

test('a full table keeps the proofs that took the most nodes', () => {
  const random = seededRandom(4);
  const deals = Array.from({ length: 4000 }, () => shuffled(FLAT, random));
  const proof = proofOf([2, 3, 9, 1]);
  resetTranspositions(16);
  for (const holders of deals) {
    setFrame(frame, holders, NO_TRUMP);
    for (let question = 0; question < 64; question++)
      remember(frame, question & 3, 1 + (question >> 2), proof, -1, question === 0 ? 5000 : 10);
  }
  const found = deals.map((holders) => {
    setFrame(frame, holders, NO_TRUMP);
    return { dear: recalled(0, 1), cheap: recalled(1, 1) };
  });
  expect(found.every(({ dear }) => dear === proof)).toBe(true);
  expect([found[0].cheap, found.at(-1)!.cheap]).toEqual([NO_PROOF, proof]);
});
