// How unlikely the calls and the play make a hidden hand, as the logarithm of the odds against it.
import { type HexCard, SUITS, suitOf, valueOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { callerAt } from '../../auction';
import { pointCount } from '../../cards';
import { chooseCall } from '../bidding/choose';
import { outside } from '../bidding/meaning';
import { readAuction, readCall, stakesOf } from '../bidding/reading';
import type { HandRanges } from '../bidding/shown';
import { doubtsAbout } from './clues';
import type { Knowledge } from './knowledge';

/** For each point, card or Zip by which a hand belies its calls, and each call that the system would not have made. */
const PER_POINT = 1.2;
const PER_CARD = 3;
const PER_ZIP = 3;
const PER_CALL = 2;

export interface Doubts {
  /** From the ranges that it has shown, and its cards so far. The hand is given by suit, as a bit for each value. */
  quick(masks: readonly number[]): number;
  /** From bidding the hand again, so that what it did not bid counts too. */
  slow(hand: readonly HexCard[]): number;
}

interface Assessment {
  readonly doubt: number;
  readonly points: number;
  readonly zips: number;
}

function quickDoubt(known: Knowledge, seat: Seat, shown: HandRanges, played: readonly HexCard[]): Doubts['quick'] {
  const doubts = doubtsAbout(known, seat);
  const assessed = new Map<number, Assessment>();

  function assess(index: number, mask: number): Assessment {
    const suit = SUITS[index];
    const holding = known.holding(seat, suit).filter((card) => (mask >> valueOf(card)) & 1);
    const dealt = [...holding, ...played.filter((card) => suitOf(card) === suit)];
    const doubt = doubts(suit, holding) + PER_CARD * outside(dealt.length, shown.lengths[suit]);
    const assessment = { doubt, points: pointCount(dealt), zips: dealt.includes(`0${suit}`) ? 1 : 0 };
    assessed.set(mask * 4 + index, assessment);
    return assessment;
  }

  return (masks) => {
    let doubt = 0;
    let points = 0;
    let zips = 0;
    for (let index = 0; index < SUITS.length; index++) {
      const assessment = assessed.get(masks[index] * 4 + index) ?? assess(index, masks[index]);
      doubt += assessment.doubt;
      points += assessment.points;
      zips += assessment.zips;
    }
    return doubt + PER_POINT * outside(points, shown.points) + PER_ZIP * outside(zips, shown.zips);
  };
}

/** The doubts about each of these hidden hands. */
export function doubtsOf(known: Knowledge, seats: readonly Seat[]): Doubts[] {
  const { view, history } = known;
  let reading = readAuction({ dealer: view.dealer, calls: [] }, stakesOf(view));
  const turns = view.calls.map((call) => {
    const { situation } = reading;
    reading = readCall(reading, call);
    return { call, situation };
  });
  return seats.map((seat) => {
    const played = history.flatMap((play) => (play.seat === seat ? [play.card] : []));
    const own = turns.filter((_, index) => callerAt(view.dealer, index) === seat);
    function slow(hand: readonly HexCard[]): number {
      const dealt = [...hand, ...played];
      return (
        PER_CALL *
        own.filter(({ call, situation }) => chooseCall(dealt, situation, 'normal').meaning.call !== call).length
      );
    }
    return { quick: quickDoubt(known, seat, reading.shown[seat].certain, played), slow };
  });
}
