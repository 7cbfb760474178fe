import type { KnownWin } from '../../../engine/brain';
import type { Move } from '../../../engine/game';
import { replay } from '../../../engine/replay';
import { movesOf } from '../bot/plays';
import { pileAt } from '../moves';
import { parseTransfer, type Transfer } from '../notation';
import { rules } from '../rules';
import { isWon, type State, type View } from '../state';
import { nextWaste, talonOf } from '../talon';

/** A move other than a draw, and the top card that it moves. */
interface Stride {
  readonly transfer: Transfer;
  readonly key: number;
}

function stridesOf({ state, moves }: KnownWin<State>): Stride[] {
  const line = replay(rules, state, moves);
  if (!line.ok) throw new RangeError(line.reason);
  return moves.flatMap((move, index) => {
    const transfer = parseTransfer(move);
    return transfer ? { transfer, key: pileAt(line.states[index].view, transfer.from).slice(-1)[0].key } : [];
  });
}

/** The draws that bring the card to the top of the waste, if any do. */
function drawsTo(key: number, view: View): number | undefined {
  const talon = talonOf(view);
  for (let draws = 0, waste = view.waste.length; draws <= 2 * talon.length; draws++) {
    if (talon[waste - 1]?.key === key) return draws;
    waste = nextWaste(waste, talon.length, view.draw);
  }
  return undefined;
}

/** The strides as moves from the state, with the draws that they need, if they win. A card may be in place already. */
function winBy(start: State, strides: readonly Stride[]): Move[] | undefined {
  const moves: Move[] = [];
  let state = start;
  for (const { transfer, key } of strides) {
    if (transfer.to === 'f' && state.view.foundations.some((pile) => pile.some((home) => home.key === key))) continue;
    const column = transfer.to === 'f' ? [] : state.view.columns[transfer.to];
    if (transfer.from === 'w' && column.some((placed) => placed.key === key)) continue;
    const draws = transfer.from === 'w' ? drawsTo(key, state.view) : 0;
    if (draws === undefined) return undefined;
    const play = movesOf({ draws, transfer });
    const played = replay(rules, state, play);
    if (!played.ok) return undefined;
    moves.push(...play);
    state = played.states[play.length];
  }
  return isWon(state.view) ? moves : undefined;
}

/** The shortest end of a known win that also wins from this state. Being the shortest, it cannot lead in a circle. */
export function rejoin(state: State, known: KnownWin<State>): Move[] | undefined {
  const strides = stridesOf(known);
  for (let first = strides.length; first >= 0; first--) {
    const moves = winBy(state, strides.slice(first));
    if (moves) return moves;
  }
  return undefined;
}
