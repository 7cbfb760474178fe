import type { Suit } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { bidOf, callerAt } from '../auction';
import type { Scene } from './scene';

export const hasBid = ({ view }: Scene, seat: Seat, suit: Suit): boolean =>
  view.calls.some((call, index) => callerAt(view.dealer, index) === seat && bidOf(call)?.strain === suit);
