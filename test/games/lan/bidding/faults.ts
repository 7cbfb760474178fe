// Three faults of an auction that show with all four hands open. Any one instance may be right, so they are counted.
import { type Suit, SUITS } from '../../../../src/cards/hexadec';
import { type Auction, callerAt, standingContract } from '../../../../src/games/lan/auction';
import { MAJORS } from '../../../../src/games/lan/bot/bidding/situation';
import { cardsOfSuit } from '../../../../src/games/lan/cards';
import { otherSide, type Side, sideOf } from '../../../../src/games/lan/seats';
import type { LanState } from '../../../../src/games/lan/state';

export const FAULTS = {
  fitElsewhere: 'declarers with a ten-card major fit who play in no major fit',
  longMajor: 'no-trump contracts with a seven-card major',
  silence: 'defenders with a ten-card fit who only pass, against level 1 or 2',
} as const;
export type Fault = keyof typeof FAULTS;

/** For each fault, whether the finished auction has it; undefined where the deal gave no chance of it. */
export function faultsIn(hands: LanState['hands'], auction: Auction): Partial<Record<Fault, boolean>> {
  const contract = standingContract(auction);
  if (!contract) return {};
  const declarers = sideOf(contract.declarer);
  const lengths = (side: Side, suit: Suit) => [side, side + 2].map((seat) => cardsOfSuit(hands[seat], suit).length);
  const trumps = (side: Side, suit: Suit) => lengths(side, suit).reduce((sum, length) => sum + length);
  const defence = auction.calls.filter((_, index) => sideOf(callerAt(auction.dealer, index)) !== declarers);
  const faults: Partial<Record<Fault, boolean>> = {};
  if (MAJORS.some((suit) => trumps(declarers, suit) >= 10))
    faults.fitElsewhere = !MAJORS.some((suit) => suit === contract.strain && trumps(declarers, suit) >= 9);
  if (contract.strain === 'n') faults.longMajor = MAJORS.some((suit) => Math.max(...lengths(declarers, suit)) >= 7);
  if (contract.level <= 2 && SUITS.some((suit) => trumps(otherSide(declarers), suit) >= 10))
    faults.silence = defence.every((call) => call === 'pass');
  return faults;
}
