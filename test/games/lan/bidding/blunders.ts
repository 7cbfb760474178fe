// Calls that are always wrong, each judged from what the caller could know.
import { type Suit, SUITS } from '../../../../src/cards/hexadec';
import { bidOf, legalCalls, TOP_LEVEL, tricksNeeded, tricksToBeat } from '../../../../src/games/lan/auction';
import { isArtificial, outside } from '../../../../src/games/lan/bot/bidding/meaning';
import { meaningOf } from '../../../../src/games/lan/bot/bidding/reading';
import { cheapest, isTheirs, MAJORS } from '../../../../src/games/lan/bot/bidding/situation';
import { cardsOfSuit, pointCount, POINTS_IN_DECK, strengthOf, ZIP } from '../../../../src/games/lan/cards';
import { SLAM_LEVEL } from '../../../../src/games/lan/scoring';
import { leftOf } from '../../../../src/games/lan/seats';
import type { Turn } from './turns';

/** Plays the suit out, with declarer holding every other card of it and covering as cheaply as possible. */
function trumpTricks({ hand }: Turn, suit: Suit) {
  const held = cardsOfSuit(hand, suit).map(strengthOf);
  const missing = Array.from({ length: ZIP }, (_, index) => index + 1).filter((rank) => !held.includes(rank));
  return held.filter((rank) => {
    const cover = missing.findIndex((other) => other > rank);
    return cover < 0 || missing.splice(cover, 1).length === 0;
  }).length;
}

const topTricks = ({ hand }: Turn) =>
  SUITS.flatMap((suit) =>
    cardsOfSuit(hand, suit)
      .map(strengthOf)
      .toSorted((a, b) => b - a)
      .filter((rank, index) => rank === ZIP - index),
  ).length;

function factsOf(turn: Turn) {
  const { hand, before, chosen } = turn;
  const { situation, meanings } = before;
  const { standing, ours, partner, auction } = situation;
  const { call } = chosen.meaning;
  const held = (suit: Suit) => cardsOfSuit(hand, suit).length;
  return {
    ...situation,
    ...{ turn, situation, call, held },
    said: chosen.meaning,
    bid: bidOf(call),
    trumps: SUITS.find((suit) => suit === standing?.strain),
    standingSaid: meanings.findLast((meaning) => bidOf(meaning.call)),
    /** Whether it passes its own side's bid, with a higher one still to be had in every strain. */
    stays: call === 'pass' && ours && standing!.level < SLAM_LEVEL,
    known: (suit: Suit) => held(suit) + partner.lengths[suit].min,
    zipsMissing: SUITS.length - hand.filter((card) => strengthOf(card) === ZIP).length - partner.zips.max,
    points: pointCount(hand),
    /** Whether the calls so far can all be true. */
    addsUp:
      outside(pointCount(hand), situation.me.certain.points) === 0 &&
      pointCount(hand) + partner.points.min + situation.theirPoints <= POINTS_IN_DECK,
    legal: () => legalCalls(auction),
  };
}

type Facts = ReturnType<typeof factsOf>;

/** For each kind, whether the chance of it arose, and whether the bot took it. */
const KINDS: Record<string, readonly [(facts: Facts) => unknown, (facts: Facts) => unknown]> = {
  'passes a forcing call': [
    ({ partnerSaid, auction, legal }) => partnerSaid?.forcing && !bidOf(auction.calls.at(-1)!) && legal().some(bidOf),
    ({ call }) => call === 'pass',
  ],
  'stops below game after forcing to it': [
    ({ gameForced, ours }) => gameForced && ours,
    ({ stays, said }) => stays && !said.lengths,
  ],
  'plays in an artificial bid without a fit': [
    ({ ours, trumps, standingSaid, known, held, me }) =>
      ours &&
      trumps &&
      isArtificial(standingSaid!) &&
      !me.strains.includes(trumps) &&
      known(trumps) < 9 &&
      held(trumps) < 7,
    ({ call }) => call === 'pass',
  ],
  'lets its own takeout double be passed out redoubled': [
    ({ me, standing, lastChance, standingSaid, turn }) =>
      lastChance &&
      standing!.doubling === 'redoubled' &&
      standingSaid &&
      turn.before.meanings.at(-4) === me.actions.at(-1) &&
      me.actions.at(-1)?.role === 'takeout',
    ({ call }) => call === 'pass',
  ],
  'does not double with the contract beaten in sure trumps': [
    ({ turn, ours, standing, trumps, situation }) =>
      !ours &&
      trumps &&
      standing!.doubling === 'undoubled' &&
      trumpTricks(turn, trumps) >= tricksToBeat(standing!) &&
      meaningOf(situation, 'double').role === 'penalty',
    ({ call }) => call === 'pass',
  ],
  'bids a contract of its own, with a silent partner, when theirs is beaten in sure trumps': [
    ({ turn, ours, standing, trumps, situation, partner }) =>
      !ours &&
      trumps &&
      partner.actions.length === 0 &&
      standing!.level > 3 &&
      trumpTricks(turn, trumps) >= tricksToBeat(standing!) &&
      (standing!.doubling !== 'undoubled' || meaningOf(situation, 'double').role === 'penalty'),
    ({ bid }) => bid,
  ],
  'does not double no trump with the setting tricks on lead': [
    ({ turn, standing }) =>
      standing?.strain === 'n' &&
      standing.doubling === 'undoubled' &&
      leftOf(standing.declarer) === turn.seat &&
      topTricks(turn) >= tricksToBeat(standing),
    ({ call }) => call === 'pass',
  ],
  'passes partner’s takeout double without long trumps': [
    ({ partnerSaid, standing, trumps, held }) =>
      partnerSaid?.role === 'takeout' && standing!.doubling === 'doubled' && held(trumps!) < 5,
    ({ call }) => call === 'pass',
  ],
  'stays in no trump with a ten-card major fit known': [
    ({ ours, standing, known, situation, partnerSaid }) =>
      ours &&
      partnerSaid?.role !== 'retreat' &&
      standing!.strain === 'n' &&
      standing!.level < 5 &&
      MAJORS.some((suit) => known(suit) >= 10 && !isTheirs(situation, suit)),
    ({ stays }) => stays,
  ],
  'stops in a part score with three quarters of the deck known': [
    ({ points, partner, atGame, ours, addsUp }) =>
      ours && !atGame && addsUp && points + partner.certain.points.min >= 42,
    ({ call }) => call === 'pass',
  ],
  'bids a suit to play with fewer than seven trumps in sight': [
    ({ stranded, forced, standing, partnerSaid }) =>
      !stranded && partnerSaid?.role !== 'answer' && !(forced && standing!.level >= 5),
    ({ bid, said, held, partner }) =>
      bid &&
      bid.strain !== 'n' &&
      !isArtificial(said) &&
      held(bid.strain) + Math.max(3, partner.lengths[bid.strain].min) < 7,
  ],
  'offers to play in the opponents’ suit without it': [
    ({ theirSuits }) => theirSuits.length > 0,
    ({ bid, said, situation, held }) =>
      bid && bid.strain !== 'n' && isTheirs(situation, bid.strain) && !isArtificial(said) && held(bid.strain) < 7,
  ],
  'stays in a very short fit with a long one known': [
    ({ ours, trumps, known, held, situation, standing }) =>
      ours &&
      trumps &&
      known(trumps) <= 6 &&
      held(trumps) <= 2 &&
      SUITS.some(
        (suit) => known(suit) >= 10 && !isTheirs(situation, suit) && cheapest(situation, suit) <= standing!.level + 1,
      ),
    ({ stays }) => stays,
  ],
  'bids a slam with too many Zips known to be missing': [
    ({ zipsMissing }) => zipsMissing > 0,
    ({ bid, zipsMissing }) => bid && bid.level >= SLAM_LEVEL && bid.level + zipsMissing > TOP_LEVEL,
  ],
  'bids on over partner’s sign-off': [
    ({ partnerSaid, ours }) => ours && (partnerSaid?.role === 'final' || partnerSaid?.role === 'retreat'),
    ({ call }) => call !== 'pass',
  ],
  'takes out partner’s penalty double': [
    ({ partnerSaid, standing }) => partnerSaid?.role === 'penalty' && standing!.doubling === 'doubled',
    ({ call, ours }) => call !== 'pass' && !ours,
  ],
  'redoubles above level 1': [
    ({ ours, standing }) => ours && standing!.doubling === 'doubled' && standing!.level > 1,
    ({ call }) => call === 'redouble',
  ],
  'bids freely at level 5 or more on half the deck at best, without a trump for each trick': [
    ({ points, partner, forced, stranded, gameForced, partnerSaid }) =>
      !forced && !stranded && !gameForced && partnerSaid?.role !== 'answer' && points + partner.certain.points.max < 28,
    ({ bid, said, ours, trumps, held, known, standing }) => {
      if (!bid || bid.level < 5 || said.daring) return false;
      const runs = ours && (standing!.doubling !== 'undoubled' || (trumps && held(trumps) <= 2));
      return !runs && (bid.strain === 'n' || known(bid.strain) < tricksNeeded(bid));
    },
  ],
  'bids one suit a fourth time, unsupported and unforced': [
    ({ me, forced, stranded }) => me.strains.length >= 3 && !forced && !stranded,
    ({ bid, me, partner, held }) =>
      bid &&
      bid.strain !== 'n' &&
      me.strains.filter((strain) => strain === bid.strain).length >= 3 &&
      !partner.strains.includes(bid.strain) &&
      held(bid.strain) < 8,
  ],
};

export const BLUNDER_KINDS = Object.keys(KINDS);

/** The kinds of blunder that were open to the bot at this turn, and whether it made each. */
export function chancesAt(turn: Turn) {
  const facts = factsOf(turn);
  return Object.entries(KINDS)
    .filter(([, [arose]]) => arose(facts))
    .map(([kind, [, made]]) => ({ kind, made: Boolean(made(facts)) }));
}
