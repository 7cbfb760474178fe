import type { Reviewing } from '../../screen/reviewing';
import { pileAt } from '../moves';
import { the } from '../narrate';
import { parseTransfer } from '../notation';
import { cardsOf, type State, topCard, type View } from '../state';

export const reviewing: Reviewing<View, State> = {
  inWords(view, move) {
    const transfer = parseTransfer(move);
    if (!transfer) return view.stock.length > 0 ? 'draw' : 'turn the waste over';
    const card = the(cardsOf(pileAt(view, transfer.from).slice(-transfer.count))[0]);
    if (transfer.to === 'f') return `play ${card} to its foundation`;
    const base = topCard(view.columns[transfer.to]);
    return `put ${card} ${base === null ? 'in an empty column' : `on ${the(base)}`}`;
  },
  hidden: ({ deck, view }) => [
    ...view.columns.map((column, index) => ({
      title: `Face down in column ${index + 1}`,
      cards: column.filter(({ card }) => card === null).map(({ key }) => deck[key]),
    })),
    { title: 'The stock, next card first', cards: view.stock.map(({ key }) => deck[key]).reverse() },
  ],
};
