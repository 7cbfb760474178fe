import { type GameLink, makeDealLink, MOVE_SEPARATOR, type SharedRoute } from './links';
import { packMoves, unpackMoves } from './packing/moves';

/** With an address in front, a hash of this length is still within 1,500 characters. */
const LONGEST_PLAIN = 1300;

/** The moves are spelled out where there is room, since every release reads that form. */
export function makeGameLink(link: GameLink): string {
  const { moves, at, seats = [], standIns = [], order, by } = link;
  const players = seats.length > 1 ? seats : [];
  const head = [
    makeDealLink(link),
    `length=${moves.length}`,
    `at=${at}`,
    ...(order ? [`order=${order.join('.')}`] : []),
    ...(by ? [String(new URLSearchParams({ by }))] : []),
    ...standIns.flatMap(({ seat, by, from }) => (by === 'bot' || by === seat ? [] : `standin=${seat}.${by}.${from}`)),
    ...players.flatMap(({ character }, seat) => (character ? `character=${seat}.${character}` : [])),
    ...players.map(
      ({ kind, name }) => `player=${kind}:${new URLSearchParams({ name }).toString().slice('name='.length)}`,
    ),
  ].join('&');
  const plain = `${head}&moves=${moves.join(MOVE_SEPARATOR)}`;
  if (plain.length <= LONGEST_PLAIN) return plain;
  const packed = packMoves(moves);
  return `${head}&packed=${packed.length}-${packed}`;
}

/** Throws a RangeError if packed moves have been altered. */
export const unpacked = (route: SharedRoute): GameLink => ({
  ...route,
  moves: 'packed' in route.moves ? unpackMoves(route.moves.packed, route.moves.length) : route.moves,
});
