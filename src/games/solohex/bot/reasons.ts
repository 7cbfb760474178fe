import type { HexCard } from '../../../cards/hexadec';
import type { Advice } from '../../../engine/brain';
import { capitalised } from '../../../engine/words';
import { buildsOn, movableCards } from '../building';
import { afterTransfer, pileAt } from '../moves';
import { the } from '../narrate';
import { isFoundation, type Transfer } from '../notation';
import { isSafe } from '../safety';
import { cardsOf, topCard, type View } from '../state';
import { afterDraws } from '../talon';
import { isProgress, movesOf, type Play } from './plays';

const cardMoved = (view: View, { from, count }: Transfer): HexCard => cardsOf(pileAt(view, from).slice(-count))[0];

const moveInWords = (view: View, transfer: Transfer): string =>
  `${capitalised(the(cardMoved(view, transfer)))} to ${transfer.to === 'f' ? 'its foundation' : `column ${transfer.to + 1}`}.`;

function reasonFor(view: View, transfer: Transfer): string {
  const { from, to } = transfer;
  const card = cardMoved(view, transfer);
  const next = afterTransfer(view, transfer);
  if (next.sets.length > view.sets.length) return 'It retires a set.';
  if (next.latest.some(({ type }) => type === 'turned')) return 'It turns up a card.';
  if (isFoundation(from)) return 'It is needed to build on.';
  if (to === 'f' && isSafe(view, from)) return 'Nothing needs it any more.';
  if (from !== 'w' && (to !== 'f' || isProgress(view, transfer))) {
    const freed = topCard(next.columns[from]);
    return freed === null ? 'It empties a column.' : `It frees ${the(freed)}.`;
  }
  if (to === 'f') return 'It builds up a foundation.';
  const guest = view.columns
    .flatMap((column) => movableCards(column, view.stacks))
    .find((other) => buildsOn(other, card));
  return guest ? `It makes a place for ${the(guest)}.` : 'That is one card fewer to draw.';
}

/** The play's first move, and why. */
export function adviceFor(view: View, play: Play): Advice {
  const [move] = movesOf(play);
  if (play.draws === 0) return { move, why: `${moveInWords(view, play.transfer)} ${reasonFor(view, play.transfer)}` };
  const [wanted] = cardsOf(afterDraws(view, play.draws).waste.slice(-1));
  const why = `${view.stock.length === 0 ? 'Turn the waste over' : 'Draw'} to reach ${the(wanted)}.`;
  return { move, why, ...(play.draws > 1 && { times: play.draws }) };
}
