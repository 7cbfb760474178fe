import { type Auction, type Call, callerAt, isAuctionOver } from '../../auction';
import { chooseCall } from '../bidding/choose';
import { readCall, type Reading } from '../bidding/reading';
import type { Hands } from './deals';

/** An auction and those that follow from it. Each is read once, however many deals reach it. */
export interface Branch extends Auction {
  /** Undefined once the auction is over. */
  readonly reading?: Reading;
  readonly next: Map<Call, Branch>;
}

export const branchOf = (reading: Reading): Branch => ({ ...reading.situation.auction, reading, next: new Map() });

function grown({ dealer, calls: before, reading }: Branch, call: Call): Branch {
  const calls = [...before, call];
  return reading && !isAuctionOver(calls) ? branchOf(readCall(reading, call)) : { dealer, calls, next: new Map() };
}

export function branchAfter(branch: Branch, call: Call): Branch {
  let next = branch.next.get(call);
  if (!next) branch.next.set(call, (next = grown(branch, call)));
  return next;
}

/** The whole auction, when the system calls for all four hands from here on. */
export function bidToEnd(from: Branch, hands: Hands): Branch {
  let branch = from;
  while (branch.reading) {
    const hand = hands[callerAt(branch.dealer, branch.calls.length)];
    branch = branchAfter(branch, chooseCall(hand, branch.reading.situation, 'strong').meaning.call);
  }
  return branch;
}
