import type { Rules } from '../engine/game';
import { specOf } from '../games/catalog';
import type { Ending } from '../games/lan/puzzle/ending';
import { type Line, newLine } from '../host/line';
import type { Puzzle } from './contract';

/** A game that starts at the puzzle's position, with the player in seat 0. It is never saved. */
export async function lineOf({ game, start }: Puzzle): Promise<Line> {
  const names = specOf(game).seatNames ?? ['You'];
  const seats = names.map((name, seat) => ({ name, kind: seat === 0 ? 'person' : 'strong' }) as const);
  const { rules, record } = await newLine({ game, deal: 1, seats });
  const own: Rules = game === 'lan' ? (await import('../games/lan/puzzle/rules')).rulesFrom(start as Ending) : rules;
  return { rules: own, record, states: [start] };
}
