import type { Suit } from '../../../../cards/hexadec';
import { BALANCED, cards, type Meaning, pointsFrom } from './meaning';
import { HIGHEST_FIRST } from './openings';
import { bid, cheapest, MAJORS, type Situation } from './situation';
import { ONE_NO_TRUMP, STRONG } from './thresholds';

/** By level, from 1. The points include shape, and the shorter suit will do once the opponents have shown a fit. */
const OVERCALLS = [
  { points: 12.5, length: 5, overAFit: 5 },
  { points: 17, length: 6, overAFit: 5 },
  { points: 22, length: 7, overAFit: 7 },
  { points: 24, length: 7, overAFit: 7 },
  { points: 26, length: 8, overAFit: 8 },
];
/** From here a hand doubles before it bids a suit at a low level. */
const TOO_STRONG = STRONG + 2;

/**
 * By how much a hand may come in lighter, because partner is marked with points: when a pass would end the auction, and
 * when the opponents have pre-empted. Their fit makes one likely for our side too.
 */
export const allowance = ({ lastChance, theyFit, preempted }: Situation): number =>
  (lastChance ? 3 : 0) + (theyFit ? 2 : 0) + (preempted ? 2 : 0);

const freeSuits = ({ theirSuits }: Situation): Suit[] => HIGHEST_FIRST.filter((suit) => !theirSuits.includes(suit));

export function suitOvercalls(situation: Situation): Meaning[] {
  const { vulnerable, standing, theirSuits, theyFit } = situation;
  const risk = (vulnerable ? 1.5 : 0) + (theirSuits.length > 1 ? 1 : 0);
  return freeSuits(situation).flatMap((suit): Meaning[] => {
    const level = cheapest(situation, suit);
    if (level > OVERCALLS.length) return [];
    const { points, length, overAFit } = OVERCALLS[level - 1];
    const tooStrong = level <= 2 && standing?.strain !== 'n' ? TOO_STRONG : undefined;
    return [
      {
        call: bid(level, suit),
        gist: 'Overcall',
        points: pointsFrom(points + risk - allowance(situation), tooStrong),
        count: suit,
        lengths: { [suit]: cards(theyFit ? overAFit : length) },
        merit: ({ lengths }) => lengths[suit] + (MAJORS.includes(suit) ? 1 : 0),
      },
    ];
  });
}

export function noTrumpOvercalls(situation: Situation): Meaning[] {
  const level = cheapest(situation, 'n');
  if (level > 4 || situation.standing?.strain === 'n') return [];
  const least = ONE_NO_TRUMP + 1.5 + 2 * (level - 1);
  return [
    {
      call: bid(level, 'n'),
      gist: 'No-trump overcall',
      points: pointsFrom(least, level < 4 ? least + 4 : undefined),
      count: 'n',
      lengths: BALANCED,
      stoppers: situation.theirSuits,
    },
  ];
}
