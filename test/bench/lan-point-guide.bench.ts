// The published point guide against the solver.
import { SUITS } from '../../src/cards/hexadec';
import { cardsOfSuit, HAND_SIZE, type Strain } from '../../src/games/lan/cards';
import { bestTricks } from '../../src/games/lan/double-dummy';
import { rules } from '../../src/games/lan/rules';
import { sideOf } from '../../src/games/lan/seats';
import type { LanState } from '../../src/games/lan/state';
import { tricksWon } from '../../src/games/lan/tricks';
import { botsMove, dealWith, sidePoints } from '../games/lan/bidding/support';
import { after } from '../support/play';
import { figure, interval95 } from './measure';

const GUIDE_DEALS = 100;
/** The tricks solved exactly. Those before them are played by rule, since a whole hand takes too long to solve. */
const SOLVED_TRICKS = 12;
const FIRST_DEAL = 100_001;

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
    const made = interval95(
      tricks.map((taken) => (taken >= 8 + level ? 100 : 0)),
      1,
    );
    figure(
      `${points} points in ${name}`,
      `tricks ${interval95(tricks, 1).text}, % made at level ${level} ${made.text}`,
    );
  }
}

guide(23.5, 1, 1);
guide(28, 2, 2);
guide(36.5, 4, 5);
guide(46, 7, 7);
guide(52, 8, 8);
