import { describe, expect, it } from 'vitest';
import { sum } from '../../../src/engine/sum';
import { type Level, LEVELS } from '../../../src/engine/brain';
import { brain } from '../../../src/games/input-output/bot/brain';
import { rules, type State } from '../../../src/games/input-output/rules';
import { after } from '../../support/play';
import { bot, playMatch, raise } from '../betting/duel';
import { withHands } from '../betting/support';

const NOTHING = '9c 8m 6t 5r 3c 2t 1m';
const YACHT = '7c 7m 7t 7r Dc Dm Ar';
const RIVAL_DRAWS_FIVE = 'dump:Bc,Ec,Fc,Bm,Em';

function advise(state: State, level: Level = 'strong', seed = 1) {
  return brain.advise(rules.view(state, state.toAct!), { level, seed });
}

const movesOver = (state: State, level: Level = 'strong') =>
  Array.from({ length: 40 }, (_, seed) => advise(state, level, seed).move);

const holding = (hand: string, moves: string) =>
  after(
    rules,
    withHands(rules.start({ deal: 1, options: { seats: 2 } }), hand, 'Ec Em Et Fc Fm Bc Bm'),
    ...moves.split(' '),
  );

describe('the I/O bots', () => {
  it.each(LEVELS)('%s raises with a yacht, folds a hopeless hand, and keeps a string', (level) => {
    expect(advise(holding(YACHT, 'check check keep keep check bet'), level).move).toBe('raise');
    expect(advise(holding(NOTHING, 'check check keep keep check bet'), level, 2).move).toBe('fold');
    expect(advise(holding('Bc Am 9t 8r 7c 6t 5m', 'check check'), level).move).toBe('keep');
  });

  it('strong keeps six cards of a straight flush, where normal keeps the high cards', () => {
    const dealt = withHands(rules.start({ deal: 1, options: { seats: 2 } }), YACHT, '1t 2t 3t 4t 5t 6t Ec');
    const state = after(rules, dealt, 'bet', 'raise', 'raise', 'call', 'dump:Dc,Ar');
    expect(new Set(movesOver(state).filter((move) => move !== 'keep'))).toEqual(new Set(['dump:Ec']));
    expect(advise(state, 'normal').move).toBe('dump:1t,2t,3t,4t,5t');
  });

  it.each([2, 4, 6])('strong neither folds nor breaks a fine hand, at %i seats', (seats) => {
    for (const hand of ['Bc Am 9t 8r 7c 6t 5m', '1t 3t 6t 9t Bt Dt 0t', '7c 7m 7t 7r Dc Dm Dr', YACHT]) {
      for (let deal = 1; deal <= 6; deal++) {
        const dealt = rules.start({ deal, options: { seats } });
        let state = withHands(dealt, hand, ...dealt.hands.slice(1).map((cards) => cards.join(' ')));
        for (let seed = 0; state.phase !== 'between'; seed++) {
          const view = rules.view(state, state.toAct!);
          const wild = view.phase === 'betting' && deal % 2 ? raise(view) : undefined;
          const move = (view.seat !== 0 && wild) || advise(state, 'strong', seed + 100 * deal).move!;
          if (view.seat === 0)
            expect(['check', 'call', 'bet', 'raise', 'keep', ...(hand === YACHT ? ['dump:Ar'] : [])]).toContain(move);
          state = after(rules, state, move);
        }
      }
    }
  });

  it('strong sometimes bluffs with a hopeless hand, and normal never does', () => {
    const state = holding(NOTHING, `check check dump:3c,1m,2t,6t,5r ${RIVAL_DRAWS_FIVE}`);
    const missed = withHands(state, NOTHING, state.hands[1].join(' '));
    expect(new Set(movesOver(missed))).toEqual(new Set(['bet', 'check']));
    expect(new Set(movesOver(missed, 'normal'))).toEqual(new Set(['check']));
  });

  it.each([2, 4])('strong takes bits from one who keeps every card and always raises, at %i seats', (seats) => {
    const blind = (view) => (view.phase === 'betting' ? raise(view) : view.phase === 'dump' ? 'keep' : 'next');
    const players = Array(seats).fill(bot(brain, 'strong')).with(0, blind);
    const stacks = Array.from({ length: 240 / seats }, (_, deal) => playMatch(rules, deal + 1, {}, players)[0]);
    expect(sum(stacks) / stacks.length).toBeLessThan(128);
  });

  it('a hint gives the share of hands beaten, and the price', () => {
    const state = holding(NOTHING, 'check check keep keep check bet');
    expect(advise(state)).toEqual({
      move: 'fold',
      why: expect.stringMatching(/^Your hand beats about [01]% of hands, .* to pay 8 bits to play for 20.$/),
    });
  });
});
