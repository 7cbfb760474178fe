// Calls that are always wrong, each judged from what the caller could know.
import { type Suit, SUITS } from '../../../../src/cards/hexadec';
import { bidOf, legalCalls, TOP_LEVEL, tricksToBeat } from '../../../../src/games/lan/auction';
import { isArtificial } from '../../../../src/games/lan/bot/bidding/meaning';
import { meaningOf } from '../../../../src/games/lan/bot/bidding/reading';
import { cheapest, isTheirs } from '../../../../src/games/lan/bot/bidding/situation';
import { cardsOfSuit, pointCount, strengthOf, ZIP } from '../../../../src/games/lan/cards';
import { SLAM_LEVEL } from '../../../../src/games/lan/scoring';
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
    ({ ours, trumps, standingSaid, known, held }) =>
      ours && trumps && isArtificial(standingSaid!) && known(trumps) < 9 && held(trumps) < 7,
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
  'bids freely at level 5 or more on half the deck at best': [
    ({ points, partner, forced, stranded, gameForced, partnerSaid }) =>
      !forced && !stranded && !gameForced && partnerSaid?.role !== 'answer' && points + partner.certain.points.max < 28,
    ({ bid, said, ours, trumps, held }) =>
      bid && bid.level >= 5 && !said.daring && !(ours && trumps && held(trumps) <= 2),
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
