// Lines of play that take tricks for declarer without losing one, against every lie and defence.
import { type HexCard, SUITS, suitOf } from '../../cards/hexadec';
import { cardsOfSuit, type Strain, strengthOf } from './cards';
import type { LanView } from './state';
import { beats, playableCards, winningCard } from './tricks';
import { unseenCards } from './unseen';

/** By suit, from the highest card down. */
type Holdings = readonly (readonly HexCard[])[];

/** The worst that can happen: one defender holds all that is out in a suit, and follows with the lowest. */
export interface WorstCase {
  readonly strain: Strain;
  /** The tricks to take, the one in play among them. */
  readonly tricks: number;
  /** The hand whose card is due, and the one opposite. */
  readonly near: Holdings;
  readonly far: Holdings;
  readonly out: Holdings;
}

const suitIndex = (card: HexCard): number => SUITS.indexOf(suitOf(card));
const bySuit = (cards: readonly HexCard[]): Holdings => SUITS.map((suit) => cardsOfSuit(cards, suit));
const without = (hand: Holdings, card: HexCard): Holdings =>
  hand.map((cards) => (cards.includes(card) ? cards.filter((held) => held !== card) : cards));
export const trumpsIn = (hand: Holdings, strain: Strain): readonly HexCard[] =>
  strain === 'n' ? [] : hand[SUITS.indexOf(strain)];
export const isTop = (card: HexCard, out: Holdings): boolean =>
  out[suitIndex(card)].every((rival) => strengthOf(rival) < strengthOf(card));
const isSure = (card: HexCard, { strain, out }: WorstCase): boolean =>
  isTop(card, out) && (suitOf(card) === strain || trumpsIn(out, strain).length === 0);
const afterRound = (out: Holdings, suit: number): Holdings => out.with(suit, out[suit].slice(0, -1));
const ends = (cards: readonly HexCard[]): readonly HexCard[] =>
  cards.length > 2 ? [cards[0], cards[cards.length - 1]] : cards;

/** No fewer than the tricks that can be won without losing one. */
function mostTricks({ strain, near, far, out }: WorstCase): number {
  return SUITS.reduce((sum, suit, index) => {
    const ours = [...near[index], ...far[index]];
    const tops = ours.filter((card) => isTop(card, out)).length;
    const long = Math.max(near[index].length, far[index].length);
    if (suit === strain) return sum + (tops >= out[index].length ? ours.length : tops);
    return sum + Math.min(long, Math.max(tops, long - out[index].length + tops));
  }, 0);
}

/** What the far hand may usefully play to a lead, the thriftiest first. */
function answers({ strain, far, out }: WorstCase, suit: number): readonly HexCard[] {
  if (far[suit].length > 0) return ends(far[suit]).toReversed();
  const discards = far.flatMap((cards, index) => (SUITS[index] === strain ? [] : cards.slice(-1)));
  discards.sort((a, b) => Number(isTop(a, out)) - Number(isTop(b, out)));
  return [...discards, ...ends(trumpsIn(far, strain)).toReversed()];
}

/** The first lead of a line that wins the tricks. `lost` remembers the endings that have none. */
function winningLead(worst: WorstCase, lost: Set<string>, preferred: readonly HexCard[] = []): HexCard | undefined {
  const { strain, tricks, near, out } = worst;
  const key = `${near.join()}|${worst.far.join()}|${out.map((cards) => cards.length).join()}`;
  if (lost.has(key)) return undefined;
  const trumps = ends(trumpsIn(near, strain));
  const sides = near.flatMap((cards, index) => (SUITS[index] === strain ? [] : ends(cards)));
  const leads = trumpsIn(out, strain).length > 0 ? [...trumps, ...sides] : [...sides, ...trumps];
  const wins = (lead: HexCard): boolean =>
    answers(worst, suitIndex(lead)).some((answer) => {
      const overtaken = beats(answer, lead, strain);
      if (!isSure(overtaken ? answer : lead, worst)) return false;
      const hands = [without(near, lead), without(worst.far, answer)];
      if (overtaken) hands.reverse();
      return winsAll(
        { strain, tricks: tricks - 1, near: hands[0], far: hands[1], out: afterRound(out, suitIndex(lead)) },
        lost,
      );
    });
  const lead = mostTricks(worst) < tricks ? undefined : [...preferred, ...leads].find(wins);
  if (!lead) lost.add(key);
  return lead;
}

const winsAll = (worst: WorstCase, lost: Set<string>): boolean =>
  worst.tricks === 0 || winningLead(worst, lost) !== undefined;

/** The card that wins the trick in play, with the far hand's help if that is still to come, and then the others. */
function winningReply(
  worst: WorstCase,
  played: readonly HexCard[],
  preferred: readonly HexCard[],
): HexCard | undefined {
  const { strain, tricks, near, far } = worst;
  const lost = new Set<string>();
  const led = suitIndex(played[0]);
  // A defender plays last unless we do, and must follow if the other has shown out.
  const lastMustFollow = played.length === 2 && suitIndex(played[1]) !== led;
  const out = lastMustFollow ? afterRound(worst.out, led) : worst.out;
  const thriftily = (hand: Holdings): HexCard[] => [
    ...new Set([...answers({ ...worst, far: hand }, led), ...playableCards(hand.flat(), { leader: 0, cards: played })]),
  ];
  const wins = (card: HexCard, fourth?: HexCard): boolean => {
    const cards = [...played, card, ...(fourth ? [fourth] : [])];
    const best = winningCard(cards, strain);
    const farCard = fourth ?? played[played.length - 2];
    if ((best !== card && best !== farCard) || (played.length < 3 && !isSure(best, worst))) return false;
    const hands = [without(near, card), without(far, farCard)];
    if (best !== card) hands.reverse();
    return winsAll({ strain, tricks: tricks - 1, near: hands[0], far: hands[1], out }, lost);
  };
  return [...preferred, ...thriftily(near)].find((card) =>
    played.length === 1 ? thriftily(far).some((fourth) => wins(card, fourth)) : wins(card),
  );
}

/** From declarer's view at declarer's turn, to take so many tricks. */
export function worstCase(view: LanView, strain: Strain, tricks: number): WorstCase {
  const dummy = view.dummy ?? [];
  const [near, far] = view.due === view.seat ? [view.hand, dummy] : [dummy, view.hand];
  return { strain, tricks, near: bySuit(near), far: bySuit(far), out: bySuit(unseenCards(view)) };
}

/** The next card of a sure line, after the cards `played` to the trick. The `preferred` cards are tried first. */
export const sureCard = (
  worst: WorstCase,
  played: readonly HexCard[],
  preferred: readonly HexCard[] = [],
): HexCard | undefined =>
  played.length === 0 ? winningLead(worst, new Set(), preferred) : winningReply(worst, played, preferred);
