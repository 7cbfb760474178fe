import { type GameSpec, LAST_HEXADEC_DEAL } from '../../engine/spec';

export const spec: GameSpec<'lan'> = {
  id: 'lan',
  name: 'LAN',
  tagline: 'Rubber bridge with sixteen tricks',
  rulesVersion: 1,
  lastDeal: LAST_HEXADEC_DEAL,
  seats: 4,
  seatNames: ['South', 'West', 'North', 'East'],
  scoreUnit: 'points',
  options: [],
  aids: [{ name: 'forcedCards', label: 'Play a forced card for me', on: false }],
  figures: [
    { name: 'contractsBid', label: 'Contracts bid' },
    { name: 'contractsMade', label: 'Contracts made' },
    { name: 'slamsMade', label: 'Slams made' },
  ],
};
