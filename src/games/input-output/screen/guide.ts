import { capitalised } from '../../../engine/words';
import { BETTING_BLOCKS, BETTING_TERMS, DUMP_BLOCKS } from '../../betting/screen/guide';
import type { Guide } from '../../screen/contract';
import { HAND_CLASSES } from '../ranking';

export const guide: Guide = {
  sections: [
    {
      title: 'The aim',
      blocks: [
        'Input/Output is poker with hands of seven cards, from four suits of sixteen. Win bits by showing the best hand, or by betting until everyone else folds.',
        {
          cards: ['Dc', 'Dm', 'Dt', '7t', '7r', 'Ac', '2m'],
          caption: 'Your hand is sorted and named for you. This is a sloop: three Ds, two 7s.',
        },
        { ruling: 'The published rules give only the hands and their order, so the game around them is draw poker.' },
        'Everyone antes and gets seven cards. There is a round of betting, a data dump, a second round, and then the showdown.',
      ],
    },
    { title: 'Betting', blocks: BETTING_BLOCKS },
    {
      title: 'The data dump',
      blocks: [
        ...DUMP_BLOCKS,
        {
          table: [
            ['Players dealt in', 'Most cards dumped'],
            ['2 to 4', '7'],
            ['5', '5'],
            ['6', '3'],
          ],
        },
      ],
    },
    {
      title: 'The hands, best first',
      blocks: [
        ...HAND_CLASSES.map(({ name, plain, example }) => ({
          cards: example,
          caption: `${capitalised(name)}: ${plain}.`,
        })),
        'The order is not that of rarity: two pairs beat three of a kind, and a sloop beats a quad. Straights and flushes take all seven cards.',
        { ruling: 'Three of a kind with two pairs counts as a triple deuce, with the third card as the odd one.' },
        {
          ruling:
            'Four of a kind alone is not in the published list. It ranks by the cards that it uses, just below a sloop.',
        },
      ],
    },
    {
      title: 'Between hands of one kind',
      blocks: [
        {
          cards: ['0r', 'Fm', 'Ec', 'At', '9c', '1m'],
          caption: 'The Zip is the highest rank. Then come F to A, and 9 to 1.',
        },
        'Compare the largest group first, and the higher of two groups of one size. Straights go by their top card.',
        { ruling: 'The Zip is low in the straight from Zip to 6, and a straight never wraps round.' },
        { ruling: 'Odd cards break ties, and suits never do.' },
      ],
    },
  ],
  terms: [
    ...BETTING_TERMS,
    ...HAND_CLASSES.slice(0, -1).map(({ name, plain }, index) => ({
      term: name,
      meaning: `${capitalised(plain)}: number ${index + 1} of the ${HAND_CLASSES.length} hands of Input/Output.`,
    })),
  ],
};
