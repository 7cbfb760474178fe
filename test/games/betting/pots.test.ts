import { describe, expect, it } from 'vitest';
import { awardPots } from '../../../src/games/betting/pots';
import { rules, type State } from '../../../src/games/input-output/rules';
import { after, legalMoves } from '../../support/play';
import { NAMES, payoutOf, withHands, withStacks } from './support';

const SLOOP = 'Dc Dm Dt 7t 7r Ac 2m';
const PAIR = 'Em Er Cc 9t 6m 4c 1t';
const SAME_PAIR = 'Ec Et Cm 9r 6c 4m 1r';
const NOTHING = '0c Fm Bt 8r 5c 3t 2c';

const start = (seats: number, hands = 16) => rules.start({ deal: 1, options: { seats, hands } });
const play = (state: State, moves: string) => after(rules, state, ...moves.split(' '));
const shareAll = (winners: readonly number[]) => ({ winners, why: '' });

describe('paying out', () => {
  // From side-pots.jsonl of the reference data, made by pokerkit 0.7.4.
  it.each([
    { put: [24, 56], folded: [false, false], strength: [5785, 4829], payout: [48, 32] },
    { put: [38, 57, 11], folded: [false, false, false], strength: [7246, 5862, 4983], payout: [87, 19, 0] },
    {
      put: [1, 39, 22, 0],
      folded: [true, false, false, true],
      strength: [4850, 7281, 7258, 4851],
      payout: [0, 62, 0, 0],
    },
    {
      put: [45, 36, 7, 45],
      folded: [false, false, false, false],
      strength: [4862, 5862, 7279, 4994],
      payout: [0, 87, 28, 18],
    },
    {
      put: [48, 18, 35, 4],
      folded: [false, true, false, false],
      strength: [4972, 4993, 4972, 4983],
      payout: [51, 0, 38, 16],
    },
    {
      put: [12, 4, 20, 20],
      folded: [false, false, false, false],
      strength: [7403, 7292, 7247, 7247],
      payout: [40, 0, 8, 8],
    },
  ])('pays $payout for $put', (showdown) => {
    expect(payoutOf(showdown)).toEqual(showdown.payout);
  });

  it('gives everything to the one seat left, which shows nothing', () => {
    const state = play(start(3), 'bet raise fold fold');
    expect(rules.scores(state)).toEqual([122, 136, 126]);
    expect(rules.view(state, 0).result).toMatchObject({ kind: 'uncontested', shown: [null, null, null] });
  });

  it('shows all hands still in, and no folded one', () => {
    const state = play(start(3), 'bet fold call keep keep check check');
    expect(rules.view(state, 1).result?.shown).toEqual([state.hands[0], null, state.hands[2]]);
  });

  it('closes a pot at each total of a seat still in, and fills it from folded seats too', () => {
    expect(awardPots([5, 20, 12, 20], [0, 1, 3], shareAll)).toMatchObject([
      { bits: 20, seats: [0, 1, 3] },
      { bits: 37, seats: [1, 3] },
    ]);
  });

  it('gives a short all-in the main pot alone, and the side pot to the best of the rest', () => {
    const dealt = withHands(withStacks(start(3), 50, 1, 50), NOTHING, SLOOP, PAIR);
    const state = play(dealt, 'bet call call keep keep keep check check');
    expect(state.result?.payout).toEqual([0, 9, 6]);
    expect(rules.narrate(rules.view(state, 0), NAMES).slice(-2)).toEqual([
      'Ada wins the main pot, 9 bits. Sloop (three Ds, two 7s) beats binary (two Es).',
      'Bob wins the side pot, 6 bits. Binary (two Es) beats high card (Zip).',
    ]);
  });

  it('returns an unmatched bet, which counts as no pot won', () => {
    const state = play(withHands(withStacks(start(2), 50, 1), PAIR, SLOOP), 'bet call keep keep');
    expect(state.result?.pots[1]).toMatchObject({ bits: 3, winners: [0], returned: true });
    expect([0, 1].map((seat) => rules.figures?.(state, seat).potsWon)).toEqual([0, 1]);
  });

  it('gives odd bits one each, from the dealer’s left', () => {
    expect(awardPots([2, 5, 5, 5], [2, 3, 1], shareAll)).toMatchObject([{ winners: [2, 3, 1], shares: [6, 6, 5] }]);
  });

  it('counts the odd bit from the dealer of this hand, not from seat 0', () => {
    const second = play(start(3), 'bet fold fold next');
    const dealt = withHands(withStacks(second, 50, 50, 1), PAIR, SAME_PAIR, NOTHING);
    const state = play(dealt, 'bet call call keep keep keep check check');
    expect([state.dealer, state.result?.payout]).toEqual([0, [7, 8, 0]]);
    expect(rules.narrate(rules.view(state, 0), NAMES)).toContainEqual(
      expect.stringContaining('You and Ada share the main pot, 9 bits: 5 for Ada and 4 for you.'),
    );
  });
});

describe('the match', () => {
  const seatZeroBroke = play(
    withHands(withStacks(start(3), 4, 50, 50), NOTHING, SLOOP, PAIR),
    'bet call call keep keep keep check check',
  );

  it('has seat 0 play next, even with no bits', () => {
    expect([rules.scores(seatZeroBroke)[0], rules.toAct(seatZeroBroke)]).toEqual([0, 0]);
    expect(legalMoves(rules, seatZeroBroke)).toEqual(['next']);
    expect(rules.play(seatZeroBroke, 'check').ok).toBe(false);
  });

  it('passes the deal to the next seat that has bits, and leaves out those with none', () => {
    const view = rules.view(play(seatZeroBroke, 'next'), 0);
    expect(view).toMatchObject({ dealer: 1, toAct: 2, handSizes: [0, 7, 7], pot: 4 });
  });

  it('takes what it has from a seat that cannot pay the ante', () => {
    const state = play(withStacks(seatZeroBroke, 1, 50, 50), 'next');
    expect(state.players[0]).toMatchObject({ status: 'in', put: 1, stack: 0, allIn: true });
  });

  it('is over when only one seat has bits', () => {
    const state = play(withHands(withStacks(start(2), 4, 50), PAIR, SLOOP), 'bet call keep keep');
    expect([rules.toAct(state), rules.winners(state)]).toEqual([undefined, [1]]);
    expect(rules.play(state, 'next')).toEqual({ ok: false, reason: 'The match is over.' });
  });

  it('is over after the set number of hands, and the largest stacks win', () => {
    const three = play(start(2, 4), 'bet fold next bet fold next bet fold next');
    expect(rules.winners(play(three, 'bet fold'))).toEqual([0, 1]);
    const won = play(three, 'check bet fold');
    expect([rules.winners(won), rules.figures?.(won, 0)]).toEqual([[0], { bitsWon: 4, potsWon: 3 }]);
  });
});
