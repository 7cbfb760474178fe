import type { GameSpec } from '../../engine/spec';

export const spec: GameSpec<'bisley'> = {
  id: 'bisley',
  name: 'Bisley',
  tagline: 'Patience with every card face up',
  rulesVersion: 1,
  lastDeal: 31_999,
  seats: 1,
  scoreUnit: 'cards',
  options: [],
  aids: [{ name: 'safeFoundations', label: 'Play safe cards to the foundations', on: true }],
  figures: [],
};
