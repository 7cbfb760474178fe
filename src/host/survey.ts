import type { Thinking } from '../engine/brain';
import { thinkingOf } from '../engine/cast';
import type { Move, Seat } from '../engine/game';
import { hashPair } from '../engine/random';
import { type GameSpec, isPatience } from '../engine/spec';
import { type GameId, specOf } from '../games/catalog';
import type { SavedGame } from '../storage/record';
import { isDeadEnd, type Line } from './line';
import type { Mode, Turn } from './protocol';
import { isSealed, peopleOf, turnOf } from './turns';

/** A line, and all that follows from it at its cursor. */
export interface Survey extends Line {
  readonly spec: GameSpec<GameId>;
  readonly mode: Mode;
  readonly state: unknown;
  readonly turn: Turn;
  readonly isOver: boolean;
  /** It is played between phones, and not yet over. */
  readonly isSealed: boolean;
  /** A hand of a real game is under way, so that a seat can change hands. */
  readonly isInPlay: boolean;
  readonly winners: readonly Seat[];
  readonly deadEnd: boolean;
  /** Won by someone, or given up: its result is in the history for good. A blocked patience is over, but not closed. */
  readonly isClosed: boolean;
  /** It goes on, but every person is out of it. */
  readonly isLeftToBots: boolean;
  readonly isRewindable: boolean;
  readonly canRedo: boolean;
  /** Moves that are still to be made one at a time, as in a solution. */
  readonly recital: readonly Move[];
  /** The move that comes next with nobody asking for it, or how a bot is to find it. */
  readonly unasked?: Move | Thinking;
}

/** What is done for a person unasked. */
export interface Helpers {
  aidsOf(person: Seat, record: SavedGame): ReadonlySet<string>;
  /** The people for whom a bot stands in. */
  readonly covered: ReadonlySet<Seat>;
}

export const seedOf = ({ deal, cursor }: SavedGame): number => hashPair(deal, cursor);

export function survey(line: Line, mode: Mode, helpers: Helpers, recital: readonly Move[] = []): Survey {
  const { rules, record, states } = line;
  const spec = specOf(record.game);
  const state = states[record.cursor];
  const turn = turnOf(rules, record, state);
  const people = peopleOf(record);
  const isOver = turn.of === 'nobody';
  const winners = (isOver && !record.givenUp && rules.winners(state)) || [];
  const isClosed = record.givenUp || winners.length > 0;
  const isLeftToBots =
    mode === 'play' && !isOver && people.length > 0 && people.every((seat) => rules.isOut?.(state, seat));
  // With several people, a move taken back would show one of them what another did.
  const isRewindable = mode === 'play' && people.length === 1 && record.seat === undefined && !isClosed;
  const canRedo = isRewindable && record.cursor < record.moves.length;

  function ofItself(): Survey['unasked'] {
    if (mode !== 'play' || canRedo || isPatience(spec)) return undefined;
    if (turn.of === 'bot') return thinkingOf(turn, seedOf(record));
    if (turn.of !== 'person') return undefined;
    if (helpers.covered.has(turn.person)) return thinkingOf({ level: 'normal' }, seedOf(record));
    return rules.automatic?.(rules.view(state, turn.seat), helpers.aidsOf(turn.person, record));
  }
  return {
    ...{ rules, record, states, spec, mode, state, turn, recital },
    ...{ isOver, winners, isClosed, isLeftToBots, isRewindable, canRedo },
    isSealed: mode === 'play' && isSealed(rules, record, state),
    isInPlay: mode === 'play' && (turn.of === 'person' || turn.of === 'bot'),
    deadEnd: isDeadEnd(rules, state),
    unasked: recital.at(0) ?? ofItself(),
  };
}
