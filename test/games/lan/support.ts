import { inDeckOrder, SUITED_DECK } from '../../../src/cards/hexadec';
import { rules } from '../../../src/games/lan/rules';
import type { LanState } from '../../../src/games/lan/state';
import { after, legalMoves } from '../../support/play';

const SHORT_CALLS: Record<string, string> = { p: 'pass', x: 'double', xx: 'redouble' };

/** "1t p 2t x" as moves. */
export const calls = (text: string) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((call) => SHORT_CALLS[call] ?? `bid:${call}`);

/** A hand from its RAMs, CRTs, Mice and Chips, as in "0F53.E942.B871.D632". */
export const hand = (text: string) =>
  inDeckOrder(text.split('.').flatMap((ranks, index) => [...ranks].map((rank) => rank + 'rtmc'[index])));

export const afterCalls = (text: string, state: LanState = rules.start({ deal: 1 })) =>
  after(rules, state, ...calls(text));

/** South holds all the Chips, West the Mice, North the CRTs and East the RAMs. */
export const withOneSuitEach = (state: LanState): LanState => ({
  ...state,
  hands: [0, 1, 2, 3].map((seat) => SUITED_DECK.slice(16 * seat, 16 * seat + 16)),
});

/** Plays the first legal card until the hand is over. */
export function playedOut(state: LanState): LanState {
  return state.phase === 'play' ? playedOut(after(rules, state, legalMoves(rules, state)[0])) : state;
}
