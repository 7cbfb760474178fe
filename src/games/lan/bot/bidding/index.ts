import type { Advice, Thinking } from '../../../../engine/brain';
import { type Call, callFault } from '../../auction';
import type { LanView } from '../../state';
import { chooseCall } from './choose';
import { profileOf } from './profile';
import { type AuctionView, meaningOf, readAuction, stakesOf } from './reading';
import type { HandRanges } from './shown';
import { describeMeaning } from './words';

export { type CardSection, systemCard } from './system-card';
export type { HandRanges };

/** By seat, the high-card points, suit lengths and Zips that its calls have shown, for the sixteen cards as dealt. */
export const inferHands = (view: AuctionView): HandRanges[] =>
  readAuction(view, stakesOf(view)).shown.map(({ certain }) => certain);

interface Explanation {
  /** In plain words, which say so too when the call is forcing. */
  readonly meaning: string;
  /** Whether partner may not pass it. */
  readonly forcing: boolean;
}

/** The meaning of a call made at that index of the auction. A call about to be made has the index `calls.length`. */
export function explainCall(view: AuctionView, index: number, call: Call): Explanation {
  const auction = { dealer: view.dealer, calls: view.calls.slice(0, index) };
  const fault = callFault(auction, call);
  if (fault) return { meaning: fault, forcing: false };
  const { situation } = readAuction(auction, stakesOf(view));
  const meaning = meaningOf(situation, call);
  return { meaning: describeMeaning(meaning, situation.me), forcing: meaning.forcing !== undefined };
}

/** The call of the view's seat, whose turn it must be. */
export function adviseCall(view: LanView, { level, style }: Thinking): Advice {
  const { situation } = readAuction(view, stakesOf(view));
  const { meaning, isApt, points } = chooseCall(view.hand, situation, level, style?.boldness);
  const described = describeMeaning(meaning, situation.me);
  if (!isApt) return { move: meaning.call, why: `No call fits exactly, and this is the nearest. ${described}` };
  const extra = points - profileOf(view.hand).points;
  const count = `This hand counts ${points}${extra > 0 ? `, with ${extra} for its shape` : ''}.`;
  return { move: meaning.call, why: meaning.points ? `${described} ${count}` : described };
}
