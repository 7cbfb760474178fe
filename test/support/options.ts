import type { Options } from '../../src/engine/game';
import { pick, type Random } from '../../src/engine/random';
import type { GameSpec } from '../../src/engine/spec';

export const randomOptions = (spec: GameSpec, random: Random): Options =>
  Object.fromEntries(spec.options.map(({ name, choices }) => [name, pick(choices, random).value]));
