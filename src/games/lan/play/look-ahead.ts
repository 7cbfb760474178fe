import { type HexCard, SUITS, suitOf } from '../../../cards/hexadec';
import type { Random } from '../../../engine/random';
import { cardsOfSuit } from '../hand';
import { partnerOf } from '../seats';
import { type OpenPosition, startSolver } from '../solver';
import { guessTricks } from '../solver/guess';
import { describe } from './describe';
import { layouts } from './imagine';
import { above, type Play, type Scene, standing } from './scene';
import { beats } from '../tricks';

export const TUNE = { nodes: 500_000, from: 13, most: 60, agree: 16, prior: 0.35 };
export const STATS = { samples: 0 };

/** What making the contract, or beating it, is worth beyond the trick itself. */
const CONTRACT_WORTH = 1.5;

interface Candidate {
  readonly card: HexCard;
  /** The reason, where a rule suggests the card. */
  readonly why?: string;
  /** Summed over the layouts. */
  worth: number;
  tricks: number;
  successes: number;
}

/** One card from each run of equals: those that the rules suggest, and then the rest from the lowest up. */
function candidatesFor(scene: Scene, plays: readonly Play[]): Candidate[] {
  const others = [...scene.hands.flatMap((hand, seat) => (seat === scene.seat ? [] : (hand ?? []))), ...scene.unseen];
  const rivals = SUITS.map((suit) => cardsOfSuit([...others, ...scene.trick.cards], suit));
  const runOf = (card: HexCard): string => suitOf(card) + above(card, rivals[SUITS.indexOf(suitOf(card))]);
  const rest = SUITS.flatMap((suit) => cardsOfSuit(scene.legal, suit).reverse()).map((card) => ({ card }));
  const all = [...plays, ...rest];
  return all
    .filter(({ card }, index) => all.findIndex((other) => runOf(other.card) === runOf(card)) === index)
    .map((play) => ({ ...play, worth: 0, tricks: 0, successes: 0 }));
}

function tricksAfter(position: OpenPosition, cards: readonly HexCard[], guess: number): number[] {
  const best = position.tricks(guess);
  return cards.map((card) => {
    let tricks = best;
    while (!position.takes(tricks, card)) tricks--;
    return tricks;
  });
}

/**
 * The card that does best, double dummy, over as many imagined layouts as the budget can solve. The rules' first
 * choice stands unless another is clearly better, which keeps leads and signals honest.
 */
export function playByLayouts(scene: Scene, plays: readonly Play[], random: Random): Play {
  const { trick, contract, needed } = scene;
  const left = scene.view.handSizes[scene.seat];
  let candidates = candidatesFor(scene, plays);
  STATS.samples = 0;
  if (left > TUNE.from || candidates.length === 1 || !scene.view.dummy) return plays[0];
  const [ruled] = candidates;
  const solver = startSolver(contract.strain, 16);
  const imagined = layouts(scene, random);
  let count = 0;
  let surprise = 0;
  while (count < TUNE.most && candidates.length > 1) {
    const position = { hands: imagined.next().value, trick };
    const guess = guessTricks(position, contract.strain);
    const cards = candidates.map(({ card }) => card);
    const results = solver.within(TUNE.nodes, () =>
      tricksAfter(solver.open(position), cards, Math.round(guess + surprise)),
    );
    if (!results) break;
    count++;
    surprise += (Math.max(...results) - guess - surprise) / count;
    candidates.forEach((candidate, index) => {
      const succeeds = results[index] >= needed ? 1 : 0;
      candidate.tricks += results[index];
      candidate.successes += succeeds;
      candidate.worth += results[index] + CONTRACT_WORTH * succeeds;
    });
    const lead = Math.max(...candidates.map(({ worth }) => worth));
    candidates = candidates.filter((candidate) => candidate === ruled || lead - candidate.worth < 2 + Math.sqrt(count));
    if (count >= TUNE.agree && candidates.every(({ worth }) => worth === lead)) break;
  }
  STATS.samples = count;
  const standingOf = (candidate: Candidate): number =>
    candidate.worth + (candidate === ruled ? TUNE.prior * Math.sqrt(count) + 0.5 : candidate.why ? 0.5 : 0);
  const best = candidates.reduce((a, b) => (standingOf(b) > standingOf(a) ? b : a));
  if (best === ruled) return plays[0];
  const goal = scene.declaring ? 'makes the contract' : 'beats the contract';
  const gain = best.successes > ruled.successes ? `${goal} most often` : 'takes the most tricks';
  return { card: best.card, why: `${describe(scene, best.card)}: on the likely layouts, that ${gain}.` };
}
