import type { Reviewing } from '../../screen/reviewing';
import { groupedByBook } from '../books';
import { askInWords } from '../narrate';
import type { State, View } from '../state';

export const reviewing: Reviewing<View, State> = {
  inWords(_, move, names) {
    const [, target, kind] = move.split(':');
    return `ask ${askInWords({ target: Number(target), kind }, names)}`;
  },
  hidden: ({ hands, draw }, names) => [
    ...hands.map((hand, seat) => ({
      title: names[seat].text,
      cards: groupedByBook(hand).flatMap(({ cards }) => cards),
    })),
    { title: 'The next card to be drawn', cards: draw.slice(0, 1) },
  ],
};
