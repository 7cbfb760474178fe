import { bidOf, type Call, legalCalls } from '../auction';
import { SLAM_LEVEL } from '../scoring';
import { penaltyDoubles, redoubles, takeoutDoubles } from './doubles';
import { longSuits, raises, trumpsNeeded } from './fits';
import { cards, type Meaning, pointsFrom } from './meaning';
import { cueBids, extraLength, isFirstResponse, jumpShifts, newSuits } from './new-suits';
import { ALWAYS_RESPONDS, flatNoTrump, otherNoTrump } from './no-trump';
import { openings, responsesToStrong, strongRebids } from './openings';
import { jumpOvercalls, noTrumpOvercalls, suitOvercalls } from './overcalls';
import { cheapest, MAJORS, MINORS, type Situation, shareOf } from './situation';
import { afterZipAnswer, directSlams, slamInvitations, zipAnswers, zipAsk } from './slams';
import { LONG_SUIT } from './valuation';

/** Gives calls their meanings in a situation. */
type Agreement = (situation: Situation) => Meaning[];

interface Stage {
  readonly applies: (situation: Situation) => boolean;
  /** In the order in which a bot considers them. */
  readonly agreements: readonly Agreement[];
}

const roomLeft = ({ auction }: Situation): boolean => !bidOf(auction.calls.at(-1) ?? '');

/** The system. The first stage that applies holds the meaning of every call. */
const TABLE: readonly Stage[] = [
  { applies: ({ standing }) => !standing, agreements: [openings] },
  { applies: (now) => now.partnerSaid?.role === 'ask' && roomLeft(now), agreements: [zipAnswers] },
  { applies: ({ partnerSaid }) => partnerSaid?.role === 'answer', agreements: [afterZipAnswer, penaltyDoubles] },
  { applies: ({ partnerSaid }) => partnerSaid?.role === 'final', agreements: [penaltyDoubles] },
  {
    applies: ({ partnerSaid, ours, standing }) =>
      partnerSaid?.role === 'penalty' && !ours && standing?.doubling === 'doubled',
    agreements: [],
  },
  { applies: (now) => now.partnerSaid?.role === 'strong' && roomLeft(now), agreements: [responsesToStrong] },
  {
    applies: (now) => now.me.actions.at(-1)?.role === 'strong' && now.partnerSaid?.call === 'bid:2m' && now.ours,
    agreements: [strongRebids],
  },
  {
    applies: ({ me, partner }) => me.actions.length + partner.actions.length === 0,
    agreements: [noTrumpOvercalls, jumpOvercalls, suitOvercalls, takeoutDoubles, penaltyDoubles, cueBids],
  },
  {
    applies: () => true,
    agreements: [
      zipAsk,
      directSlams,
      slamInvitations,
      jumpShifts,
      raises(MAJORS),
      extraLength,
      newSuits,
      longSuits(MAJORS),
      flatNoTrump,
      raises(MINORS),
      longSuits(MINORS),
      redoubles,
      penaltyDoubles,
      otherNoTrump,
      takeoutDoubles,
      cueBids,
    ],
  },
];

function passing(situation: Situation): Meaning[] {
  const { ours, atGame, forced, standing, me, partner } = situation;
  if (forced) return [];
  if (ours && !atGame && isFirstResponse(situation) && standing?.doubling === 'undoubled')
    return [{ call: 'pass', gist: 'Too weak to respond', points: pointsFrom(0, ALWAYS_RESPONDS), count: 'high' }];
  if (ours) return [{ call: 'pass', gist: 'Content with this contract' }];
  if (standing?.doubling === 'doubled') return [{ call: 'pass', gist: 'Content to defend' }];
  return [
    {
      call: 'pass',
      gist: me.actions.length + partner.actions.length === 0 ? 'No suitable bid' : 'Nothing more to say',
    },
  ];
}

/** The legal calls that the system has a use for, in groups, from the most to the least preferred. */
export function meaningsIn(situation: Situation): Meaning[][] {
  const stage = TABLE.find(({ applies }) => applies(situation));
  const legal = new Set(legalCalls(situation.auction));
  if (situation.forced) legal.delete('pass');
  const taken = new Map<Call, Meaning>();
  return [...(stage?.agreements ?? []), passing].map((agreement) =>
    agreement(situation).filter((meaning) => {
      if (!taken.has(meaning.call)) taken.set(meaning.call, meaning);
      return legal.has(meaning.call) && taken.get(meaning.call)?.gist === meaning.gist;
    }),
  );
}

/** How the bots read a call that the system has no use for. */
export function offSystem(situation: Situation, call: Call): Meaning {
  const named = bidOf(call);
  if (call === 'pass') return { call, gist: 'Partner’s call was forcing, so the system does not allow a pass' };
  if (call === 'double') return { call, gist: 'Shows strength in the suit doubled', role: 'penalty' };
  if (!named) return { call, gist: 'Expects to make the contract' };
  const { level, strain } = named;
  const gist = 'Not in the system, and taken as natural and to play';
  const role = level >= SLAM_LEVEL ? 'final' : undefined;
  if (strain === 'n')
    return {
      call,
      gist,
      role,
      count: 'n',
      points: pointsFrom(Math.min(shareOf(situation, named), situation.me.points.max, 26)),
    };
  const jump = level > cheapest(situation, strain);
  const length = Math.min(trumpsNeeded(situation, strain), LONG_SUIT + (jump ? 2 : 0));
  return { call, gist, role, lengths: { [strain]: cards(length) } };
}
