// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), over all buckets at once.
import { FIRST_BUCKETS, SECOND_BUCKETS } from '../../../src/games/input-output/bot/buckets';
import type { Chances, Decision, Node } from './heads-up-game';

/** By bucket: how often a player comes to a node with it, or what it gains there. */
type Range = Float64Array;

export const total = (range: Range) => range.reduce((sum, share) => sum + share, 0);

function afterDraw({ draws }: Chances, count: number, range: Range): Range {
  const [after, chances] = [new Float64Array(SECOND_BUCKETS), draws[count]];
  for (let from = 0; from < FIRST_BUCKETS; from++) {
    if (range[from] === 0) continue;
    for (let to = 0; to < SECOND_BUCKETS; to++) after[to] += range[from] * chances[from * SECOND_BUCKETS + to];
  }
  return after;
}

function beforeDraw({ draws }: Chances, count: number, gains: Range): Range {
  const [before, chances] = [new Float64Array(FIRST_BUCKETS), draws[count]];
  for (let from = 0; from < FIRST_BUCKETS; from++)
    for (let to = 0; to < SECOND_BUCKETS; to++) before[from] += gains[to] * chances[from * SECOND_BUCKETS + to];
  return before;
}

/** The range with which the node's player makes a choice, if it also makes each by a slip of this chance. */
export function rangeAfter(chances: Chances, node: Decision, choice: number, range: Range, slip = 0): Range {
  const meant = 1 - slip * node.next.filter(Boolean).length;
  const chosen = new Float64Array(node.buckets);
  for (let bucket = 0; bucket < node.buckets; bucket++)
    chosen[bucket] = range[bucket] * (meant * node.mix[choice * node.buckets + bucket] + slip);
  return node.kind === 'dump' ? afterDraw(chances, choice, chosen) : chosen;
}

/** Sets the mix in proportion to the positive weights, or even where there are none. */
export function mixBy({ next, buckets, mix }: Decision, weights: Float64Array) {
  const open = next.filter(Boolean).length;
  for (let bucket = 0; bucket < buckets; bucket++) {
    let sum = 0;
    for (let choice = 0, at = bucket; at < mix.length; choice++, at += buckets)
      sum += mix[at] = next[choice] && weights[at] > 0 ? weights[at] : 0;
    for (let choice = 0, at = bucket; at < mix.length; choice++, at += buckets)
      if (next[choice]) mix[at] = sum > 0 ? mix[at] / sum : 1 / open;
  }
}

interface Chooser {
  /** What a player does at its own node, given the gains of each choice: it answers with the node's gains. */
  choose(node: Decision, gains: readonly Range[], own: Range): Range;
  /** How often it expects the rival to slip. */
  readonly slip: number;
}

/** Without slips, lines that the rival never takes would go unsolved. */
const SLIP = 0.002;

function gainsAt(chances: Chances, node: Node, player: number, own: Range, rival: Range, chooser: Chooser): Range {
  const gains = new Float64Array(own.length);
  if (node.kind === 'fold') return gains.fill(total(rival) * (node.player === player ? -node.stake : node.stake));
  if (node.kind === 'showdown') {
    for (let bucket = 0, lead = -total(rival); bucket < gains.length; lead += 2 * rival[bucket++])
      gains[bucket] = node.stake * (lead + rival[bucket]);
    return gains;
  }
  const byChoice: Range[] = [];
  for (const [choice, next] of node.next.entries()) {
    if (!next) continue;
    if (node.player === player) {
      const later = gainsAt(chances, next, player, rangeAfter(chances, node, choice, own), rival, chooser);
      byChoice[choice] = node.kind === 'dump' ? beforeDraw(chances, choice, later) : later;
      continue;
    }
    const theirs = rangeAfter(chances, node, choice, rival, chooser.slip);
    const later = gainsAt(chances, next, player, own, theirs, chooser);
    for (let bucket = 0; bucket < gains.length; bucket++) gains[bucket] += later[bucket];
  }
  return node.player === player ? chooser.choose(node, byChoice, own) : gains;
}

const valueFor = (chances: Chances, root: Node, player: number, chooser: Chooser) =>
  total(
    gainsAt(chances, root, player, chances.dealt, chances.dealt, chooser).map((gain, at) => gain * chances.dealt[at]),
  );

function learning(round: number): Chooser {
  const kept = round ** 1.5 / (round ** 1.5 + 1);
  const choose: Chooser['choose'] = (node, gains, own) => {
    const { buckets, mix, regrets, played } = node;
    const expected = new Float64Array(buckets);
    gains.forEach((gain, choice) => {
      for (let bucket = 0; bucket < buckets; bucket++)
        expected[bucket] += mix[choice * buckets + bucket] * gain[bucket];
    });
    if (node.isFixed) return expected;
    gains.forEach((gain, choice) => {
      for (let bucket = 0, at = choice * buckets; bucket < buckets; bucket++, at++) {
        const regret = regrets[at] + gain[bucket] - expected[bucket];
        regrets[at] = regret * (regret > 0 ? kept : 0.5);
        played[at] += round ** 3 * own[bucket] * mix[at];
      }
    });
    mixBy(node, regrets);
    return expected;
  };
  return { choose, slip: SLIP };
}

function* decisionsIn(node: Node | undefined): Generator<Decision> {
  if (!node || node.kind === 'fold' || node.kind === 'showdown') return;
  yield node;
  for (const next of node.next) yield* decisionsIn(next);
}

/** Goes on from the regrets so far, and leaves the mean strategy of these rounds in each node's `mix`. */
export function solve(chances: Chances, root: Node, rounds: number) {
  const nodes = [...decisionsIn(root)].filter(({ isFixed }) => !isFixed);
  for (const node of nodes) {
    mixBy(node, node.regrets);
    node.played.fill(0);
  }
  for (let round = 1; round <= rounds; round++)
    for (const player of [0, 1]) valueFor(chances, root, player, learning(round));
  for (const node of nodes) mixBy(node, node.played);
}

const best: Chooser = {
  choose: (_, gains, own) => own.map((__, bucket) => Math.max(...gains.flatMap((gain) => gain[bucket]))),
  slip: 0,
};

/** The bits a hand that this player takes by a best response to the other's mixes. */
export const bestResponse = (chances: Chances, root: Node, player: number) => valueFor(chances, root, player, best);
