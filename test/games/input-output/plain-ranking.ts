import { deckIndex } from '../../../src/cards/hexadec';
import { HAND_CLASSES } from '../../../src/games/input-output/ranking';

const WORST_FIRST = HAND_CLASSES.map(({ name }) => name as string).reverse();
const BY_SHAPE: Record<string, string> = {
  '43': 'superyacht',
  '421': 'yacht',
  '331': 'double triple',
  '322': 'triple deuce',
  '2221': 'triple deuce',
  '3211': 'sloop',
  '4111': 'quad',
  '22111': 'double binary',
  '31111': 'trip',
  '211111': 'binary',
};

/** A card as 16 × its suit's index + its height, from 0 for the 1 to 15 for the Zip. */
export const numberOf = (card: string) => (deckIndex(card) & 48) | ((deckIndex(card) + 15) & 15);

/** The textbook way to rank a hand, by sorting and counting: the yardstick for the evaluator's answers and speed. */
export function rankBySorting(cards: readonly number[]) {
  const heights = cards.map((card) => card & 15).sort((a, b) => b - a);
  const groups: { height: number; size: number }[] = [];
  for (const height of heights) {
    if (groups.at(-1)?.height === height) groups[groups.length - 1].size++;
    else groups.push({ height, size: 1 });
  }
  groups.sort((a, b) => b.size - a.size);
  const shape = groups.map(({ size }) => size).join('');
  let order = groups.map(({ height }) => height);
  let name = BY_SHAPE[shape];
  if (shape === '322') order = [...order.toSorted((a, b) => b - a), order[0]];
  if (groups.length === 7) {
    const isFlush = cards.every((card) => card >> 4 === cards[0] >> 4);
    const isZipLow = heights[0] === 15 && heights[1] === 5;
    const isStraight = isZipLow || heights[0] - heights[6] === 6;
    if (isZipLow) order = order.slice(1);
    if (isStraight && isFlush) name = order[0] === 15 ? 'executive board' : 'advisory board';
    else name = isFlush ? 'clone' : isStraight ? 'string' : 'high card';
  }
  let strength = WORST_FIRST.indexOf(name);
  for (let place = 0; place < 7; place++) strength = strength * 16 + (order[place] ?? 0);
  return { name, strength };
}
