import { SUITS } from '../../../cards/hexadec';
import { type Strain, STRAINS } from '../auction';
import { MAJOR_SLAM_LEVEL, SLAM_LEVEL } from '../scoring';
import { between, cards, type Meaning, pointsFrom } from './meaning';
import { pointsIn } from './shown';
import { bid, cheapest, gameIn, hasFit, type Situation, shareOf, unguarded } from './situation';
import { FIT, GUIDE } from './thresholds';
import { PRESUMED_SUPPORT } from './valuation';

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

/** What a hand needs in order to play in a strain: the trumps, or stoppers in the opponents' suits. */
function playableIn(situation: Situation, strain: Strain): Pick<Meaning, 'count' | 'lengths' | 'stoppers'> {
  if (strain === 'n') return { count: strain, stoppers: unguarded(situation) };
  const fromPartner = Math.max(situation.partner.lengths[strain].min, PRESUMED_SUPPORT);
  return { count: strain, lengths: { [strain]: cards(Math.max(0, FIT - fromPartner)) } };
}

/** The strain in which a slam is counted: an agreed suit, or else the one that partner has just named. */
function slamStrain(situation: Situation): Strain {
  const agreed = SLAM_STRAINS.find((strain) => hasFit(situation, strain));
  return agreed ?? 'n';
}

export function zipAsk(situation: Situation): Meaning[] {
  if (!canAsk(situation)) return [];
  const count = slamStrain(situation);
  const points = pointsFrom(slamShare(situation, count));
  return [
    {
      call: bid(ASK_LEVEL, 'n'),
      gist: 'Asks for Zips, with a slam in view',
      points,
      count,
      forcing: 'round',
      role: 'ask',
    },
  ];
}

/** With slam values in a fit that partner does not yet know of, the suit is agreed first. */
export function slamRaises(situation: Situation): Meaning[] {
  if (!canAsk(situation)) return [];
  return SUITS.toReversed()
    .filter(
      (suit) =>
        !hasFit(situation, suit) && (situation.partner.lengths[suit].min > 2 || situation.me.strains.includes(suit)),
    )
    .map((suit) => ({
      ...zipAsk(situation)[0],
      ...playableIn(situation, suit),
      points: pointsFrom(slamShare(situation, suit)),
    }));
}

export const zipAnswers = (): Meaning[] =>
  STRAINS.map((strain, zips) => ({
    call: bid(ASK_LEVEL + 1, strain),
    gist: 'Answer to the Zip ask',
    zips: between(zips, zips),
    role: 'answer',
  }));

/** The asker names the contract: a slam may lack one Zip, and a major slam none. */
export function afterZipAnswer(situation: Situation): Meaning[] {
  const { partner, standing, ours } = situation;
  const missing = ZIPS - partner.zips.min;
  const contracts = (level: number, more: (strain: Strain) => Partial<Meaning> & { gist: string }): Meaning[] =>
    SLAM_STRAINS.map((strain) => ({
      call: ours && standing?.level === level && standing.strain === strain ? 'pass' : bid(level, strain),
      ...playableIn(situation, strain),
      stoppers: [],
      role: 'final',
      ...more(strain),
    }));
  return [
    ...contracts(MAJOR_SLAM_LEVEL, (strain) => ({
      gist: 'Major slam, with every Zip held',
      points: pointsFrom(shareOf(situation, { level: MAJOR_SLAM_LEVEL, strain })),
      zips: between(missing, ZIPS),
    })),
    ...contracts(SLAM_LEVEL, () => ({
      gist: 'Slam, with at most one Zip missing',
      zips: between(Math.max(0, missing - 1), ZIPS),
    })),
    ...contracts(SLAM_LEVEL - 1, () => ({ gist: 'To play, since two Zips are missing' })),
  ];
}

/** Slams bid when there is no room left to ask. */
export function directSlams(situation: Situation): Meaning[] {
  const { standing, ours, partner } = situation;
  if (canAsk(situation) || partner.actions.length === 0 || (ours && standing && standing.level >= SLAM_LEVEL))
    return [];
  return SLAM_STRAINS.map((strain) => ({
    call: bid(SLAM_LEVEL, strain),
    gist: 'Slam',
    points: pointsFrom(slamShare(situation, strain)),
    ...playableIn(situation, strain),
    zips: between(Math.max(1, 2 - partner.zips.min), ZIPS),
    role: 'final',
  }));
}

/** A bid of six that goes past game asks partner to bid the slam with a little to spare. */
export function slamInvitations(situation: Situation): Meaning[] {
  const level = SLAM_LEVEL - 1;
  if (!canAsk(situation)) return [];
  return SLAM_STRAINS.flatMap((strain): Meaning[] => {
    const share = slamShare(situation, strain);
    const least = Math.max(share - 3, GUIDE.slam + 1 - pointsIn(situation.partner, strain).max);
    if (least >= share || gameIn(situation, strain).level >= level || cheapest(situation, strain) > level) return [];
    if (!situation.ours && cheapest(situation, strain) === level) return [];
    return [
      {
        call: bid(level, strain),
        gist: 'Invitation to a slam',
        points: pointsFrom(least, share),
        ...playableIn(situation, strain),
        zips: between(1, ZIPS),
      },
    ];
  });
}
