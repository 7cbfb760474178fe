import { type FigureSpec, type OptionSpec, numberOption } from '../../engine/spec';

export const STAKE_OPTIONS: readonly OptionSpec[] = [
  numberOption('hands', 'Hands', [16, 8, 4]),
  numberOption('bits', 'Bits to start', [128, 32]),
];

export const BETTING_FIGURES: readonly FigureSpec[] = [
  { name: 'bitsWon', label: 'Bits won' },
  { name: 'potsWon', label: 'Pots won' },
];
