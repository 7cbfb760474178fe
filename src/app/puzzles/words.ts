import { counted } from '../../engine/words';
import { suitName } from '../../games/lan/names';
import type { Ending } from '../../games/lan/puzzle/ending';
import type { Puzzle } from '../../puzzles/contract';

export const KIND_NAMES = { bisley: 'Bisley position', lan: 'LAN ending' } as const;

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** What is asked, in a few words and then in full. */
export function taskOf({ game, start }: Puzzle): [string, string] {
  if (game === 'bisley') return ['Find the one move that keeps the win.', 'Every other move loses, sooner or later.'];
  const { target, strain, hands } = start as Ending;
  const size = hands[0].length;
  const trumps = strain === 'n' ? 'There are no trumps' : `${suitName(strain)} are trumps`;
  return [
    `Take ${target === size ? 'all' : `${target} of the`} ${counted(size, 'trick')}.`,
    `${trumps}. You lead from South, and play North’s cards too.`,
  ];
}
