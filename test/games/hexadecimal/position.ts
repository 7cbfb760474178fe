import { rules, type State } from '../../../src/games/hexadecimal/rules';
import { after } from '../../support/play';
import { cardsOf, withHands } from '../betting/support';

export const start = (seats: number, saves = 'single') => rules.start({ deal: 1, options: { seats, saves } });
export const play = (state: State, moves: string) => after(rules, state, ...moves.split(' '));
export const each = (move: string, seats: number) => Array(seats).fill(move).join(' ');

/** The data dump of a first hand, with this Data Stream and these hands. */
export function dealt(saves: string, stream: string, ...hands: string[]): State {
  const state = withHands(play(start(hands.length, saves), each('ante', hands.length)), ...hands);
  return { ...state, stream: cardsOf(stream), deck: state.deck.filter((card) => !stream.includes(card)) };
}

/** The same, at seat 0's turn to save. */
export const saving = (saves: string, stream: string, ...hands: string[]) =>
  play(dealt(saves, stream, ...hands), `${each('keep', hands.length)} ${each('check', hands.length)}`);
