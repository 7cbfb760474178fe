import type { Guide } from '../../screen/contract';
import { PATIENCE_TERMS } from '../../screen/patience-terms';

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'Solohex is Klondike for a deck that counts 0 to 9 and then A to F. Clear all 78 cards: the suits to their foundations, and the special cards in sets.',
        { cards: ['0t', '1t', '2t'], caption: 'Each of the five foundations builds up in suit from the Zip.' },
        { ruling: 'A foundation’s top card may come back to a column.' },
      ],
    },
    {
      title: 'The columns',
      blocks: [
        {
          cards: ['Bc', 'Am', '9r', '8t'],
          caption: 'Build down in alternate colours: Chips and RAMs count as blue, and Mice and CRTs as gold.',
        },
        { cards: ['4j', '3j', '2j'], caption: 'JCL cards build down on one another.' },
        { ruling: 'JCL has no colour, so it builds only on itself.' },
        { cards: ['Fm', '5j', 'viper', 'key', 'punch'], caption: 'Only an F or one of these fills an empty column.' },
        'A card moves with all that lies on it. A face-down card turns up as soon as it is uncovered. Hold a long column to spread it out, and tap the card to play.',
        { ruling: 'Cards move together only as a run, unless you choose “Any stack” for a new game.' },
        { ruling: 'The first column’s one card is dealt face up.' },
      ],
    },
    {
      title: 'Sets',
      blocks: [
        { cards: ['viper', 'worm', 'bug'], caption: 'The Worm goes on the Viper, and the Bug on the Worm.' },
        { cards: ['key', 'punch'], caption: 'The Access Key and the Punch card go on each other.' },
        'A finished set retires by itself to the sixth place, beside the foundations.',
      ],
    },
    {
      title: 'The stock',
      blocks: [
        'Tap the stock to turn one card, or three, onto the waste, whose top card can be played. Hold the stock to keep turning until a card fits.',
        'The cards that you have seen there stay spread out, small and in order. Tap a lit one to draw up to it. A white one fits somewhere, and can be dragged straight there. A dim one is passed over when drawing in threes.',
        { ruling: 'The waste may be turned over to be the stock again any number of times.' },
        'To rearrange the columns, drag the number above one onto another. Once a game is a done deal, Finish plays it out.',
      ],
    },
  ],
  terms: [
    ...PATIENCE_TERMS,
    { term: 'stock', meaning: 'The face-down cards that are still to be turned.' },
    { term: 'waste', meaning: 'The face-up cards turned from the stock. Only the top one can be played.' },
    { term: 'done deal', meaning: 'A game in which every card has been seen and the rest plays itself.' },
  ],
};
