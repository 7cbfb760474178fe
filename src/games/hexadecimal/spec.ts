import { type GameSpec, LAST_HEXADEC_DEAL, numberOption } from '../../engine/spec';
import { BETTING_FIGURES, STAKE_OPTIONS } from '../betting/options';

export const spec: GameSpec<'hexadecimal'> = {
  id: 'hexadecimal',
  name: 'HexaDecimal',
  tagline: 'Bet on nibbles, bytes and hexes',
  deck: 'hexadec',
  emblem: ['4c', '8t', 'Cm'],
  lastDeal: LAST_HEXADEC_DEAL,
  seats: 4,
  styleShowsIn: 'bets',
  tableMoves: ['next'],
  scoreUnit: 'bit',
  options: [
    numberOption('seats', 'Players', [4, 2, 3, 5]),
    ...STAKE_OPTIONS,
    {
      name: 'saves',
      label: 'Saving to disk',
      choices: [
        { value: 'single', label: 'One by one' },
        { value: 'combine', label: 'Two may combine' },
      ],
    },
  ],
  aids: [{ name: 'alwaysAnte', label: 'Always ante', on: false }],
  figures: BETTING_FIGURES,
};
