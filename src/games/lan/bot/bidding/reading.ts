import { type Auction, type Call, callerAt } from '../../auction';
import { bySide, SEATS } from '../../seats';
import type { LanView } from '../../state';
import type { Meaning } from './meaning';
import { offSystem } from './off-system';
import { NOTHING_SHOWN, type Shown, shownAfter } from './shown';
import { type Situation, situationOf, type Stakes } from './situation';
import { meaningsIn } from './system';

/** The part of a view that gives calls their meanings. */
export type AuctionView = Pick<LanView, 'dealer' | 'calls' | 'vulnerable' | 'rubber' | 'handIndex'>;

/** The score at the deal, even once this hand's result is on the sheet. */
export function stakesOf({ vulnerable, rubber, handIndex }: AuctionView): Stakes {
  const games = rubber.results.filter(({ hand, game }) => game && hand < handIndex).length;
  const below = rubber.sheet.filter(({ line, hand, game }) => line === 'below' && hand !== handIndex && game === games);
  const partScores = bySide((side) => below.reduce((sum, entry) => sum + (entry.side === side ? entry.points : 0), 0));
  return { vulnerable, partScores };
}

export function meaningOf(situation: Situation, call: Call): Meaning {
  for (const meanings of meaningsIn(situation))
    for (const meaning of meanings) if (meaning.call === call) return meaning;
  return offSystem(situation, call);
}

/** What each seat has shown, what each call meant, and the situation of the next to call. */
export interface Reading {
  readonly stakes: Stakes;
  readonly shown: readonly Shown[];
  readonly meanings: readonly Meaning[];
  readonly situation: Situation;
}

const readingOf = (auction: Auction, stakes: Stakes, shown: Shown[], meanings: Meaning[]): Reading => ({
  ...{ stakes, shown, meanings },
  situation: situationOf(auction, stakes, shown, meanings),
});

export function readCall({ stakes, shown, meanings, situation }: Reading, call: Call): Reading {
  const { dealer, calls } = situation.auction;
  const seat = callerAt(dealer, calls.length);
  const meaning = meaningOf(situation, call);
  const shownNow = shown.with(seat, shownAfter(shown[seat], meaning));
  return readingOf({ dealer, calls: [...calls, call] }, stakes, shownNow, [...meanings, meaning]);
}

export function readAuction({ dealer, calls }: Auction, stakes: Stakes): Reading {
  const nothing = SEATS.map(() => NOTHING_SHOWN);
  return calls.reduce(readCall, readingOf({ dealer, calls: [] }, stakes, nothing, []));
}
