// Deals that fit the auction. Two hidden hands swap cards by Metropolis's rule, which keeps them near the ranges that
// they have shown. A run of swaps then stands or falls by whether the system would make the same calls with the new
// hands, so what a seat did not bid counts too. Nothing is ruled out, only made unlikely: wild calls still get deals.
import { type HexCard, SUITED_DECK, SUITS, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { type Random, randomBelow, shuffled } from '../../../../engine/random';
import { callerAt } from '../../auction';
import { HAND_SIZE, pointCount, strengthOf, ZIP } from '../../cards';
import { SEATS } from '../../seats';
import type { LanView } from '../../state';
import { chooseCall } from '../bidding/choose';
import { type Meaning, outside } from '../bidding/meaning';
import type { Reading } from '../bidding/reading';
import type { Shown } from '../bidding/shown';
import type { Situation } from '../bidding/situation';
import { LONG_SUIT } from '../bidding/valuation';
import { isMatterOfJudgement, missOf, STRETCH } from './stretch';

export type Hands = readonly (readonly HexCard[])[];

/** The logarithms of the odds against a hand, for each point, card or Zip by which it misses its ranges. */
const PER_POINT = 0.9;
const PER_CARD = 2.5;
const PER_ZIP = 4;
/** The same, for each call that the system would not have made with it. */
const PER_CALL = 2.5;
/** What share of that a bid costs when the hand is only a stretch short of it. */
const STRETCHED = 0.3;

const SWAPS_A_RUN = 32;
const FIRST_RUNS = 18;
const RUNS_A_DEAL = 3;

const SUIT_OF = SUITED_DECK.map((card) => SUITS.indexOf(suitOf(card)));
const POINTS_OF = SUITED_DECK.map((card) => pointCount([card]));
const ZIPS_OF = SUITED_DECK.map((card) => (strengthOf(card) === ZIP ? 1 : 0));

/** A hand as places in the deck, with its running totals. */
interface Draft {
  readonly cards: number[];
  readonly lengths: number[];
  points: number;
  zips: number;
}

function count(draft: Draft, card: number, times: number): void {
  draft.lengths[SUIT_OF[card]] += times;
  draft.points += times * POINTS_OF[card];
  draft.zips += times * ZIPS_OF[card];
}

function draftOf(cards: readonly number[]): Draft {
  const draft = { cards: [...cards], lengths: [0, 0, 0, 0], points: 0, zips: 0 };
  for (const card of cards) count(draft, card, 1);
  return draft;
}

function swap(first: Draft, at: number, second: Draft, to: number): void {
  const given = first.cards[at];
  const taken = second.cards[to];
  count(first, given, -1);
  count(second, given, 1);
  count(second, taken, -1);
  count(first, taken, 1);
  first.cards[at] = taken;
  second.cards[to] = given;
}

function rangeDoubt({ points, zips, lengths }: Shown): (draft: Draft) => number {
  const ranges = SUITS.map((suit) => lengths[suit]);
  return (draft) => {
    let cards = 0;
    let long = 0;
    for (let suit = 0; suit < ranges.length; suit++) {
      cards += outside(draft.lengths[suit], ranges[suit]);
      long += Math.max(0, draft.lengths[suit] - LONG_SUIT);
    }
    // Some calls count length, and some do not.
    const missed = Math.max(0, points.min - draft.points - long, draft.points - points.max);
    return PER_CARD * cards + PER_POINT * missed + PER_ZIP * outside(draft.zips, zips);
  };
}

interface Turn {
  readonly situation: Situation;
  readonly meaning: Meaning;
}

function oddness({ situation, meaning }: Turn, hand: readonly HexCard[]): number {
  if (chooseCall(hand, situation, 'strong').meaning.call === meaning.call) return 0;
  const miss = isMatterOfJudgement(meaning) ? missOf(meaning, hand, situation) : 0;
  return miss > 0 && miss <= STRETCH ? STRETCHED : 1;
}

interface Hidden {
  readonly seat: Seat;
  readonly rangeDoubt: (draft: Draft) => number;
  readonly turns: readonly Turn[];
  places: readonly number[];
  hand: readonly HexCard[];
  /** How many of its calls the system would not have made. */
  oddCalls: number;
}

/** Stops counting once it is past the limit. */
function oddCalls({ turns }: Hidden, hand: readonly HexCard[], limit: number): number {
  let odd = 0;
  for (let turn = 0; turn < turns.length && odd <= limit; turn++) odd += oddness(turns[turn], hand);
  return odd;
}

function swapped(first: Hidden, second: Hidden, random: Random): readonly Draft[] {
  const [one, other] = [draftOf(first.places), draftOf(second.places)];
  let doubt = first.rangeDoubt(one) + second.rangeDoubt(other);
  for (let tried = 0; tried < SWAPS_A_RUN; tried++) {
    const at = randomBelow(random, HAND_SIZE);
    const to = randomBelow(random, HAND_SIZE);
    swap(one, at, other, to);
    const next = first.rangeDoubt(one) + second.rangeDoubt(other);
    if (next <= doubt || random() < Math.exp(doubt - next)) doubt = next;
    else swap(one, at, other, to);
  }
  return [one, other];
}

function tryRun(pair: readonly Hidden[], random: Random, isWarmUp: boolean): void {
  const drafts = swapped(pair[0], pair[1], random);
  const hands = drafts.map(({ cards }) => cards.map((card) => SUITED_DECK[card]));
  const odd = [Infinity, Infinity];
  if (!isWarmUp) {
    const limit = pair[0].oddCalls + pair[1].oddCalls - Math.log(1 - random()) / PER_CALL;
    odd[0] = oddCalls(pair[0], hands[0], limit);
    odd[1] = oddCalls(pair[1], hands[1], limit - odd[0]);
    if (odd[0] + odd[1] > limit) return;
  }
  pair.forEach((hidden, index) =>
    Object.assign(hidden, { places: drafts[index].cards, hand: hands[index], oddCalls: odd[index] }),
  );
}

/** Endless deals. `readings` holds the auction as it stood before each call, and last as it stands. */
export function* dealsFor(view: LanView, readings: readonly Reading[], random: Random): Generator<Hands, never> {
  const unseen = SUITED_DECK.flatMap((card, place) => (view.hand.includes(card) ? [] : [place]));
  const pack = shuffled(unseen, random);
  const turns = readings[view.calls.length].meanings.map((meaning, index) => ({
    meaning,
    situation: readings[index].situation,
  }));
  const hidden = SEATS.filter((seat) => seat !== view.seat).map((seat): Hidden => ({
    seat,
    rangeDoubt: rangeDoubt(readings[turns.length].shown[seat]),
    turns: turns.filter((_, index) => callerAt(view.dealer, index) === seat),
    places: pack.splice(0, HAND_SIZE),
    hand: [],
    oddCalls: Infinity,
  }));
  const pairs = hidden.map((each, index) => [each, hidden[(index + 1) % hidden.length]]);
  for (let run = 0; run < 2 * FIRST_RUNS; run++) tryRun(pairs[run % pairs.length], random, run < FIRST_RUNS);
  for (;;) {
    for (let run = 0; run < RUNS_A_DEAL; run++) tryRun(pairs[run % pairs.length], random, false);
    yield SEATS.map((seat) => hidden.find((each) => each.seat === seat)?.hand ?? view.hand);
  }
}
