// The one rule for players' names, whether they are typed, linked, imported or were stored long ago.
import { CAST } from '../engine/cast';
import type { Seat } from '../engine/game';
import { LONGEST_NAME, type Player } from './record';

/** By seat. */
const BOT_NAMES = ['Sprite', 'Pixel', 'Modem', 'Floppy', 'Cursor', 'Glitch'];

/** What a seat is called when it is given no name. */
export function usualName(players: readonly Omit<Player, 'name'>[], seat: Seat): string {
  const { kind, character } = players[seat];
  if (kind !== 'person') return character ? CAST[character].name : BOT_NAMES[seat];
  return players.filter(({ kind }) => kind === 'person').length === 1 ? 'You' : `Player ${seat + 1}`;
}

/** On one line, and without the characters that turn the text after them round. */
export const tidied = (name: string): string =>
  name
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();

/** The same for names that read the same, and empty for one that shows nothing. */
export const reading = (name: string): string =>
  tidied(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .normalize('NFKC')
    .toLowerCase();

/** Whether it is somebody's, and not what a seat is called for want of one. */
export const isOwnName = (name: string): boolean => !/^(|you|player \d)$/.test(reading(name));

const filledIn = (players: readonly Player[]): string[] =>
  players.map(({ name }, seat) => (reading(name) === '' ? usualName(players, seat) : tidied(name)));

/** A name that was given to one seat, and that another has too. */
export function repeatedName(players: readonly Player[]): string | undefined {
  const names = filledIn(players);
  const isGiven = (seat: Seat): boolean => reading(players[seat].name) !== '';
  return names.find((name, seat) =>
    names.slice(0, seat).some((other, earlier) => reading(other) === reading(name) && [seat, earlier].some(isGiven)),
  );
}

/** Every name tidied, none blank and none twice: the second Ada is "Ada 2". */
export function wellNamed(players: readonly Player[]): Player[] {
  const taken = new Set<string>();
  return filledIn(players).map((wanted, seat) => {
    let name = wanted;
    for (let count = 2; taken.has(reading(name)); count++) name = `${wanted.slice(0, LONGEST_NAME - 2)} ${count}`;
    taken.add(reading(name));
    return { ...players[seat], name };
  });
}
