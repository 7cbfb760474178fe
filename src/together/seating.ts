import type { Level } from '../engine/brain';
import type { Options } from '../engine/game';
import { type GameSpec, seatCount } from '../engine/spec';
import { wellNamed } from '../storage/names';
import type { Player } from '../storage/record';
import type { Member } from './member';
import type { Sitter } from './messages';

/** By seat. A bot has any that is empty. */
export type Seating<Person> = readonly (Person | undefined)[];

/** Everyone keeps their seat if it is still there, and the rest fill the empty ones in order. The first always has one. */
export function reseated<Person>(seating: Seating<Person>, people: readonly Person[], count: number): Seating<Person> {
  const kept = Array.from({ length: count }, (_, seat) => people.find((person) => person === seating[seat]));
  const standing = people.filter((person) => !kept.includes(person));
  const filled = kept.map((person) => person ?? standing.shift());
  return filled.includes(people[0]) ? filled : filled.with(-1, people[0]);
}

export const tokensOf = (seating: Seating<Member>): string[] => seating.map((member) => member?.token ?? '');

/** Named as they will be in the game. */
export const playersAt = (places: Seating<Member>, level: Level = 'normal'): Player[] =>
  wellNamed(
    places.map((member, place) =>
      member ? { kind: 'person', name: member.name.trim() || `Player ${place + 1}` } : { kind: level, name: '' },
    ),
  );

/** As the lobby shows them to `reader`. */
export function sittersAt(places: Seating<Member>, host: Member, reader: Member): Sitter[] {
  const players = playersAt(places);
  return places.map((member, place) => ({
    name: players[place].name,
    kind: member === host ? 'host' : member ? 'guest' : 'bot',
    isYou: member === reader,
    isAway: member !== host && member?.isHeard === false,
  }));
}

/** The options with seats enough for so many people, or with as many as the game can have. */
export function withRoomFor(spec: GameSpec, options: Options, people: number): Options {
  const counts = spec.options.find(({ name }) => name === 'seats')?.choices.map(({ value }) => Number(value));
  if (!counts || people <= seatCount(spec, options)) return options;
  return { ...options, seats: Math.min(people, Math.max(...counts)) };
}
