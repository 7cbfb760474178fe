import { type GameSpec, LAST_HEXADEC_DEAL, numberOption } from '../../engine/spec';

export const spec: GameSpec<'go-access'> = {
  id: 'go-access',
  name: 'Go Access!',
  tagline: 'Go Fish, with bugs in it',
  deck: 'hexadec',
  emblem: ['viper', 'worm', 'bug'],
  lastDeal: LAST_HEXADEC_DEAL,
  seats: 4,
  styleShowsIn: 'asks',
  scoreUnit: 'book',
  options: [
    numberOption('seats', 'Players', [4, 2, 3, 5, 6]),
    {
      name: 'win',
      label: 'The winner',
      choices: [
        { value: 'out', label: 'First out' },
        { value: 'books', label: 'Most books' },
      ],
    },
  ],
  aids: [],
  figures: [{ name: 'books', label: 'Books laid' }],
};
