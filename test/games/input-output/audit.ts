import { SUITED_DECK } from '../../../src/cards/hexadec';
import type { State } from '../../../src/games/input-output/rules';
import type { Audit } from '../../support/audit';
import { withUnseenShuffled } from '../betting/support';

export const audit: Audit<State> = {
  deck: SUITED_DECK,
  cards: ({ hands, deck, can }) => [...hands.flat(), ...deck, ...can],
  shuffleUnseen: (state, seat, random) => withUnseenShuffled(state, seat, random),
};
