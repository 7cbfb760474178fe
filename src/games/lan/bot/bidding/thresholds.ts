import type { Bid } from '../../auction';

/** The published guide, in points. */
export const GUIDE = { open: 16, respondAtOne: 7.5, respondAtTwo: 12, game: 36.5, slam: 46, majorSlam: 52 } as const;

/** The trumps that a side needs between its two hands. */
export const FIT = 9;
/** The cards that a partner who has shown none is taken to hold in a long suit. */
export const PRESUMED_SUPPORT = 2;

/** Where the openings of 1 and 2 No Trump start. */
export const ONE_NO_TRUMP = 19.5;
export const TWO_NO_TRUMP = 23;
/** From here a hand is too good for a bid of one. */
export const STRONG = 26;

// By level, from 1: about where a contract is made more often than not. The guide counts high cards, so in a fit, where
// shape is counted too, game and slam lie a little above it.
const AT_NO_TRUMP = [31, 33, 35, GUIDE.game, 40, 42.5, GUIDE.slam, GUIDE.majorSlam];
const IN_A_FIT = [29, 31.5, 34.5, 37.5, GUIDE.game + 3.5, 44.5, GUIDE.slam + 3, GUIDE.majorSlam + 4];

/** The points that a side needs for a contract. In a suit they include shape. */
export const pointsFor = ({ level, strain }: Bid): number =>
  (strain === 'n' ? AT_NO_TRUMP : IN_A_FIT)[level - 1] ?? Infinity;
