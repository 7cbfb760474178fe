// `npx tsx test/tools/heads-up-table.ts` solves heads-up I/O, and writes the strong bot's table. A full solution would
// be too large, so each seat's is made plainer step by step, and solved again against a rival who keeps every choice.
import { seededRandom } from '../../src/engine/random';
import { spellDigits } from '../../src/games/betting/bot/digits';
import { FOLD, RAISE } from '../../src/games/betting/bot/strategy';
import { FIRST_BUCKETS } from '../../src/games/input-output/bot/buckets';
import { LATE_PARTS, lateDigit, NEVER_REACHED } from '../../src/games/input-output/bot/rows';
import { bestResponse, mixBy, rangeAfter, solve, total } from './betting/cfr';
import { type Decision, newTree, type Node, sampleChances } from './betting/heads-up-game';
import { writeTrained } from './betting/write';

const [HANDS, DRAWS_EACH, ROUNDS] = [1_000_000, 6000, 100];
/** A choice is given up if it is made with less than this share of all hands, unless it is the commonest. */
const LEAST_EARLY = 0.01;
const LEAST_LATE = 0.0003;
/** A bucket with less than this share of a second-round range is left to the networks. */
const LEAST_IN_RANGE = 0.0002;
const EARLY_PARTS = 20;

const chances = sampleChances(HANDS, DRAWS_EACH, seededRandom(1));
const isEarly = ({ buckets }: Decision) => buckets === FIRST_BUCKETS;

/** Visits each decision that the player comes to, with its range there, before those that follow from it. */
function visit(
  node: Node | undefined,
  player: number,
  act: (node: Decision, own: Float64Array) => void,
  own = chances.dealt,
) {
  if (!node || node.kind === 'fold' || node.kind === 'showdown' || total(own) === 0) return;
  if (node.player === player) act(node, own);
  for (const [choice, next] of node.next.entries())
    visit(next, player, act, node.player === player ? rangeAfter(chances, node, choice, own) : own);
}

function dropRareChoices(node: Decision, own: Float64Array) {
  const shares = node.next.map((_, choice) => total(rangeAfter(chances, node, choice, own)));
  const least = Math.min(isEarly(node) ? LEAST_EARLY : LEAST_LATE, Math.max(...shares));
  for (const [choice, share] of shares.entries()) {
    // Keeping every card stays open, or the best hands would have to be broken.
    const mayGo = node.kind === 'dump' ? choice > 0 : choice === RAISE;
    // In a narrow range a choice may be rare and yet be most of what there is.
    if (mayGo && share < least && share < total(own) / 8) node.next[choice] = undefined;
  }
  mixBy(node, node.mix.slice());
}

function spellEarly(node: Decision, own: Float64Array) {
  const digits = node.mix.map((chance, at) => (own[at % node.buckets] > 0 ? Math.round(chance * EARLY_PARTS) : 0));
  mixBy(node, digits);
  node.isFixed = true;
  return spellDigits([...digits]);
}

/** What rounding takes from one bucket is offered to the next, so that the range as a whole folds and raises as often. */
function spellLate({ buckets, mix }: Decision, own: Float64Array) {
  const owed = [0, 0, 0];
  const digits = Array.from(own, (share, bucket) => {
    if (share < LEAST_IN_RANGE * total(own)) return NEVER_REACHED;
    const partsOf = (choice: number, most: number) => {
      const exact = mix[choice * buckets + bucket] * LATE_PARTS;
      const nearest = Math.round(exact + owed[choice] / share);
      const isSettled = Math.abs(exact - Math.round(exact)) < 0.15;
      const parts = Math.min(
        most,
        isSettled ? Math.round(exact) : Math.min(Math.ceil(exact), Math.max(Math.floor(exact), nearest)),
      );
      owed[choice] += (exact - parts) * share;
      return parts;
    };
    const folds = partsOf(FOLD, LATE_PARTS);
    const raises = partsOf(RAISE, LATE_PARTS - folds);
    [folds, LATE_PARTS - folds - raises, raises].forEach(
      (parts, choice) => (mix[choice * buckets + bucket] = parts / LATE_PARTS),
    );
    return lateDigit(folds, raises);
  });
  return spellDigits(digits);
}

const solved = newTree();
solve(chances, solved, ROUNDS);
const rows: [line: string, row: string][] = [];
const taken = [0, 1].map((player) => {
  const root = structuredClone(solved);
  for (let pass = 0; pass < 2; pass++) {
    visit(root, player, dropRareChoices);
    solve(chances, root, ROUNDS);
  }
  visit(root, player, (node, own) => isEarly(node) && rows.push([node.line, spellEarly(node, own)]));
  solve(chances, root, 3 * ROUNDS);
  visit(root, player, (node, own) => isEarly(node) || rows.push([node.line, spellLate(node, own)]));
  return bestResponse(chances, root, 1 - player);
});
console.log(
  `${rows.length} rows. In buckets, a best response takes ${((taken[0] + taken[1]) / 2).toFixed(3)} bits a hand.`,
);

// Like rows pack best side by side: those of the same betting since the dump.
const sinceDump = (line: string) => /\d\d(.*)/.exec(line)?.[1] ?? '~';
rows.sort(([a], [b]) => Number(sinceDump(a) > sinceDump(b)) - Number(sinceDump(a) < sinceDump(b)));
writeTrained('src/games/input-output/bot/heads-up-table.ts', 'heads-up-table.ts', 'HEADS_UP', Object.fromEntries(rows));
