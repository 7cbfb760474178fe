import { capitalised } from '../../../../engine/words';
import { SUITS } from '../../../../cards/hexadec';
import { STRAINS } from '../../auction';
import { POINTS_IN_DECK, type Strain } from '../../cards';
import { vocabulary, zipName } from '../../names';
import { MAJOR_SLAM_LEVEL, SLAM_LEVEL } from '../../scoring';
import { between, cards, type Meaning, pointsFrom } from './meaning';
import { isFlat } from './profile';
import { pointsIn } from './shown';
import {
  bid,
  cheapest,
  gameIn,
  hasFit,
  partnerHolds,
  type Situation,
  shareOf,
  trumpsNeeded,
  unguarded,
} from './situation';
import { pointsFor } from './thresholds';

const ASK_LEVEL = 5;
const ZIPS = SUITS.length;
/** Majors first, and no trump last. */
const SLAM_STRAINS: readonly Strain[] = [...SUITS.toReversed(), 'n'];

const slamShare = (situation: Situation, strain: Strain): number => shareOf(situation, { level: SLAM_LEVEL, strain });
const canAsk = (situation: Situation): boolean =>
  situation.partner.actions.length > 0 && cheapest(situation, 'n') <= ASK_LEVEL;

/** From here a hand is too good to settle for game. */
export const slamValues = (situation: Situation, strain: Strain): number =>
  canAsk(situation) ? slamShare(situation, strain) : Infinity;

/** A slam wants a better suit than a game does, unless partner has shown some of it. */
const slamTrumps = (situation: Situation, strain: Strain): number =>
  strain === 'n' ? 0 : trumpsNeeded(situation, strain) + (partnerHolds(situation, strain) ? 0 : 1);

const playedIn = (situation: Situation, strain: Strain): Pick<Meaning, 'count' | 'lengths'> => ({
  count: strain,
  lengths: strain === 'n' ? {} : { [strain]: cards(slamTrumps(situation, strain)) },
});

/** Where the calls add up to more than the deck holds, somebody has overbid, and it may be partner. */
const isBelievable = ({ partner, theirPoints }: Situation, points: number): boolean =>
  points + partner.points.min + theirPoints <= POINTS_IN_DECK + 4;

function zipAsk(situation: Situation, strains: readonly Strain[]): Meaning[] {
  if (!canAsk(situation)) return [];
  return [
    {
      call: bid(ASK_LEVEL, 'n'),
      gist: `Asks for ${zipName()}s, with a slam in view`,
      points: pointsFrom(Math.min(...STRAINS.map((strain) => slamShare(situation, strain)))),
      count: 'best',
      forcing: 'round',
      role: 'ask',
      isChosen: ({ lengths, points }, worth) =>
        isBelievable(situation, points) &&
        strains.some(
          (strain) =>
            (strain === 'n' || lengths[strain] >= trumpsNeeded(situation, strain)) &&
            worth(strain) >= slamShare(situation, strain),
        ),
    },
  ];
}

export const zipAskWithFit = (situation: Situation): Meaning[] =>
  zipAsk(
    situation,
    SUITS.filter(
      (suit) => partnerHolds(situation, suit) && (situation.partner.lengths[suit].min > 3 || hasFit(situation, suit)),
    ),
  );

/** For a hand that has run out of suits to show. */
export const zipAskAlone = (situation: Situation): Meaning[] => zipAsk(situation, STRAINS);

export const zipAnswers = (): Meaning[] =>
  STRAINS.map((strain, zips) => ({
    call: bid(ASK_LEVEL + 1, strain),
    gist: `Answer to the ${zipName()} ask`,
    zips: between(zips, zips),
    role: 'answer',
  }));

/** The asker names the contract, and passes where the answer has named it already. */
function placing(situation: Situation, level: number, promise: (strain: Strain) => Omit<Meaning, 'call'>): Meaning[] {
  const { ours, standing, partner } = situation;
  // Over a double, a pass in a suit that partner has never shown could as well be meant to leave the choice to partner.
  const mayPass = (strain: Strain): boolean =>
    standing?.doubling === 'undoubled' ||
    strain === 'n' ||
    partner.strains.includes(strain) ||
    hasFit(situation, strain);
  return SLAM_STRAINS.map((strain) => ({
    call:
      ours && standing?.level === level && standing.strain === strain && mayPass(strain) ? 'pass' : bid(level, strain),
    ...playedIn(situation, strain),
    ...promise(strain),
    role: 'final',
  }));
}

const zipsMissing = ({ partner }: Situation): number => ZIPS - partner.zips.min;

export const majorSlams = (situation: Situation): Meaning[] =>
  placing(situation, MAJOR_SLAM_LEVEL, (strain) => ({
    gist: `${capitalised(vocabulary().majorSlam)}, with every ${zipName()} held`,
    points: pointsFrom(shareOf(situation, { level: MAJOR_SLAM_LEVEL, strain })),
    zips: between(zipsMissing(situation), zipsMissing(situation)),
  }));

export const slams = (situation: Situation): Meaning[] =>
  placing(situation, SLAM_LEVEL, () => ({
    gist: `${capitalised(vocabulary().slam)}, with at most one ${zipName()} missing`,
    zips: between(Math.max(0, zipsMissing(situation) - 1), ZIPS),
  }));

export const signOffs = (situation: Situation): Meaning[] =>
  placing(situation, SLAM_LEVEL - 1, () => ({ gist: `To play, with too few ${zipName()}s for a slam` }));

/** Slams bid when there is no room left to ask. */
export function directSlams(situation: Situation): Meaning[] {
  const { standing, ours, partner } = situation;
  if (canAsk(situation) || partner.actions.length === 0 || (ours && standing && standing.level >= SLAM_LEVEL))
    return [];
  return SLAM_STRAINS.map((strain) => ({
    call: bid(SLAM_LEVEL, strain),
    gist: 'Slam',
    points: pointsFrom(slamShare(situation, strain) + (partner.zips.min > 0 ? 0 : 1)),
    ...playedIn(situation, strain),
    stoppers: strain === 'n' ? unguarded(situation) : [],
    zips: between(partner.zips.min > 0 ? 1 : 2, ZIPS),
    role: 'final',
    isChosen: ({ points }) => isBelievable(situation, points),
  }));
}

/** A bid of six that goes past game asks partner to bid the slam with a little to spare. */
export const slamInvitations =
  (strains: readonly Strain[]) =>
  (situation: Situation): Meaning[] =>
    strains.flatMap((strain): Meaning[] => {
      const level = SLAM_LEVEL - 1;
      const share = slamShare(situation, strain);
      const inSight = pointsFor({ level: SLAM_LEVEL, strain }) + 1 - pointsIn(situation.partner, strain).max;
      const least = Math.max(share - (strain === 'n' ? 2.5 : 1.5), inSight);
      if (!canAsk(situation) || least >= share || gameIn(situation, strain).level >= level) return [];
      if (strain !== 'n' && !partnerHolds(situation, strain)) return [];
      return [
        {
          call: bid(level, strain),
          gist: 'Invitation to a slam',
          points: pointsFrom(least, share),
          ...playedIn(situation, strain),
          zips: between(strain === 'n' ? 1 : 2, ZIPS),
          ...(strain === 'n' && { stoppers: unguarded(situation), isChosen: isFlat }),
        },
      ];
    });
