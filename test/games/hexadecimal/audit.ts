import { SUITED_DECK } from '../../../src/cards/hexadec';
import { cardsSaved, type State } from '../../../src/games/hexadecimal/state';
import type { Audit } from '../../support/audit';
import { withUnseenShuffled } from '../betting/support';

export const audit: Audit<State> = {
  deck: SUITED_DECK,
  cards: ({ hands, deck, can, stream, saved }) => [
    ...hands.flat(),
    ...deck,
    ...can,
    ...stream,
    ...cardsSaved(saved.flat()),
  ],
  shuffleUnseen(state, seat, random) {
    const turned = Math.max(0, ...state.contests.map((heats) => heats.flatMap(({ added }) => added).length));
    return withUnseenShuffled(state, seat, random, turned);
  },
};
