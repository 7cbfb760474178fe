import { CAST, type Character, CHARACTERS } from '../engine/cast';
import type { Options, Seat } from '../engine/game';
import { checkOptions, type GameSpec, isPatience, seatCount } from '../engine/spec';
import { peopleOf } from '../host/turns';
import { reading, wellNamed } from '../storage/names';
import type { Player } from '../storage/record';
import { changeSettings, settings } from '../storage/settings';
import { readSetups } from '../storage/setups';

export interface Setup {
  readonly options: Options;
  readonly seats: readonly Player[];
}

export const characterPlayer = (character: Character, name = ''): Player => ({
  name,
  kind: CAST[character].level,
  character,
});

/** The player in one seat, and normal bots in the others. */
export const unnamedSeats = (spec: GameSpec, options: Options, own: Seat = 0): Player[] =>
  Array.from({ length: seatCount(spec, options) }, (_, seat) => ({
    name: '',
    kind: seat === own ? 'person' : 'normal',
  }));

/** The same with their usual names, except where `chosen` says otherwise. */
export const seatsFor = (spec: GameSpec, options: Options, chosen: readonly Player[] = [], own: Seat = 0): Player[] =>
  wellNamed(unnamedSeats(spec, options, own).map((player, seat) => chosen[seat] ?? player));

/** Where a person who is named would sit: in a person's seat that has no name, or else in a bot's. -1 if in neither. */
export function freeSeat(seats: readonly Player[]): Seat {
  const unnamed = seats.findIndex(({ kind, name }) => kind === 'person' && reading(name) === '');
  return unnamed >= 0 ? unnamed : seats.findIndex(({ kind }) => kind !== 'person');
}

/** With the person in the free seat or, if the name is at the table already, with it rubbed out. */
export function withNameToggled(seats: readonly Player[], name: string): readonly Player[] {
  const seated = seats.findIndex((player) => reading(player.name) === reading(name));
  if (seated >= 0) return seats.with(seated, { ...seats[seated], name: '' });
  return freeSeat(seats) < 0 ? seats : seats.with(freeSeat(seats), { kind: 'person', name });
}

/** Across the table from seat 0 or, between teams, on its left. */
export const rivalSeat = (spec: GameSpec, seats: number): Seat => (spec.teams ? 1 : seats >> 1);

/**
 * The player in seat 0, and the rival. The other opponents are the characters next below, and then those next
 * above. A partner is a bot as good as the rival, and never an easy one.
 */
export function seatsAgainst(spec: GameSpec, options: Options, rival: Character, name = ''): Player[] {
  const count = seatCount(spec, options);
  const rung = CHARACTERS.indexOf(rival);
  const others = [...CHARACTERS.slice(0, rung).reverse(), ...CHARACTERS.slice(rung + 1)];
  let joined = 0;
  const seats = Array.from({ length: count }, (_, seat): Player => {
    if (seat === 0) return { name, kind: 'person' };
    if (seat === rivalSeat(spec, count)) return characterPlayer(rival);
    if (spec.teams?.[0].includes(seat))
      return { name: '', kind: characterPlayer(rival).kind === 'strong' ? 'strong' : 'normal' };
    return characterPlayer(others[joined++]);
  });
  return wellNamed(seats);
}

/** A set-up of several people is kept under this key too, so that it outlasts games against bots. */
const peopleKey = ({ id }: GameSpec): string => `${id}/people`;

export function rememberSetup(spec: GameSpec, { options, seats }: Setup): Promise<void> {
  const setup = { options, seats: [...seats] };
  const keys = peopleOf(setup).length > 1 ? [spec.id, peopleKey(spec)] : [spec.id];
  return changeSettings({
    setups: { ...readSetups(), ...Object.fromEntries(keys.map((key) => [key, setup])) },
  });
}

const storedSetup = (key: string): Setup | undefined => readSetups()[key];

/** The game's last set-up, or else the options that a new player is offered and the first rival. */
export function lastSetup(spec: GameSpec, key = spec.id): Setup {
  const stored = storedSetup(key);
  const valid = spec.options.flatMap(({ name, choices, offered }) =>
    choices
      .filter(({ value }) => value === (stored ? stored.options[name] : offered))
      .map(({ value }) => [name, value] as const),
  );
  const options = checkOptions(spec, Object.fromEntries(valid));
  if (isPatience(spec)) return { options, seats: seatsFor(spec, options) };
  return { options, seats: stored ? seatsFor(spec, options, stored.seats) : seatsAgainst(spec, options, 'A') };
}

/** For a game with no current play. A bare link gets the defaults, until the game has been set up or chosen on home. */
export function firstSetup(spec: GameSpec): Setup {
  const isChosen = storedSetup(spec.id) !== undefined || settings.value.lessonsOffered.includes(spec.id);
  return { ...lastSetup(spec), ...(!isChosen && { options: checkOptions(spec) }) };
}

/** The last options, and the player under their last name, against one of the cast. */
export function setupAgainst(spec: GameSpec, rival: Character): Setup {
  const last = lastSetup(spec);
  const people = peopleOf(last);
  const name = people.length === 1 ? last.seats[people[0]].name : '';
  return { ...last, seats: seatsAgainst(spec, last.options, rival, name) };
}

/** The last set-up that several people sat in, or else the last options, with people in the first two seats. */
export function setupForPeople(spec: GameSpec): Setup {
  const last = lastSetup(spec);
  const person: Player = { name: '', kind: 'person' };
  const shared = [last, lastSetup(spec, peopleKey(spec))].find((setup) => peopleOf(setup).length > 1);
  return shared ?? { ...last, seats: seatsFor(spec, last.options, [person, person]) };
}

/** "Cards to a draw: 3", for each option that is not at its default. */
export const unusualOptions = (spec: GameSpec, options: Options): string[] =>
  spec.options.flatMap(({ name, label, choices }) =>
    choices.slice(1).flatMap((choice) => (choice.value === options[name] ? [`${label}: ${choice.label}`] : [])),
  );
