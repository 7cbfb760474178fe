import { SUITS } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import { capitalised } from '../../engine/words';
import { HAND_SIZE, type Strain } from './cards';
import { vocabulary } from './names';
import { leftOf, sideOf } from './seats';

export const STRAINS = [...SUITS, 'n'] as const;

export const BOOK = 8;
export const TOP_LEVEL = 8;

export interface Bid {
  readonly level: number;
  readonly strain: Strain;
}

/** A call is spelled as its move: `pass`, `double`, `redouble` or a bid such as `bid:4n`. */
export type Call = string;

export interface Contract extends Bid {
  readonly declarer: Seat;
  readonly doubling: 'undoubled' | 'doubled' | 'redoubled';
}

export interface Auction {
  readonly dealer: Seat;
  /** From the dealer's, round to the left. */
  readonly calls: readonly Call[];
}

export const callOf = ({ level, strain }: Bid): Call => `bid:${level}${strain}`;

/** In rising order. */
export const BIDS: readonly Bid[] = Array.from({ length: TOP_LEVEL }, (_, index) =>
  STRAINS.map((strain) => ({ level: index + 1, strain })),
).flat();
export const CALLS: readonly Call[] = ['pass', 'double', 'redouble', ...BIDS.map(callOf)];

const BID_BY_CALL = new Map(BIDS.map((bid) => [callOf(bid), bid]));

/** Undefined for any string that is not a bid. */
export const bidOf = (call: string): Bid | undefined => BID_BY_CALL.get(call);

/** The bid's place in `BIDS`. */
export const heightOf = ({ level, strain }: Bid): number => (level - 1) * STRAINS.length + STRAINS.indexOf(strain);
export const tricksNeeded = ({ level }: Bid): number => BOOK + level;
/** The tricks with which the defenders beat it. */
export const tricksToBeat = (bid: Bid): number => HAND_SIZE + 1 - tricksNeeded(bid);
export const callerAt = (dealer: Seat, index: number): Seat => leftOf(dealer, index);

/** "4 No Trump", "1 Chip", "2 Mice". */
export const bidName = ({ level, strain }: Bid): string =>
  `${level} ${strain === 'n' ? 'No Trump' : vocabulary()[level === 1 ? 'oneOf' : 'suits'][strain]}`;

/** "Pass", "Double", "Redouble", "5 RAMs". */
export function callName(call: Call): string {
  const bid = bidOf(call);
  return bid ? bidName(bid) : capitalised(call);
}

/** "5 RAMs", "5 RAMs doubled". */
export const contractName = (contract: Contract): string =>
  contract.doubling === 'undoubled' ? bidName(contract) : `${bidName(contract)} ${contract.doubling}`;

/** The contract if the auction ended now; undefined while nobody has bid. */
export function standingContract({ dealer, calls }: Auction): Contract | undefined {
  const last = calls.findLastIndex((call) => BID_BY_CALL.has(call));
  const bid = bidOf(calls[last]);
  if (!bid) return undefined;
  const firstToName = calls.findIndex((call, index) => index % 2 === last % 2 && bidOf(call)?.strain === bid.strain);
  const doubling = calls.includes('redouble', last)
    ? 'redoubled'
    : calls.includes('double', last)
      ? 'doubled'
      : 'undoubled';
  return { ...bid, declarer: callerAt(dealer, firstToName), doubling };
}

export const isAuctionOver = (calls: readonly Call[]): boolean =>
  calls.length >= 4 && calls.slice(-3).every((call) => call === 'pass');

function faultAgainst(standing: Contract | undefined, caller: Seat, call: string): string | undefined {
  if (call === 'pass') return undefined;
  const ours = standing !== undefined && sideOf(standing.declarer) === sideOf(caller);
  if (call === 'double') {
    if (!standing) return 'There is no bid to double yet.';
    if (ours) return 'You can double only the opponents’ bid.';
    return standing.doubling === 'undoubled' ? undefined : `That bid is already ${standing.doubling}.`;
  }
  if (call === 'redouble') {
    if (ours && standing.doubling === 'redoubled') return 'That bid is already redoubled.';
    return ours && standing.doubling === 'doubled' ? undefined : 'You can redouble only your own side’s doubled bid.';
  }
  const bid = bidOf(call);
  if (!bid) return 'The auction is still on: bid, pass, double or redouble.';
  return !standing || heightOf(bid) > heightOf(standing) ? undefined : `A bid must beat ${bidName(standing)}.`;
}

/** Why the next caller may not make this call; undefined if they may. */
export const callFault = (auction: Auction, call: string): string | undefined =>
  faultAgainst(standingContract(auction), callerAt(auction.dealer, auction.calls.length), call);

export function legalCalls(auction: Auction): Call[] {
  const standing = standingContract(auction);
  const caller = callerAt(auction.dealer, auction.calls.length);
  return CALLS.filter((call) => faultAgainst(standing, caller, call) === undefined);
}
