import { type HexCard, SUITS, suitOf, valueOf } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { type Random, randomBelow, shuffled } from '../../../engine/random';
import { inferHands, type Range } from '../bidding';
import { pointCount } from '../hand';
import { SEATS } from '../seats';
import { doubtsAbout } from './clues';
import type { Scene } from './scene';

/** The logarithms of the odds against a hand for each point, card or Zip by which it belies its calls. */
const PER_POINT = 1.2;
const PER_CARD = 3;
const PER_ZIP = 3;

const FIRST_SWAPS = 400;
const SWAPS = 100;

const beyond = (value: number, { min, max }: Range): number => Math.max(0, min - value, value - max);

/** How unlikely the calls and the play make a hidden hand, which is given by suit as a bit for each rank. */
function doubtOf(scene: Scene, seat: Seat): (masks: readonly number[]) => number {
  const shown = inferHands(scene.view)[seat];
  const doubts = doubtsAbout(scene, seat);
  const played = scene.history.flatMap((play) => (play.seat === seat ? [play.card] : []));
  const known = new Map<number, { doubt: number; points: number; zips: number }>();

  function judge(index: number, mask: number): { doubt: number; points: number; zips: number } {
    const suit = SUITS[index];
    const holding = scene.holding(seat, suit).filter((card) => (mask >> valueOf(card)) & 1);
    const dealt = [...holding, ...played.filter((card) => suitOf(card) === suit)];
    const doubt = doubts(suit, holding) + PER_CARD * beyond(dealt.length, shown.lengths[suit]);
    const judged = { doubt, points: pointCount(dealt), zips: dealt.includes(`0${suit}`) ? 1 : 0 };
    known.set(mask * 4 + index, judged);
    return judged;
  }

  return (masks) => {
    let [doubt, points, zips] = [0, 0, 0];
    for (let index = 0; index < SUITS.length; index++) {
      const judged = known.get(masks[index] * 4 + index) ?? judge(index, masks[index]);
      doubt += judged.doubt;
      points += judged.points;
      zips += judged.zips;
    }
    return doubt + PER_POINT * beyond(points, shown.points) + PER_ZIP * beyond(zips, shown.zips);
  };
}

/**
 * Endless layouts of all four hands, once dummy is down. None gives a hand a suit that it has shown out of, and each
 * comes about as often as the auction and the play make it likely: the two hidden hands swap cards, by Metropolis's rule.
 */
export function* layouts(scene: Scene, random: Random): Generator<readonly (readonly HexCard[])[], never> {
  const hidden = SEATS.filter((seat) => !scene.hands[seat]);
  const mayHold = (seat: Seat, card: HexCard): boolean => scene.holding(seat, suitOf(card)).length > 0;
  const fixed = hidden.map((_, at) => scene.unseen.filter((card) => !mayHold(hidden[1 - at], card)));
  const loose = shuffled(
    scene.unseen.filter((card) => hidden.every((seat) => mayHold(seat, card))),
    random,
  );
  const share = scene.view.handSizes[hidden[0]] - fixed[0].length;
  const [first, second] = [loose.slice(0, share), loose.slice(share)];
  const hands = (): HexCard[][] => [first, second].map((cards, at) => [...fixed[at], ...cards]);

  const masks = hands().map((cards) =>
    SUITS.map((suit) => cards.reduce((mask, card) => (suitOf(card) === suit ? mask | (1 << valueOf(card)) : mask), 0)),
  );
  const [firstDoubt, secondDoubt] = hidden.map((seat) => doubtOf(scene, seat));
  function flip(card: HexCard): void {
    for (const hand of masks) hand[SUITS.indexOf(suitOf(card))] ^= 1 << valueOf(card);
  }

  let doubt = firstDoubt(masks[0]) + secondDoubt(masks[1]);
  for (let swaps = FIRST_SWAPS; ; swaps = SWAPS) {
    while (first.length > 0 && second.length > 0 && swaps-- > 0) {
      const [i, j] = [randomBelow(random, first.length), randomBelow(random, second.length)];
      const pair = [first[i], second[j]];
      pair.forEach(flip);
      const next = firstDoubt(masks[0]) + secondDoubt(masks[1]);
      // Were every swap sure, an even number of them would bring two lone cards back to where they began.
      if (random() < 0.9 * Math.min(1, Math.exp(doubt - next))) [doubt, second[j], first[i]] = [next, pair[0], pair[1]];
      else pair.forEach(flip);
    }
    const imagined = hands();
    yield SEATS.map((seat) => scene.hands[seat] ?? imagined[hidden.indexOf(seat)]);
  }
}
