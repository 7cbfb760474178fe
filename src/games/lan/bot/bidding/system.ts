import { remembered } from '../../../../engine/remembered';
import { type Call, legalCalls } from '../../auction';
import { noTrumpDoubles, penaltyDoubles, penaltyPasses, redoubles, takeoutDoubles } from './doubles';
import { retreats, stayingPut } from './escapes';
import { longSuits, preemptiveRaises, raises } from './fits';
import { isEmpty, type Meaning, type Taken } from './meaning';
import { cueBids, extraLength, jumpShifts, newSuits } from './new-suits';
import { flatNoTrump, noTrumpGame, noTrumpPartScores } from './no-trump';
import {
  noTrumpOpenings,
  openingPass,
  preempts,
  responsesToStrong,
  strongNoTrumpRebids,
  strongOpening,
  strongSuitRebids,
  suitOpenings,
} from './openings';
import { noTrumpOvercalls, suitOvercalls } from './overcalls';
import { passBeside } from './passes';
import { MAJORS, MINORS, type Situation } from './situation';
import {
  directSlams,
  majorSlams,
  signOffs,
  slamInvitations,
  slams,
  zipAnswers,
  zipAskAlone,
  zipAskWithFit,
} from './slams';

/** Gives some calls their meanings. Earlier agreements have the first claim to those that are `taken`. */
type Agreement = (situation: Situation, taken: Taken) => Meaning[];

interface Stage {
  readonly applies: (situation: Situation) => boolean;
  /** In the order in which a bot considers them. A call means what the first of them says. */
  readonly agreements: readonly Agreement[];
}

const partnerAsked = ({ partnerSaid, ours }: Situation, role: Meaning['role']): boolean =>
  ours && partnerSaid?.role === role;

/** The system. The first stage that applies holds the meaning of every call. */
const TABLE: readonly Stage[] = [
  {
    applies: ({ standing }) => !standing,
    agreements: [strongOpening, noTrumpOpenings, suitOpenings, preempts, openingPass],
  },
  { applies: ({ stranded }) => stranded, agreements: [stayingPut, retreats] },
  { applies: (now) => partnerAsked(now, 'ask'), agreements: [zipAnswers] },
  {
    applies: ({ partnerSaid }) => partnerSaid?.role === 'answer',
    agreements: [majorSlams, slams, signOffs, penaltyDoubles],
  },
  {
    applies: ({ me, partner }) =>
      [...me.actions, ...partner.actions].some(({ role }) => role === 'final' || role === 'retreat'),
    agreements: [penaltyDoubles],
  },
  {
    applies: ({ partnerSaid, standing }) => partnerSaid?.role === 'penalty' && standing?.doubling !== 'undoubled',
    agreements: [],
  },
  { applies: (now) => partnerAsked(now, 'strong'), agreements: [responsesToStrong] },
  {
    applies: ({ me, partnerSaid, ours }) =>
      ours && me.actions.at(-1)?.role === 'strong' && partnerSaid?.role === 'negative',
    agreements: [strongNoTrumpRebids, strongSuitRebids],
  },
  {
    applies: ({ me, partner }) => me.actions.length + partner.actions.length === 0,
    agreements: [noTrumpOvercalls, preempts, suitOvercalls, takeoutDoubles, penaltyDoubles, cueBids],
  },
  {
    applies: () => true,
    agreements: [
      penaltyPasses,
      zipAskWithFit,
      directSlams,
      slamInvitations(MAJORS),
      preemptiveRaises,
      jumpShifts,
      raises(MAJORS),
      extraLength,
      noTrumpDoubles,
      newSuits,
      zipAskAlone,
      longSuits(MAJORS),
      slamInvitations(['n']),
      penaltyDoubles,
      flatNoTrump,
      raises(MINORS),
      longSuits(MINORS),
      redoubles,
      noTrumpGame,
      takeoutDoubles,
      noTrumpPartScores,
      cueBids,
    ],
  },
];

function agreedMeanings(situation: Situation): Meaning[][] {
  const { auction, forced, stranded, partnerSaid, ours } = situation;
  const legal = new Set(legalCalls(auction));
  if (forced && !stranded && partnerSaid?.role !== 'takeout') legal.delete('pass');
  const first = new Map<Call, Meaning>();
  const isItsMeaning = (meaning: Meaning): boolean => {
    if (!legal.has(meaning.call) || (meaning.points && isEmpty(meaning.points))) return false;
    const earlier = first.get(meaning.call) ?? meaning;
    first.set(meaning.call, earlier);
    return earlier.gist === meaning.gist;
  };
  const agreements = TABLE.find(({ applies }) => applies(situation))?.agreements ?? [];
  const meanings = agreements.map((agreement) => agreement(situation, first).filter(isItsMeaning));
  // Where a pass would name a contract, a hand without the trumps for it must bid on.
  const passIsSettled = first.has('pass') || forced || stranded || (ours && partnerSaid?.role === 'answer');
  const all = passIsSettled ? meanings : [...meanings, [passBeside(situation, meanings.flat())]];
  return all.filter(({ length }) => length > 0);
}

/**
 * The legal calls that the system has a use for, by agreement, from the most to the least preferred. A call stands in
 * two agreements only where both give it the same meaning, for hands of different kinds.
 */
export const meaningsIn = remembered(agreedMeanings);
