import { type GameSpec, LAST_HEXADEC_DEAL, numberOption } from '../../engine/spec';
import { BETTING_FIGURES, STAKE_OPTIONS } from '../betting/options';

export const spec: GameSpec<'input-output'> = {
  id: 'input-output',
  name: 'Input/Output',
  tagline: 'Seven-card draw poker',
  deck: 'hexadec',
  emblem: ['Bm', 'Br', 'Bt'],
  lastDeal: LAST_HEXADEC_DEAL,
  seats: 4,
  styleShowsIn: 'bets',
  tableMoves: ['next'],
  scoreUnit: 'bit',
  options: [numberOption('seats', 'Players', [4, 2, 3, 5, 6]), ...STAKE_OPTIONS],
  aids: [],
  figures: BETTING_FIGURES,
};
