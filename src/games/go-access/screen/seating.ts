import { CARD_RATIO, centreOf, clamp, type Rect } from '../../../table/layout';
import { type Regions, WIDE_SEAT } from './regions';

/** Where the things of one seat lie. The whole `area` is its touch target. */
export interface Seating {
  readonly area: Rect;
  readonly portrait: Rect;
  /** The room for the name, whose tag stands on its bottom edge. */
  readonly tag: Rect;
  /** The player's own seat has none: their cards are the hand. */
  readonly fan?: Rect;
  readonly books: Rect;
  /** The room for the note of its asks, and for what it says. */
  readonly note: Rect;
  /** False where the seat is too low for the note to stay, so that only speech uses its room. */
  readonly hasNote: boolean;
  /** On which side of the note the portrait is. */
  readonly speaker: 'above' | 'below' | 'left';
  /** Whether the portrait is at the right, so that it faces the middle of the desk. */
  readonly isMirrored: boolean;
}

const PORTRAIT = { least: 32, most: 72 };
const TAG = 14;
const NOTE = { twoLines: 31, threeLines: 44 };
const BOOKS = { least: 28, most: 36 };
const PAD = 3;

/** Books, then the portrait and its fan, then the note. */
function wideSeat(area: Rect, scale: number, isOwn: boolean): Seating {
  const { x, y, width, height } = area;
  const [tag, pad] = [TAG * scale, PAD * scale];
  const size = Math.min(height - tag - pad, PORTRAIT.most, 0.17 * width);
  const head = isOwn ? 76 * scale : 2.15 * size;
  const side = (width - head) / 2;
  const left = x + side + (isOwn ? (head - size) / 2 : 0);
  const portrait = { x: left, y: y + (height - tag - size) / 2, width: size, height: size };
  const named = isOwn ? 0.6 * width : head;
  const margin = (isOwn ? 12 : 6) * scale;
  const onDesk = (start: number, high: number): Rect => ({
    x: start,
    y: isOwn ? y : y + height - pad - high,
    width: side - margin - pad,
    height: high,
  });
  return {
    area,
    portrait,
    tag: { x: x + (width - named) / 2, y: portrait.y + size, width: named, height: tag },
    fan: isOwn ? undefined : { ...portrait, x: left + size + pad, width: head - size - pad },
    books: onDesk(x + margin, clamp(height - 24 * scale, BOOKS.least * scale, BOOKS.most * scale)),
    note: onDesk(x + side + head + pad, NOTE.twoLines * scale),
    hasNote: true,
    speaker: 'left',
    isMirrored: false,
  };
}

/** The portrait and its fan, then the name, the note and the books. With no row to spare, the books lie by the fan. */
function narrowSeat(area: Rect, scale: number, isOwn: boolean): Seating {
  const { x, y, width, height } = area;
  const [tag, pad] = [TAG * scale, PAD * scale];
  const spare = (height - tag - pad) / scale - PORTRAIT.least;
  const hasNote = spare >= NOTE.twoLines;
  const hasRow = !isOwn && spare >= NOTE.twoLines + BOOKS.least + PAD;
  const note = (spare >= (isOwn ? 60 : 88) ? NOTE.threeLines : NOTE.twoLines) * scale;
  const row = hasRow ? clamp(0.24 * height, BOOKS.least * scale, BOOKS.most * scale) + pad : 0;
  const widest = Math.min(PORTRAIT.most, (hasRow || isOwn ? 0.45 : 0.35) * width);
  const size = Math.min(height - tag - pad - (hasNote ? note : 0) - row, widest);
  const fanWidth = isOwn ? 0 : Math.min(1.25 * size, width - size - pad - (hasRow ? 0 : 24 * scale));
  const left = hasRow ? x + (width - size - pad - fanWidth) / 2 : x;
  const top = isOwn ? y + height - tag - size : y;
  const fan = { x: left + size + pad, y: top, width: fanWidth, height: size };
  const front = { x: x + 2 * pad, width: width - 4 * pad };
  const noteTop = isOwn ? top - note - pad : Math.min(top + size + tag + 1, y + height - note);
  const tucked = Math.min(size - pad, 20 * CARD_RATIO * scale);
  const beside = fan.x + fan.width + pad;
  return {
    area,
    portrait: { x: left, y: top, width: size, height: size },
    tag: { x, y: top + size, width, height: tag },
    fan: isOwn ? undefined : fan,
    books: hasRow
      ? { x: x + 4 * pad, y: noteTop + note + pad, width: width - 8 * pad, height: row - pad }
      : { x: beside, y: top + size - tucked, width: x + width - beside, height: tucked },
    note: { ...front, y: noteTop, height: note },
    hasNote,
    speaker: isOwn ? 'below' : 'above',
    isMirrored: false,
  };
}

function mirrored(seating: Seating): Seating {
  const { area, portrait, fan, books } = seating;
  const flip = (rect: Rect): Rect => ({ ...rect, x: 2 * area.x + area.width - rect.x - rect.width });
  return { ...seating, portrait: flip(portrait), fan: fan && flip(fan), books: flip(books), isMirrored: true };
}

/** In the order of the regions' seats. */
export const seatingsOf = ({ seats, scale, desk }: Regions): Seating[] =>
  seats.map((area, index) => {
    if (area.width >= WIDE_SEAT * scale) return wideSeat(area, scale, index === 0);
    const seating = narrowSeat(area, scale, index === 0);
    return centreOf(area).x > centreOf(desk).x + 1 ? mirrored(seating) : seating;
  });
