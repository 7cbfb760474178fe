import { SMALL_CARD } from '../../../table/fan';
import { CARD_RATIO, clamp, type Rect } from '../../../table/layout';
import type { Chair } from './zones';

/** On the smallest phone's scale. The tag laps over the portrait's chin. */
const TAG = { height: 26, lap: 4, width: 96 };
const FRONT = { line: 16, deep: 36 };
const PORTRAIT = { least: 24, most: 50 };
const LARGEST_PORTRAIT = 72;
/** Keeps the ring of the seat to act on the screen. */
const RING = 2;
/** Two cards, one over most of the other. */
const SAVES_WIDTH = 1.4 * SMALL_CARD;

/** Where the things of one seat lie, all within its chair. */
export interface Seating extends Chair {
  readonly portrait: Rect;
  /** Its cards, face down. */
  readonly fan: Rect;
  /** Its name and its bits. */
  readonly tag: Rect;
  /** Its last action and its bet, on the side of the pot. */
  readonly front: Rect;
  /** Whether `front` has room for the bet on a line of its own. */
  readonly isDeep: boolean;
  /** Its cards saved to disk. */
  readonly saves: Rect;
}

interface Sitting {
  readonly scale: number;
  /** The seat nearest the player, which has the pot above it. */
  readonly isHome: boolean;
  /** Whether the game has saves, and whether this seat has made any. */
  readonly saves: 'never' | 'none' | 'some';
}

/** A seat on the right is the mirror image of one on the left. */
function mirrored(seating: Seating): Seating {
  const flip = (part: Rect): Rect => ({ ...part, x: 2 * seating.x + seating.width - part.x - part.width });
  const { portrait, fan, tag, saves } = seating;
  return { ...seating, portrait: flip(portrait), fan: flip(fan), tag: flip(tag), saves: flip(saves) };
}

/** The tag is beside the portrait, since the hand needs no fan. */
function inARow(chair: Chair, scale: number): Seating {
  const { x, y, width, height } = chair;
  const [line, tall] = [FRONT.line * scale, TAG.height * scale];
  const size = Math.min(height - line, LARGEST_PORTRAIT, 0.36 * width);
  const portrait = { x: x + RING, y: y + height - size, width: size, height: size };
  const unused = { ...portrait, width: 0, height: 0 };
  return {
    ...{ ...chair, portrait, fan: unused, saves: unused, isDeep: false },
    tag: { x: x + size + RING, y: portrait.y + (size - tall) / 2, width: width - size - RING, height: tall },
    front: { x, y: portrait.y - line, width, height: line },
  };
}

function inAColumn(chair: Chair, { scale, isHome, saves }: Sitting): Seating {
  const { x, width, height, side } = chair;
  const [line, tall, lap] = [FRONT.line * scale, TAG.height * scale, TAG.lap * scale];
  const aside = saves === 'never' ? 0 : SAVES_WIDTH * scale + 2;
  const most = Math.min(LARGEST_PORTRAIT, PORTRAIT.most * scale, (width - aside - RING) / 2);
  const size = clamp(height - line - tall + lap, PORTRAIT.least, most);
  const figure = Math.min(height - line, size + tall - lap);
  const y = isHome ? chair.y + height - figure : chair.y;
  const left = side === 'top' ? Math.min(x + width / 2 - size, x + width - aside - 2 * size) : x + RING;
  const reach =
    side === 'top'
      ? left + size + Math.max(size, (TAG.width * scale) / 2)
      : x + Math.max(2 * size + RING, TAG.width * scale);
  const savesX = Math.min(reach + 2, x + width - aside + 2);
  const tagEnd = saves === 'some' ? savesX - 2 : x + width;
  const halfTag = Math.min(left + size - x, tagEnd - left - size);
  const isCentred = side === 'top' && 2 * halfTag >= Math.min(TAG.width * scale, tagEnd - x);
  const across = isCentred ? { x: left + size - halfTag, width: 2 * halfTag } : { x, width: tagEnd - x };
  const savesHeight = SMALL_CARD * CARD_RATIO * scale;
  const depth = height - figure;
  return {
    ...chair,
    portrait: { x: left, y, width: size, height: size },
    fan: { x: left + size, y, width: size, height: size - lap },
    tag: { ...across, y: y + figure - tall, height: tall },
    front: isHome ? { x, y: y - line, width, height: line } : { x, y: y + figure, width, height: depth },
    isDeep: !isHome && depth >= FRONT.deep * scale,
    saves: { x: savesX, y: y + Math.max(0, figure - savesHeight), width: Math.max(0, aside - 2), height: savesHeight },
  };
}

export function seatingIn(chair: Chair, sitting: Sitting): Seating {
  const seating =
    sitting.isHome && sitting.saves === 'never' ? inARow(chair, sitting.scale) : inAColumn(chair, sitting);
  return chair.side === 'right' ? mirrored(seating) : seating;
}
