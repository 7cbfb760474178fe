import type { Seat } from '../engine/game';
import { counted } from '../engine/words';
import { specOf } from '../games/catalog';
import { ownSeat, peopleOf } from '../host/turns';
import { type Read, refused, type SavedGame } from '../storage/record';
import type { Hand } from './hands';

/** Whose play is reviewed, and in which hand. With none, it is in all that are over. */
export interface Scope {
  readonly seat: Seat;
  readonly hand?: number;
}

/** What a link asks for, or why it cannot be had. A kind of bridge is reviewed a hand at a time. */
export function scopeOf(record: SavedGame, hands: readonly Hand[], asked: Partial<Scope>): Read<Scope> {
  const { tableMoves, isBridge } = specOf(record.game);
  const people = peopleOf(record);
  const { seat = ownSeat(record), hand = isBridge ? 1 : undefined } = asked;
  if (people.length === 0) return refused('Only bots played this game, so there is nobody’s play to review.');
  if (!people.includes(seat)) return refused(`No person sat in seat ${seat} of this game.`);
  if (hands.length === 0)
    return refused(
      `${tableMoves && record.seat === undefined ? 'The first hand' : 'This game'} is still in play. It can be reviewed once it is over.`,
    );
  if (hand !== undefined && !hands[hand - 1])
    return refused(`Hand ${hand} cannot be reviewed: this game has ${counted(hands.length, 'finished hand')}.`);
  return { ok: true, value: { seat, hand } };
}
