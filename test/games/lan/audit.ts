import { inDeckOrder, SUITED_DECK } from '../../../src/cards/hexadec';
import { shuffled } from '../../../src/engine/random';
import { partnerOf, SEATS } from '../../../src/games/lan/seats';
import type { LanState } from '../../../src/games/lan/state';
import type { Audit } from '../../support/audit';

export const audit: Audit<LanState> = {
  deck: SUITED_DECK,
  cards: ({ hands, tricks, trick }) => [
    ...hands.flat(),
    ...tricks.flatMap(({ cards }) => cards),
    ...(trick?.cards ?? []),
  ],
  shuffleUnseen(state, seat, random) {
    const dummy = state.contract && state.hands.flat().length < 64 ? partnerOf(state.contract.declarer) : undefined;
    const handOver = state.phase === 'between' || state.phase === 'over';
    const hidden = handOver ? [] : SEATS.filter((holder) => holder !== seat && holder !== dummy);
    const unseen = shuffled(
      hidden.flatMap((holder) => state.hands[holder]),
      random,
    );
    const hands = state.hands.map((hand, holder) =>
      hidden.includes(holder) ? inDeckOrder(unseen.splice(0, hand.length)) : hand,
    );
    return { ...state, hands, deal: (state.deal % 1000) + 1 };
  },
};
