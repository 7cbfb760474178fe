// Auctions bid by rule alone, which is quick enough for thousands of deals.
import type { HexCard } from '../../../../src/cards/hexadec';
import type { Level } from '../../../../src/engine/brain';
import { pick, seededRandom } from '../../../../src/engine/random';
import { type Call, callerAt, isAuctionOver, legalCalls } from '../../../../src/games/lan/auction';
import { chooseCall, type ChosenCall } from '../../../../src/games/lan/bot/bidding/choose';
import { readAuction, readCall, type Reading, stakesOf } from '../../../../src/games/lan/bot/bidding/reading';
import type { LanState } from '../../../../src/games/lan/state';
import { atSomeScore, dealWith } from './support';

export interface Turn {
  readonly seat: number;
  readonly hand: readonly HexCard[];
  readonly before: Reading;
  readonly call: Call;
  /** What a bot would call here, though a person may have called otherwise. */
  readonly chosen: ChosenCall;
}

/** A call in place of the bot's, if any. */
type Person = (seat: number, before: Reading) => Call | undefined;

function bidByRule(dealt: LanState, level: Level, person?: Person) {
  const turns: Turn[] = [];
  let reading = readAuction(dealt, stakesOf(dealt));
  while (!isAuctionOver(reading.situation.auction.calls)) {
    const seat = callerAt(dealt.dealer, reading.meanings.length);
    const hand = dealt.hands[seat];
    const chosen = chooseCall(hand, reading.situation, level);
    const call = person?.(seat, reading) ?? chosen.meaning.call;
    turns.push({ seat, hand, before: reading, call, chosen });
    reading = readCall(reading, call);
  }
  return { dealt, turns, end: reading };
}

export type BidOut = ReturnType<typeof bidByRule>;

/** Deals at mixed scores. Every fourth gives one side the points for game or slam. */
const variedDeal = (deal: number) => (deal % 4 === 0 ? dealWith(34 + (deal % 17), deal) : atSomeScore(deal));

/** People in one to four seats, who now and then pass, double or bid anything, and often double an artificial bid. */
function wildPeople(deal: number): Person {
  const random = seededRandom(deal, 5);
  const seats = pick([[0], [0], [1], [0, 1], [0, 2], [0, 1, 3], [0, 1, 2, 3]], random);
  const wildness = pick([0.15, 0.4, 1], random);
  return (seat, { situation, meanings }) => {
    if (!seats.includes(seat)) return undefined;
    const legal = legalCalls(situation.auction);
    const role = meanings.at(-1)?.role;
    if ((role === 'cue' || role === 'answer' || role === 'negative') && legal.includes('double') && random() < 0.7)
      return 'double';
    if (role === 'takeout' && random() < 0.3) return 'redouble';
    if (situation.standing?.doubling !== 'undoubled' && random() < 0.4) return 'pass';
    return random() < wildness ? pick(legal.slice(0, pick([1, 2, 4, 8, 14, 43], random)), random) : undefined;
  };
}

/** Four in five have wild people at the table. */
export function* sampleAuctions(count: number) {
  for (let deal = 1; deal <= count; deal++)
    yield bidByRule(variedDeal(deal), 'normal', deal % 5 > 0 ? wildPeople(deal) : undefined);
}

export const named = ({ dealt }: BidOut, { seat, before, chosen }: Turn) =>
  `deal ${dealt.deal}, seat ${seat}: ${chosen.meaning.call} after ${before.situation.auction.calls.join(' ')}`;
