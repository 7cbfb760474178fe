import type { GameSpec } from '../engine/spec';
import { hasFourColours } from '../storage/settings';

/** The attribute that gives the cards within an element this game's colours. */
export const colouring = (spec: GameSpec): Record<string, string> => ({
  [hasFourColours(spec) ? 'data-four-colour' : 'data-two-colour']: '',
});
