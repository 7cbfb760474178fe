import type { Options } from '../engine/game';
import { checkOptions, type GameSpec, seatCount } from '../engine/spec';
import { YOU } from '../engine/words';
import type { Player } from '../storage/record';
import { settings } from '../storage/settings';

export interface Setup {
  readonly options: Options;
  readonly seats: readonly Player[];
}

/** By seat. */
const USUAL_NAMES = [YOU, 'Pixel', 'Modem', 'Floppy', 'Cursor', 'Glitch'];

/** The player in seat 0 and normal bots in the others, except where `chosen` says otherwise. */
export const seatsFor = (spec: GameSpec, options: Options, chosen: readonly Player[] = []): Player[] =>
  Array.from(
    { length: seatCount(spec, options) },
    (_, seat) => chosen[seat] ?? { name: USUAL_NAMES[seat], kind: seat === 0 ? 'person' : 'normal' },
  );

/** The game's last set-up, or else its usual one. */
export function lastSetup(spec: GameSpec): Setup {
  const stored = Object.hasOwn(settings.value.setups, spec.id) ? settings.value.setups[spec.id] : undefined;
  const valid = spec.options.flatMap(({ name, choices }) =>
    choices.filter(({ value }) => value === stored?.options[name]).map(({ value }) => [name, value] as const),
  );
  const options = checkOptions(spec, Object.fromEntries(valid));
  return { options, seats: seatsFor(spec, options, spec.seats > 1 ? stored?.seats : []) };
}

/** "Cards to a draw: 3", for each option that is not at its default. */
export const unusualOptions = (spec: GameSpec, options: Options): string[] =>
  spec.options.flatMap(({ name, label, choices }) =>
    choices.slice(1).flatMap((choice) => (choice.value === options[name] ? [`${label}: ${choice.label}`] : [])),
  );
