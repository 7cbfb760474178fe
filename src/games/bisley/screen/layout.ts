import { SUIT_NAMES, SUITS } from '../../../cards/standard';
import { rankMark, suitMark } from '../../../table/art';
import { indexFor, STRIP } from '../../../table/fan';
import {
  CARD_RATIO,
  type CardSpot,
  clamp,
  type Layout,
  type PlaceSpot,
  type Rect,
  type Viewport,
} from '../../../table/layout';
import { PILE_COUNT } from '../deal';
import { foundationName, type Pile } from '../position';
import type { View } from '../rules';

const FOUNDATION_COLUMNS = 2;
const DEALT_LENGTH = 4;
/** The cards are small enough for one pile to grow this long with every index whole. */
const LONGEST_PILE = 15;
const GAP = 3;
/** The share of a card's width that a foundation shows when a long pile beneath crowds it. */
const CROWDED_FOUNDATION = 0.7;

/** Piles to a row, beside the foundations. The last row of the first shape has one more, beneath the aces. */
const SHAPES = [
  { across: 4, rows: 3 },
  { across: 7, rows: 2 },
  { across: 13, rows: 1 },
] as const;

export interface BisleyLayout extends Layout {
  /** Lies under the eight foundations, which would otherwise look like piles of one card. */
  readonly tray: Rect;
}

interface Grid {
  readonly across: number;
  readonly rows: number;
  readonly width: number;
}

function gridFor({ width, height }: Viewport): Grid {
  const grids = SHAPES.map(({ across, rows }) => {
    const columns = across + FOUNDATION_COLUMNS;
    const strips = LONGEST_PILE - 1 + (rows - 1) * (DEALT_LENGTH - 1);
    const tallest = Math.max(rows * CARD_RATIO + strips * STRIP.tight, SUITS.length * CARD_RATIO);
    const fit = Math.min((width - GAP * columns - 2) / columns, (height - GAP * (rows + 2)) / tallest);
    return { across, rows, width: Math.floor(fit > 54 ? fit * 0.96 : fit) };
  });
  return grids.reduce((best, grid) => (grid.width > best.width ? grid : best));
}

/** The column, from the left, and the row of a pile from 0. */
function cellOf(pile: number, { across, rows }: Grid, leftHanded: boolean): { column: number; row: number } {
  const row = Math.min(Math.floor(pile / across), rows - 1);
  const overflow = row === rows - 1 ? Math.max(0, PILE_COUNT - across * rows) : 0;
  return { column: pile - row * across + (leftHanded ? 0 : FOUNDATION_COLUMNS - overflow), row };
}

interface Span {
  readonly top: number;
  readonly bottom: number;
}

/** Fits piles one above another, each at its preferred top unless a neighbour or an end pushes it. */
function stacked(
  piles: readonly Pile[],
  preferred: readonly number[],
  { top, bottom }: Span,
  width: number,
  usualStep: number,
): { tops: number[]; heights: number[]; step: number } {
  const strips = piles.map((pile) => Math.max(0, pile.length - 1));
  const allStrips = strips.reduce((sum, count) => sum + count, 0);
  const room = bottom - top - piles.length * width * CARD_RATIO;
  const gaps = Math.max(1, piles.length - 1);
  const gap = clamp((room - allStrips * STRIP.tight * width) / gaps, GAP, width / 4);
  const step = Math.min(usualStep, (room - (piles.length - 1) * gap) / allStrips);
  const heights = strips.map((count) => width * CARD_RATIO + count * step);
  const tops = [...preferred];
  for (let i = 1; i < tops.length; i++) tops[i] = Math.max(tops[i], tops[i - 1] + heights[i - 1] + gap);
  for (let i = tops.length - 1, limit = bottom; i >= 0; limit = tops[i--] - gap)
    tops[i] = Math.max(top, Math.min(tops[i], limit - heights[i]));
  return { tops, heights, step };
}

export function arrange(view: View, viewport: Viewport): BisleyLayout {
  const grid = gridFor(viewport);
  const { width, across, rows } = grid;
  const height = width * CARD_RATIO;
  const columns = across + FOUNDATION_COLUMNS;
  const pitch = Math.min(width * 1.35, (viewport.width - 2) / columns);
  const margin = clamp((viewport.height - 9.4 * width) / 8, GAP, width / 4);
  const [top, bottom] = [margin, viewport.height - margin];
  const rowPitch = (bottom - top) / rows;
  const leftOf = (column: number): number => (viewport.width - pitch * (columns - 2 * column - 1) - width) / 2;
  const kingsColumn = viewport.leftHanded ? across : 0;
  // The foundations huddle towards the table's edge, which leaves room for the tray's rim.
  const between = Math.max(2, (pitch - width) / 2);
  const rim = Math.min((pitch - width) / 2 + 1, margin);
  const underTray = Math.max(GAP, rim);
  const cells = view.piles.map((_, pile) => cellOf(pile, grid, viewport.leftHanded));

  const cards: CardSpot[] = [];
  const places: PlaceSpot[] = [];
  const usualStep = clamp((rowPitch - height - width / 4) / (DEALT_LENGTH - 1), STRIP.top * width, STRIP.roomy * width);
  let foundationsEnd = bottom;

  for (let column = 0; column < columns; column++) {
    const piles = [...cells.keys()].filter((pile) => cells[pile].column === column);
    const isBeneath = column === kingsColumn || column === kingsColumn + 1;
    const { tops, heights, step } = stacked(
      piles.map((pile) => view.piles[pile]),
      piles.map((pile) => top + cells[pile].row * rowPitch),
      { top: isBeneath ? top + height + 3 * CROWDED_FOUNDATION * width + underTray : top, bottom },
      width,
      usualStep,
    );
    if (isBeneath && piles.length > 0) foundationsEnd = tops[0] - underTray;
    piles.forEach((pile, order) => {
      const [id, x, y] = [String(pile + 1), leftOf(column), tops[order]];
      const held = view.piles[pile];
      const note = held.length === 0 ? 'empty' : undefined;
      places[pile] = { id, name: `pile ${id}`, note, holds: 'pile', x, y, width, height: heights[order] };
      held.forEach((card, row) =>
        cards.push({ key: card, card, place: id, x, y: y + row * step, width, index: indexFor(step, width) }),
      );
    });
  }

  const foundationsLeft = leftOf(kingsColumn) + (viewport.leftHanded ? pitch - width - between : 0);
  const foundationPitch = Math.min(height + between, (foundationsEnd - top - height) / (SUITS.length - 1));
  const tray = {
    x: foundationsLeft - rim,
    y: top - rim,
    width: 2 * (width + rim) + between,
    height: (SUITS.length - 1) * foundationPitch + height + 2 * rim,
  };
  SUITS.forEach((suit, row) => {
    (['k', 'a'] as const).forEach((kind, column) => {
      const held = (kind === 'a' ? view.aces : view.kings)[suit];
      const [id, x, y] = [kind + suit, foundationsLeft + column * (width + between), top + row * foundationPitch];
      const name = `the ${foundationName(kind)} of ${SUIT_NAMES[suit]}`;
      const mark = rankMark(kind.toUpperCase(), 'standard') + suitMark(suit);
      places.push({ id, name, slot: true, mark, x, y, width, height: Math.min(height, foundationPitch) });
      held.forEach((card, at) => cards.push({ key: card, card, place: id, x, y, width, inert: at < held.length - 1 }));
    });
  });

  // Dealt row by row, as by hand.
  const rowOf = ({ key, place }: CardSpot): number => view.piles[Number(place) - 1]?.indexOf(key) ?? -1;
  cards.sort((a, b) => rowOf(a) - rowOf(b));
  return { deck: 'standard', cards, places, tray, origin: { x: (viewport.width - width) / 2, y: viewport.height } };
}
