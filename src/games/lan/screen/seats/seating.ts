import type { CardSpot, Rect } from '../../../../table/layout';
import { hiddenHand } from '../../../screen/hidden-hand';
import type { LanView } from '../../state';

/** On a phone's scale. The tag has two lines, and laps over the portrait's chin. */
const TAG = { height: 27, lap: 4, width: 84 };
const PORTRAIT = { least: 26, most: 52 };
const LEAST_FAN = 30;
/** The least height of a seat whose tag is under its portrait. */
export const UPRIGHT = TAG.height - TAG.lap + PORTRAIT.least;
/** The most height that a seat can use with its fan beside its portrait. */
export const TALLEST_HEAD = 76;
/** The height of a seat with room for everything, one thing under another. */
export const TALLEST_SEAT = 118;

/** A seat's room, and where its things lie in it. */
export interface Seating extends Rect {
  readonly portrait: Rect;
  /** Its name, and its part in the hand. */
  readonly tag: Rect;
  readonly form: 'upright' | 'row' | 'line';
  /** The backs of a hidden hand, where there is room for them. */
  readonly fan?: Rect;
}

function inARow(room: Rect, scale: number, hasFan: boolean): Seating {
  const { x, y, width, height } = room;
  const size = Math.min(height, 0.38 * width);
  const fanWidth = hasFan && height >= LEAST_FAN && width >= 2 * size + 0.7 * TAG.width * scale ? size : 0;
  const isLine = height < TAG.height * scale;
  const tall = Math.min(height, TAG.height * scale);
  const tagWidth = Math.min(width - size - fanWidth, (isLine ? 2 : hasFan ? 1 : 1.7) * TAG.width * scale);
  const left = x + (width - size - tagWidth - fanWidth) / 2;
  return {
    ...room,
    form: isLine ? 'line' : 'row',
    portrait: { x: left, y: y + (height - size) / 2, width: size, height: size },
    tag: { x: left + size, y: y + (height - tall) / 2, width: tagWidth, height: tall },
    fan: fanWidth ? { x: left + size + tagWidth, y, width: fanWidth, height } : undefined,
  };
}

/** The fan is under the tag where there is height for it, and else beside the portrait. */
function upright(room: Rect, scale: number, hasFan: boolean): Seating {
  const { x, width, height } = room;
  const [tall, lap] = [TAG.height * scale, TAG.lap * scale];
  const size = Math.min(PORTRAIT.most * scale, height - tall + lap, 0.72 * width);
  const below = hasFan ? height - (size + tall - lap) : 0;
  const isFanBelow = below >= LEAST_FAN * scale;
  const isFanBeside = hasFan && !isFanBelow && width >= 1.9 * PORTRAIT.least;
  const face = isFanBeside ? Math.min(size, 0.55 * width) : size;
  const beside = isFanBeside ? Math.min(face, width - face) : 0;
  const y = room.y + (isFanBelow ? 0 : (height - (face + tall - lap)) / 2);
  const portrait = { x: x + (width - face - beside) / 2, y, width: face, height: face };
  const tagWidth = Math.min(width, 1.15 * TAG.width * scale);
  const tag = { x: x + (width - tagWidth) / 2, y: y + face - lap, width: tagWidth, height: tall };
  const under = { x: x + (width - 1.2 * face) / 2, y: tag.y + tall + 1, width: 1.2 * face, height: below - 1 };
  const side = { x: portrait.x + face, y, width: beside, height: face - lap };
  return { ...room, form: 'upright', portrait, tag, fan: isFanBelow ? under : isFanBeside ? side : undefined };
}

export const seatingIn = (room: Rect, scale: number, hasFan: boolean): Seating =>
  (room.height >= UPRIGHT * scale ? upright : inARow)(room, scale, hasFan);

export const fansOf = (view: LanView, seatings: readonly Seating[]): CardSpot[] =>
  seatings.flatMap(({ fan }, seat) =>
    fan ? hiddenHand(seat, view.handSizes[seat], fan, view.phase === 'auction') : [],
  );
