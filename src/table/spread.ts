import { SMALL_CARD, TOUCH } from './fan';
import { CARD_RATIO, type CardSpot, type Size } from './layout';

const WIDEST = 56;
const GAP = 5;
/** The loupe's padding, and the height that it keeps for the card that it explains. */
const PADDING = 14;
const HEAD = 110;

export const loupeWidth = (table: Size): number => Math.min(table.width - 12, 440);
export const roomInLoupe = (table: Size): Size => ({
  width: loupeWidth(table) - 2 * PADDING,
  height: table.height - 2 * PADDING - HEAD,
});

export interface Spread {
  readonly height: number;
  readonly cards: readonly Pick<CardSpot, 'x' | 'y' | 'width' | 'index'>[];
}

/** A pile in rows, as large as fits in the loupe. Only the smallest cards overlap, and each can still be touched. */
export function spreadOut(count: number, table: Size): Spread {
  const room = roomInLoupe(table);
  const inRows = (width: number, perRow: number, across: number, down: number): Spread => ({
    height: (Math.ceil(count / perRow) - 1) * down + width * CARD_RATIO,
    cards: Array.from({ length: count }, (_, index) => ({
      x: (index % perRow) * across,
      y: Math.floor(index / perRow) * down,
      width,
      index: across < width ? 'side' : 'top',
    })),
  });
  for (let perRow = Math.ceil((room.width + GAP) / (WIDEST + GAP)); ; perRow++) {
    const width = Math.max(SMALL_CARD, (room.width + GAP) / perRow - GAP);
    const across = (room.width - width) / (perRow - 1);
    const height = width * CARD_RATIO;
    const apart = inRows(width, perRow, across, height + GAP);
    if (apart.height <= room.height) return apart;
    if ((room.width - width) / perRow >= TOUCH.width) continue;
    const down = (room.height - height) / Math.max(1, Math.ceil(count / perRow) - 1);
    return inRows(width, perRow, across, Math.max(TOUCH.height, down));
  }
}
