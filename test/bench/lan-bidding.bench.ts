// The bidding's targets, the levels side by side, and the published point guide against the solver.
import { SUITS } from '../../src/cards/hexadec';
import type { Level } from '../../src/engine/brain';
import { type Strain, tricksNeeded } from '../../src/games/lan/auction';
import { bestTricks } from '../../src/games/lan/double-dummy';
import { cardsOfSuit, HAND_SIZE } from '../../src/games/lan/hand';
import { rules } from '../../src/games/lan/rules';
import { bidReward, SLAM_LEVEL } from '../../src/games/lan/scoring';
import { sideOf } from '../../src/games/lan/seats';
import type { LanState } from '../../src/games/lan/state';
import { tricksWon } from '../../src/games/lan/tricks';
import { advice, atSomeScore, bidOut, botsMove, dealWith, playOut, sidePoints } from '../games/lan/bidding/support';
import { after } from '../support/play';
import { cpuTimed, figure, interval95, percentile, target } from './measure';

const HANDS = 600;
const PICKED_DEALS = 400;
const GUIDE_DEALS = 80;
/** The tricks solved exactly. Those before them are played by rule, since a whole hand takes too long to solve. */
const SOLVED_TRICKS = 11;
/** No deal from here on was used for tuning. */
const FIRST_DEAL = 100_001;

const deals = (count: number) => Array.from({ length: count }, (_, index) => FIRST_DEAL + index);
const share = (outcomes: readonly boolean[]) =>
  interval95(
    outcomes.map((outcome) => (outcome ? 100 : 0)),
    1,
  );

const surplus = ({ contract, tricks }: LanState) =>
  tricksWon(tricks)[sideOf(contract!.declarer)] - tricksNeeded(contract!);

function contracts() {
  const auctions = deals(HANDS).map((deal) => bidOut(atSomeScore(deal), 'strong'));
  const passedOut = share(auctions.map(({ contract }) => !contract));
  target('passed out, at most 8%', passedOut.text, passedOut.mean <= 8);
  const played = auctions.filter(({ contract }) => contract).map(playOut);
  const made = share(played.map((state) => surplus(state) >= 0));
  const disasters = share(played.map((state) => surplus(state) <= -5));
  target('made with normal card play, at least 60%', made.text, made.mean >= 60);
  target('five or more down with normal card play, at most 3%', disasters.text, disasters.mean <= 3);
}

function pickedDeals() {
  const reached = (least: number) =>
    deals(PICKED_DEALS).map((deal) => {
      const { contract } = bidOut(dealWith(least, deal), 'strong');
      return contract && sideOf(contract.declarer) === 0 ? contract : undefined;
    });
  const games = share(reached(38).map((contract) => !!contract && bidReward(contract) !== 'partScore'));
  const slams = share(reached(48).map((contract) => !!contract && contract.level >= SLAM_LEVEL));
  target('game bid with 38 points or just over, at least 70%', games.text, games.mean >= 70);
  target('slam bid with 48 points or just over, at least 50%', slams.text, slams.mean >= 50);
}

/** North–South's gain on the hand. A game counts 600, and a point below the line 3 more as a step towards it. */
function gain(dealt: LanState, levels: Level[]) {
  const { rubber } = playOut(bidOut(dealt, ...levels));
  const [ours, theirs] = [0, 1].map(
    (side) =>
      rubber.totals[side] + 3 * rubber.partScores[side] + 600 * rubber.games.filter((won) => won === side).length,
  );
  return ours - theirs;
}

function duel(better: Level, worse: Level) {
  const swings = deals(2 * HANDS).map((deal) => {
    const dealt = rules.start({ deal });
    const [first, second] = [bidOut(dealt, better, worse), bidOut(dealt, worse, better)];
    if (JSON.stringify(first.contract) === JSON.stringify(second.contract)) return 0;
    return (gain(dealt, [better, worse]) - gain(dealt, [worse, better])) / 2;
  });
  figure(`${better} bidding against ${worse}, points a hand with seats exchanged`, interval95(swings, 1).text);
}

/** North–South's tricks when the one with more trumps declares. */
function solvedTricks(dealt: LanState, level: number, strain: Strain) {
  const trumps = (seat: number) => (strain === 'n' ? 0 : cardsOfSuit(dealt.hands[seat], strain).length);
  const dealer = trumps(2) > trumps(0) ? 2 : 0;
  const declared = after(rules, { ...dealt, dealer }, `bid:${level}${strain}`, 'pass', 'pass', 'pass');
  const { hands, trick, tricks } = botsMove(
    declared,
    ['normal'],
    (state) => state.tricks.length < HAND_SIZE - SOLVED_TRICKS,
  );
  const leaders = bestTricks({ hands, strain, leader: trick!.leader });
  return tricksWon(tricks)[0] + (sideOf(trick!.leader) === 0 ? leaders : SOLVED_TRICKS - leaders);
}

function longestFit({ hands }: LanState) {
  const length = (suit: (typeof SUITS)[number]) => cardsOfSuit([...hands[0], ...hands[2]], suit).length;
  return SUITS.reduce((longest, suit) => (length(suit) > length(longest) ? suit : longest));
}

function guide(points: number, noTrumpLevel: number, suitLevel: number) {
  const dealt: LanState[] = [];
  for (let deal = FIRST_DEAL; dealt.length < GUIDE_DEALS; deal++) {
    const state = dealWith(points, deal);
    if (sidePoints(state) <= points + 0.5) dealt.push(state);
  }
  for (const [name, level] of [
    ['no trump', noTrumpLevel],
    ['the longest fit', suitLevel],
  ] as const) {
    const tricks = dealt.map((state) => solvedTricks(state, level, name === 'no trump' ? 'n' : longestFit(state)));
    const made = share(tricks.map((taken) => taken >= 8 + level));
    figure(`${points} points in ${name}`, `${interval95(tricks, 1).text} tricks; level ${level} made ${made.text}%`);
  }
}

function speed() {
  const times = deals(200).flatMap((deal) => {
    const dealt = atSomeScore(deal);
    const { calls } = bidOut(dealt, 'strong');
    return calls.map((_, index) => {
      const state = after(rules, dealt, ...calls.slice(0, index));
      return cpuTimed(() => advice(state, 'strong')).ms;
    });
  });
  figure('a call, 95th percentile', `${percentile(times, 0.95).toFixed(1)} ms of processor time`);
}

contracts();
pickedDeals();
speed();
duel('strong', 'normal');
duel('normal', 'easy');
guide(23.5, 1, 1);
guide(28, 2, 2);
guide(36.5, 4, 5);
guide(46, 7, 7);
guide(52, 8, 8);
