import { type GameSpec, LAST_HEXADEC_DEAL } from '../../engine/spec';

export const spec: GameSpec<'lan'> = {
  id: 'lan',
  name: 'LAN',
  tagline: 'Rubber bridge with sixteen tricks',
  deck: 'hexadec',
  isBridge: true,
  emblem: ['Ac', 'Ft', '0r'],
  lastDeal: LAST_HEXADEC_DEAL,
  seats: 4,
  styleShowsIn: 'bids',
  seatNames: ['South', 'West', 'North', 'East'],
  teams: [
    [0, 2],
    [1, 3],
  ],
  tableMoves: ['next', 'quit'],
  scoreUnit: 'point',
  options: [
    {
      name: 'hands',
      label: 'Length',
      choices: [
        { value: 'rubber', label: 'Rubber' },
        { value: 4, label: '4 hands' },
        { value: 1, label: '1 hand' },
      ],
      offered: 4,
      isAddition: true,
    },
  ],
  aids: [{ name: 'forcedCards', label: 'Play a forced card for me', on: false }],
  figures: [
    { name: 'contractsBid', label: 'Contracts bid' },
    { name: 'contractsMade', label: 'Contracts made' },
    { name: 'slamsMade', label: 'Slams made' },
  ],
};
