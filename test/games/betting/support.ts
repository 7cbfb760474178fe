import { inDeckOrder } from '../../../src/cards/hexadec';
import { type Random, shuffled } from '../../../src/engine/random';
import type { TableState } from '../../../src/games/betting/table';

/** The state with the cards that the seat never saw swapped among themselves. All saw the deck's first `turned`. */
export function withUnseenShuffled<S extends TableState>(state: S, seat: number, random: Random, turned = 0): S {
  const wasShown = (holder: number) => state.result?.kind === 'showdown' && state.players[holder].status === 'in';
  const ownDump = state.log.flatMap((event) => ('dumped' in event && event.seat === seat ? event.dumped! : []));
  const unseen = inDeckOrder([
    ...state.hands.flatMap((hand, holder) => (holder === seat || wasShown(holder) ? [] : hand)),
    ...state.can.filter((card) => !ownDump.includes(card)),
    ...state.deck.slice(turned),
  ]);
  const swaps = new Map(shuffled(unseen, random).map((card, index) => [unseen[index], card]));
  const swapped = JSON.parse(JSON.stringify(state), (_, value) => swaps.get(value) ?? value);
  return { ...swapped, deal: (state.deal % 1000) + 1 };
}
