import type { Options } from '../engine/game';
import { type GameSpec, seatCount } from '../engine/spec';

/** By seat. A bot has any that is empty. */
export type Seating<Person> = readonly (Person | undefined)[];

/** Everyone keeps their seat if it is still there, and the rest fill the empty ones in order. The first always has one. */
export function reseated<Person>(seating: Seating<Person>, people: readonly Person[], count: number): Seating<Person> {
  const kept = Array.from({ length: count }, (_, seat) => people.find((person) => person === seating[seat]));
  const standing = people.filter((person) => !kept.includes(person));
  const filled = kept.map((person) => person ?? standing.shift());
  return filled.includes(people[0]) ? filled : filled.with(-1, people[0]);
}

/** The options with seats enough for so many people, or with as many as the game can have. */
export function withRoomFor(spec: GameSpec, options: Options, people: number): Options {
  const counts = spec.options.find(({ name }) => name === 'seats')?.choices.map(({ value }) => Number(value));
  if (!counts || people <= seatCount(spec, options)) return options;
  return { ...options, seats: Math.min(people, Math.max(...counts)) };
}
