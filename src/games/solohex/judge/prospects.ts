import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import { isProgress } from '../bot/plays';
import { afterDraw, afterTransfer, legalMoves, transfers } from '../moves';
import { parseTransfer } from '../notation';
import { isSafe } from '../safety';
import { pileKey, type View } from '../state';
import { comesRound, talonOf } from '../talon';

/** The position after a legal move. Without the deck, a card that it turns up is still unseen. */
export function after(view: View, move: Move, deck?: readonly HexCard[]): View {
  const transfer = parseTransfer(move);
  return transfer ? afterTransfer(view, transfer, deck) : afterDraw(view, deck);
}

export const turnsUp = ({ columns }: View): boolean => columns.some((column) => column.at(-1)?.card === null);

/** The same for positions that differ only in the order of the columns, or by draws that come round. */
export const prospectKey = (view: View): string =>
  [...view.columns.map(pileKey).sort(), pileKey(talonOf(view)), comesRound(view) || view.waste.length].join('\0');

/** Whether the move is safe or can be taken back, and shows no face-down card. */
export function changesNothing(view: View, move: Move): boolean {
  const transfer = parseTransfer(move);
  if (!transfer) return comesRound(view);
  const next = afterTransfer(view, transfer);
  const { from, to } = transfer;
  if (turnsUp(next)) return false;
  if (to === 'f' && (from === 'w' || typeof from === 'number') && isSafe(view, from)) return true;
  if (isProgress(view, transfer)) return false;
  const key = prospectKey(view);
  return [next, ...transfers(next).map((back) => afterTransfer(next, back))].some((back) => prospectKey(back) === key);
}

/** The legal moves, in the order in which they make a good answer: progress in the columns, the waste, the draw. */
export function movesByPurpose(view: View): Move[] {
  const idleness = (move: Move): number => {
    const transfer = parseTransfer(move);
    return !transfer ? 2 : isProgress(view, transfer) ? Number(transfer.from === 'w') : 3;
  };
  return legalMoves(view).sort((a, b) => idleness(a) - idleness(b));
}
