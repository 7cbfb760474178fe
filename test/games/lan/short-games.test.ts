import { expect, test } from 'vitest';
import { standingOf } from '../../../src/games/lan/bot/simulation/worth';
import { handNumber } from '../../../src/games/lan/rubber';
import { rules } from '../../../src/games/lan/rules';
import type { LanState } from '../../../src/games/lan/state';
import { after } from '../../support/play';
import { afterCalls, playedOut, withOneSuitEach } from './support';

const start = (hands?: number | string) => rules.start({ deal: 1, options: hands ? { hands } : {} });
const played = (state: LanState, auction: string) => playedOut(afterCalls(auction, withOneSuitEach(state)));
const next = (state: LanState) => after(rules, state, 'next');
const hands = (state: LanState, first: string, ...rest: string[]) =>
  rest.reduce((now, auction) => played(next(now), auction), played(state, first));

test('the cards are those of the rubber, which is the default', () => {
  expect(start('rubber')).toEqual(start());
  expect([start(1).hands, start(4).hands]).toEqual([start().hands, start().hands]);
  expect(() => start(2)).toThrow(/“hands” of LAN cannot be 2/);
});

test.each([
  [1, ['7c p p p']],
  [1, ['p p p p', 'p p p p', '1t p p p']],
  [4, ['7c p p p', 'p p p p', '1t p p p', '7r p p p', '1c p p p']],
])('with hands=%i it ends as quitting would, but is not cut short', (limit, [first, ...rest]) => {
  const short = hands(start(limit), first, ...rest);
  const quit = after(rules, hands(start(), first, ...rest), 'quit');
  expect(rules.toAct(short)).toBeUndefined();
  expect([rules.scores(short), rules.winners(short)]).toEqual([rules.scores(quit), rules.winners(quit)]);
  expect([rules.isCutShort(short), rules.isCutShort(quit)]).toEqual([false, true]);
  expect(handNumber(short.rubber, short.handIndex)).toBe(limit);
  expect(standingOf(short.rubber, 0)).toBe(rules.scores(short)[0] - rules.scores(short)[1]);
});

test.each([[['7c p p p', 'p 5t p p p']], [['7c p p p', '1m p p p', 'p 1r p p p', 'p 5c p p p']]])(
  'a rubber won in time has its bonus, and no other',
  ([first, ...rest]) => {
    const short = hands(start(4), first, ...rest);
    const whole = hands(start(), first, ...rest);
    const ended = rules.winners(whole) ? whole : after(rules, whole, 'quit');
    expect([rules.toAct(short), rules.scores(short)]).toEqual([undefined, rules.scores(ended)]);
  },
);

test('one that is ended early is cut short', () => {
  expect(rules.isCutShort(after(rules, played(start(4), '7c p p p'), 'quit'))).toBe(true);
});
