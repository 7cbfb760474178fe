import { type HexCard, SUITED_DECK, SUITS, suitOf, valueOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { type Random, randomBelow, shuffled } from '../../../../engine/random';
import { SEATS } from '../../seats';
import { type Doubts, doubtsOf } from './doubts';
import type { Knowledge } from './knowledge';

/** All four hands, by seat. */
export type Layout = readonly (readonly HexCard[])[];

/** For each pair of hidden hands, the runs of swaps: to come near their ranges, then their calls, and between layouts. */
const ROUGH_RUNS = 15;
const FIRST_RUNS = 25;
const RUNS = 5;

/** A card as its suit's index, shifted left by four, and its value. */
const codeOf = (card: HexCard): number => (SUITS.indexOf(suitOf(card)) << 4) | valueOf(card);
const CARDS = SUITED_DECK.toSorted((a, b) => codeOf(a) - codeOf(b));

/** A hidden hand as it is imagined now, and the doubts about it. */
interface Draft {
  readonly fixed: readonly HexCard[];
  readonly doubts: Doubts;
  /** The codes of the cards that could lie elsewhere. */
  readonly loose: number[];
  /** All its cards, by suit. */
  readonly masks: number[];
  quickDoubt: number;
  slowDoubt: number;
}

const cardsOf = ({ fixed, loose }: Draft): HexCard[] => [...fixed, ...loose.map((code) => CARDS[code])];

function flip(masks: number[], code: number): void {
  masks[code >> 4] ^= 1 << (code & 15);
}

function replace({ loose, masks }: Draft, at: number, code: number): void {
  flip(masks, loose[at]);
  flip(masks, code);
  loose[at] = code;
}

/** Copies of two hands after a run of swaps, each taken or refused by Metropolis's rule on the quick doubts. */
function swapped(pair: readonly Draft[], random: Random): Draft[] {
  const [first, second] = pair.map((draft) => ({ ...draft, loose: [...draft.loose], masks: [...draft.masks] }));
  for (let swap = first.loose.length + second.loose.length; swap > 0; swap--) {
    const i = randomBelow(random, first.loose.length);
    const j = randomBelow(random, second.loose.length);
    const given = first.loose[i];
    const taken = second.loose[j];
    replace(first, i, taken);
    replace(second, j, given);
    const firstDoubt = first.doubts.quick(first.masks);
    const secondDoubt = second.doubts.quick(second.masks);
    const odds = Math.exp(first.quickDoubt + second.quickDoubt - firstDoubt - secondDoubt);
    // Were every swap sure, an even number of them would bring two lone cards back to where they began.
    if (random() < 0.9 * Math.min(1, odds)) {
      first.quickDoubt = firstDoubt;
      second.quickDoubt = secondDoubt;
    } else {
      replace(first, i, given);
      replace(second, j, taken);
    }
  }
  return [first, second];
}

/** A whole run of swaps stands or falls by the slow doubts, unless it is rough. */
function tryRun(pair: readonly Draft[], random: Random, isRough: boolean): void {
  const drafts = swapped(pair, random);
  if (!isRough) {
    for (const draft of drafts) draft.slowDoubt = draft.doubts.slow(cardsOf(draft));
    if (random() >= Math.exp(pair[0].slowDoubt + pair[1].slowDoubt - drafts[0].slowDoubt - drafts[1].slowDoubt)) return;
  }
  pair.forEach((draft, index) => Object.assign(draft, drafts[index]));
}

/** The hidden hands, each with the cards that it must hold, and the cards that could lie in more than one. */
function hiddenCards(known: Knowledge): { hidden: Seat[]; fixed: HexCard[][]; unplaced: HexCard[] } {
  const hidden = SEATS.filter((seat) => !known.hands[seat]);
  const holders = (card: HexCard): Seat[] => hidden.filter((seat) => known.holding(seat, suitOf(card)).length > 0);
  const [placed, unplaced] = [true, false].map((sure) =>
    known.unseen.filter((card) => (holders(card).length === 1) === sure),
  );
  return { hidden, unplaced, fixed: hidden.map((seat) => placed.filter((card) => holders(card)[0] === seat)) };
}

function* choices(cards: readonly HexCard[], count: number): Generator<HexCard[]> {
  if (count === 0) yield [];
  for (let first = 0; count > 0 && first + count <= cards.length; first++)
    for (const rest of choices(cards.slice(first + 1), count - 1)) yield [cards[first], ...rest];
}

/** Every layout that the voids allow, however unlikely; undefined if more than so many cards could lie in either hand. */
export function everyLayout(known: Knowledge, mostUnplaced: number): Layout[] | undefined {
  const { hidden, fixed, unplaced } = hiddenCards(known);
  if (unplaced.length > mostUnplaced) return undefined;
  return Array.from(choices(unplaced, known.view.handSizes[hidden[0]] - fixed[0].length), (chosen) => {
    const loose = [chosen, unplaced.filter((card) => !chosen.includes(card))];
    return SEATS.map((seat) => known.hands[seat] ?? [fixed, loose].flatMap((cards) => cards[hidden.indexOf(seat)]));
  });
}

/**
 * Endless layouts of all four hands. None gives a hand a suit that it has shown out of, and each comes about as often
 * as the auction and the play make it likely.
 */
export function* layouts(known: Knowledge, random: Random): Generator<Layout, never> {
  const { hidden, fixed, unplaced } = hiddenCards(known);
  const pack = shuffled(unplaced.map(codeOf), random);
  const drafts = doubtsOf(known, hidden).map((doubts, index): Draft => {
    const loose = pack.splice(0, known.view.handSizes[hidden[index]] - fixed[index].length);
    const masks = SUITS.map(() => 0);
    for (const code of [...fixed[index].map(codeOf), ...loose]) flip(masks, code);
    return { fixed: fixed[index], doubts, loose, masks, quickDoubt: doubts.quick(masks), slowDoubt: Infinity };
  });
  const swappers = drafts.filter(({ loose }) => loose.length > 0);
  const pairs = swappers.flatMap((first, index) => swappers.slice(index + 1).map((second) => [first, second]));
  function run(times: number, isRough = false): void {
    for (let time = 0; time < times; time++) for (const pair of pairs) tryRun(pair, random, isRough);
  }

  run(ROUGH_RUNS, true);
  for (run(FIRST_RUNS); ; run(RUNS))
    yield SEATS.map((seat) => known.hands[seat] ?? cardsOf(drafts[hidden.indexOf(seat)]));
}
