import { TOUCH } from '../../../table/fan';
import { CARD_RATIO, type CardSpot, clamp, overlap, type Rect } from '../../../table/layout';
import { copyKeyOf, type SeenCard } from './seen';

export const SEEN = 'seen';
/** From one copy to the next, where there is room for it. */
const USUAL_STEP = 46;
const GAP = 0.07;
/** A copy narrower than this would be too short to touch, so those that lie closer overlap. */
const TOUCH_WIDTH = Math.ceil(10 * (TOUCH.height / CARD_RATIO)) / 10;
/** For a crowded table. The last has an index 11 px high. */
const SMALL_GRAINS: readonly Grain[] = [
  { step: 22, width: 23 },
  { step: 17.5, width: 20 },
];

/** The table, as the seen cards find it. */
export interface Ground {
  readonly from: number;
  readonly to: number;
  readonly bottom: number;
  /** Where one column's share of the table begins, and how wide that is. The copies line up with the columns. */
  readonly left: number;
  readonly pitch: number;
  /** What they keep clear of, with the columns as they like to lie, and then as close as they can be read. */
  readonly obstacles: readonly [roomy: readonly Rect[], tight: readonly Rect[]];
}

interface Grain {
  readonly step: number;
  readonly width: number;
}

type Cell = Pick<CardSpot, 'x' | 'y' | 'width'>;

/** The sizes that a finger can hit, the largest first. */
function grainsOf(pitch: number): Grain[] {
  const grains: Grain[] = [];
  for (
    let each = Math.max(2, Math.round(pitch / USUAL_STEP));
    grains.length === 0 || pitch / each >= TOUCH.width;
    each++
  ) {
    const step = Math.max(TOUCH.width, pitch / each);
    grains.push({ step, width: Math.max(TOUCH_WIDTH, step * (1 - GAP)) });
  }
  return grains;
}

/** The free cells, in reading order, of as many rows from the bottom up as it takes to hold `count`. */
function freeCells(ground: Ground, obstacles: readonly Rect[], { step, width }: Grain, count: number): Cell[] {
  const { from, to, bottom, left } = ground;
  const height = width * CARD_RATIO;
  const cells: Cell[] = [];
  for (let y = bottom - height; y >= 0 && cells.length < count; y -= height + Math.max(1, step - width)) {
    const row: Cell[] = [];
    for (let start = left - Math.floor((left - from) / step + 0.01) * step; start + step <= to + 0.01; start += step) {
      const x = clamp(start + (step - width) / 2, from, to - width);
      if (obstacles.every((rect) => overlap(rect, { x, y, width, height }) === 0)) row.push({ x, y, width });
    }
    cells.unshift(...row);
  }
  return cells;
}

/** The copies shrink before the columns close up, but become too small to touch only after that. */
function cellsFor(ground: Ground, count: number): Cell[] {
  const [roomy, tight] = ground.obstacles;
  const grains = grainsOf(ground.pitch);
  const tries = [
    ...grains.map((grain) => ({ grain, obstacles: roomy })),
    ...[...grains.slice(-1), ...SMALL_GRAINS].map((grain) => ({ grain, obstacles: tight })),
  ];
  let cells: Cell[] = [];
  for (const { grain, obstacles } of tries)
    if (cells.length < count) cells = freeCells(ground, obstacles, grain, count);
  return cells;
}

function lookOf({ draws, fits }: SeenCard): Pick<CardSpot, 'tone' | 'note'> {
  if (draws === undefined) return { tone: 'dim', note: 'seen, out of reach' };
  const where = draws === 0 ? 'seen, the latest drawn' : 'seen, within reach';
  return fits ? { tone: 'lit', note: `${where}, fits` } : { note: where };
}

/** Where there is no room for all, those are kept that fit, and then the nearest. */
function mostUseful(seen: readonly SeenCard[], count: number): readonly SeenCard[] {
  if (seen.length <= count) return seen;
  const distance = ({ draws = seen.length * 2 }: SeenCard): number => draws;
  const kept = seen.toSorted((a, b) => Number(b.fits) - Number(a.fits) || distance(a) - distance(b)).slice(0, count);
  return seen.filter((one) => kept.includes(one));
}

/** Small copies of the seen cards, in rows at the foot of the table that flow round whatever lies there. */
export function spreadSeen(seen: readonly SeenCard[], ground: Ground): CardSpot[] {
  const cells = cellsFor(ground, seen.length);
  return mostUseful(seen, cells.length).map((one, index) => ({
    key: copyKeyOf(one),
    card: one.card,
    place: SEEN,
    index: 'mini',
    copy: true,
    badge: one.draws === 0 ? '' : undefined,
    ...cells[index],
    ...lookOf(one),
  }));
}
