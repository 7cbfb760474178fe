import type { Guide } from '../../screen/contract';
import { PATIENCE_TERMS } from '../../screen/patience-terms';

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'Move all 52 cards to the foundations. Every card lies face up from the start, so nothing is left to luck.',
        { cards: ['AH', '2H', '3H'], caption: 'Each ace starts a foundation that builds up in suit.' },
        { cards: ['KH', 'QH', 'JH'], caption: 'To its left, the king starts one that builds down.' },
        'The two foundations of a suit may meet at any rank. A move to a foundation never spoils a win.',
      ],
    },
    {
      title: 'Moving',
      blocks: [
        'Only the top card of a pile moves: to a foundation, or onto another pile’s top card of the same suit that is one higher or one lower.',
        { cards: ['6S', '7S', '8S'], caption: 'The 7 of spades goes on the 6 or on the 8.' },
        'An empty pile stays empty, and nothing leaves a foundation. With no move left, the game is lost.',
      ],
    },
    {
      title: 'Parking, and turning a run over',
      blocks: [
        'A card that you move need not stay there. Park it on one neighbour in rank, and fetch it back later.',
        'Say the 4 of hearts lies on the 6, while the 3 and the 5 each cover a card that you need. Putting the 5 on the 4 would shut the 6 in. Park the 4 on the 3 instead. Now the 5 goes on the 6, the 4 and the 3 follow it, and both cards are free.',
        { cards: ['6H', '5H', '4H', '3H'], caption: 'A run moves a card at a time, so it arrives upside down.' },
        'To turn a whole run over at once, drag its deepest card.',
      ],
    },
  ],
  terms: [
    ...PATIENCE_TERMS,
    { term: 'park', meaning: 'To move a card out of the way for now, meaning to move it again.' },
  ],
};
