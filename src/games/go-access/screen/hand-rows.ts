import { SMALL_CARD, TOUCH } from '../../../table/fan';
import { CARD_RATIO, type Point, type Rect } from '../../../table/layout';

interface Spacing {
  readonly width: number;
  /** From one card of a group to the next. */
  readonly step: number;
  /** Between groups. */
  readonly gap: number;
  /** The least distance from one row to the next. */
  readonly pitch: number;
}

/** Narrower than this, cards gain more from overlapping rows than from whole ones. */
const NARROWEST_WHOLE = 48;
const ROW_GAP = 8;

const countdown = (from: number, to: number): number[] =>
  Array.from({ length: Math.floor(from) - to + 1 }, (_, index) => Math.floor(from) - index);

const open = (width: number, pitch: number): Spacing => ({
  width,
  step: Math.max(TOUCH.width, 0.42 * width),
  gap: Math.round(0.16 * width),
  pitch,
});

/** From the most generous down: whole rows, then rows that overlap, then groups that close up. */
const spacings = (widest: number): Spacing[] => [
  ...countdown(widest, NARROWEST_WHOLE).map((width) => open(width, width * CARD_RATIO + ROW_GAP / 2)),
  ...countdown(NARROWEST_WHOLE, SMALL_CARD).map((width) => open(width, Math.max(TOUCH.height, width))),
  ...countdown(TOUCH.width, 4).map((step) => ({ width: SMALL_CARD, step, gap: 4, pitch: TOUCH.height })),
];

const groupWidth = (size: number, { width, step }: Spacing): number => width + (size - 1) * step;

const rowWidth = (sizes: readonly number[], spacing: Spacing): number =>
  sizes.reduce((sum, size) => sum + groupWidth(size, spacing) + spacing.gap, -spacing.gap);

function wrap(sizes: readonly number[], spacing: Spacing, room: number): number[][] {
  const rows: number[][] = [];
  for (const size of sizes) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, size], spacing) <= room) last.push(size);
    else rows.push([size]);
  }
  return rows;
}

/** As few rows as the room allows, and as even as they can be. */
function evenRows(sizes: readonly number[], spacing: Spacing, room: number): number[][] {
  let rows = wrap(sizes, spacing, room);
  for (let narrower = room - 8; narrower > spacing.width; narrower -= 8) {
    const tighter = wrap(sizes, spacing, narrower);
    if (tighter.length > rows.length) break;
    rows = tighter;
  }
  return rows;
}

function fits(sizes: readonly number[], spacing: Spacing, room: Rect): boolean {
  const rows = wrap(sizes, spacing, room.width);
  return (
    (rows.length - 1) * spacing.pitch + spacing.width * CARD_RATIO <= room.height &&
    rows.every((row) => rowWidth(row, spacing) <= room.width)
  );
}

/** The least height in which groups of these sizes lie without closing up. */
export function leastHeight(sizes: readonly number[], room: number): number {
  const spacing = open(SMALL_CARD, TOUCH.height);
  return Math.ceil((wrap(sizes, spacing, room).length - 1) * spacing.pitch + SMALL_CARD * CARD_RATIO) + 1;
}

/** Lays groups of these sizes out in rows, each as a fan, with the largest cards that fit. A corner for each card. */
export function handRows(sizes: readonly number[], room: Rect, widest: number): { width: number; corners: Point[] } {
  const choices = spacings(widest);
  const spacing = choices.find((choice) => fits(sizes, choice, room)) ?? choices[choices.length - 1];
  const { width, step, gap } = spacing;
  const rows = evenRows(sizes, spacing, room.width);
  const free = room.height - width * CARD_RATIO;
  const pitch = Math.min(width * CARD_RATIO + ROW_GAP, free / Math.max(1, rows.length - 1));
  const top = room.y + (free - pitch * (rows.length - 1)) / 2;
  const corners = rows.flatMap((row, line) => {
    const spread = Math.min(gap, (room.width - rowWidth(row, spacing)) / row.length);
    let left = room.x + (room.width - rowWidth(row, spacing) - spread * (row.length - 1)) / 2;
    return row.flatMap((size) => {
      const start = left;
      left += groupWidth(size, spacing) + gap + spread;
      return Array.from({ length: size }, (_, index) => ({ x: start + index * step, y: top + line * pitch }));
    });
  });
  return { width, corners };
}
