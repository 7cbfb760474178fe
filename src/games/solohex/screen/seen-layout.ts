import { TOUCH } from '../../../table/fan';
import { CARD_RATIO, type CardSpot, clamp, overlap, type Rect } from '../../../table/layout';
import { copyKeyOf, type SeenCard } from './seen';

const SEEN = 'seen';
/** From one copy to the next, where there is room for it. */
const USUAL_STEP = 46;
const GAP = 0.07;
/** A copy narrower than this would be too short to touch, so those that lie closer overlap. */
const TOUCH_WIDTH = Math.ceil(10 * (TOUCH.height / CARD_RATIO)) / 10;
/** Copies to a column's width, where there is room to spare, and the most that they then grow to. */
const AMPLE = { shares: [4 / 3, 5 / 3, 2, 2.5], step: 70 };
/** For a crowded table. The last has an index 11 px high. */
const SMALL_GRAINS: readonly Grain[] = [TOUCH_WIDTH, 27, 25, 23, 21.5, 20].map((width) => ({
  step: width + 0.5,
  width,
}));

/** The table, as the seen cards find it. */
export interface Ground {
  /** From the first pile to the last. */
  readonly from: number;
  readonly to: number;
  /** The whole table's width, which they use once it is crowded. */
  readonly across: number;
  readonly bottom: number;
  /** Where one column's share of the table begins, and how wide that is. The copies line up with the columns. */
  readonly left: number;
  readonly pitch: number;
  /** What they keep clear of: with every column of a usual length, as the columns like to lie, and as close as can be read. */
  readonly obstacles: Readonly<Record<'usual' | 'roomy' | 'tight', readonly Rect[]>>;
  /** At a dead end the copies are there to be read more than touched, so they shrink and never overlap. */
  readonly isDeadEnd: boolean;
}

interface Grain {
  readonly step: number;
  readonly width: number;
}

type Cell = Pick<CardSpot, 'x' | 'y' | 'width'>;

function grainOf(pitch: number, share: number): Grain {
  const step = Math.max(TOUCH.width, pitch / share);
  return { step, width: Math.max(TOUCH_WIDTH, step * (1 - GAP)) };
}

/**
 * The sizes that a finger can hit, the largest first. The ample ones depend on the count alone, so that the copies grow
 * as the stock dwindles, and not whenever a column does.
 */
function grainsFor(ground: Ground, count: number): Grain[] {
  const { pitch, obstacles, isDeadEnd } = ground;
  const usual = Math.max(2, Math.round(pitch / USUAL_STEP));
  const grains = AMPLE.shares
    .filter((share) => share < usual)
    .map((share) => grainOf(pitch, share))
    .filter(({ step, width }) => width < step && step <= AMPLE.step)
    .filter((grain) => isDeadEnd || freeCells(ground, obstacles.usual, grain, count).length === count);
  for (let share = usual; share === usual || pitch / share >= TOUCH.width; share++) grains.push(grainOf(pitch, share));
  return grains.filter(({ step, width }) => !isDeadEnd || width < step);
}

/** The last `count` free cells in reading order, or all if there are fewer. */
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
  return cells.slice(-count);
}

/**
 * Cells for the whole talon or, on a crowded table, for at least the cards that have been seen. The copies shrink before
 * the columns close up, but become too small to touch only after that.
 */
function cellsFor(ground: Ground, seen: number, talon: number): Cell[] {
  const { roomy, tight } = ground.obstacles;
  const grains = grainsFor(ground, talon);
  for (const grain of grains) {
    const cells = freeCells(ground, roomy, grain, talon);
    if (cells.length === talon) return cells;
  }
  let cells = grains.slice(-1).flatMap((grain) => freeCells(ground, tight, grain, talon));
  for (const grain of SMALL_GRAINS.filter(({ step }) => ground.isDeadEnd || step < TOUCH.width)) {
    const whole = { ...ground, from: 0, to: ground.across, left: (ground.across % grain.step) / 2 };
    if (cells.length < seen) cells = freeCells(whole, tight, grain, talon);
  }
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

/**
 * Small copies of the seen cards, in rows at the foot of the table that flow round whatever lies there. The cells are
 * counted from the last, and kept for all the `talon`'s cards, seen or not. So a draw moves no copy, a card that is
 * played moves only those before it, and a column that grows disturbs no row below its foot.
 */
export function spreadSeen(seen: readonly SeenCard[], talon: number, ground: Ground): CardSpot[] {
  const cells = seen.length > 0 ? cellsFor(ground, seen.length, talon) : [];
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
