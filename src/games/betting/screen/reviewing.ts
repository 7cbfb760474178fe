import { hexadecName, valueOf } from '../../../cards/hexadec';
import type { Reviewing } from '../../screen/reviewing';
import { cardsNamed } from '../narrate';
import type { BettingState } from '../state';
import type { BettingView } from '../view';

const PLAIN: Readonly<Partial<Record<string, string>>> = {
  keep: 'keep every card',
  sit: 'sit out',
  done: 'save no more',
};

export const reviewing: Reviewing<BettingView, BettingState> = {
  inWords({ toCall }, move) {
    if (move === 'call') return `call ${toCall}`;
    const [verb, cards, against] = move.split(':');
    if (!cards) return PLAIN[verb] ?? verb;
    return `${verb} ${cardsNamed(cards.split(','))}${against ? ` against the ${hexadecName(against)}` : ''}`;
  },
  occasion: ({ handIndex }) => `Hand ${handIndex + 1}`,
  hidden: ({ hands, players }, names) =>
    hands.map((cards, seat) => ({
      title: `${names[seat].text}${players[seat].status === 'folded' ? ', folded' : ''}`,
      cards: cards.toSorted((a, b) => valueOf(a) - valueOf(b)),
    })),
};
