import type { IndexStyle } from './art';
import type { Deck } from './art/lettering';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** The room that a layout has, in CSS pixels. */
export interface Viewport extends Size {
  readonly leftHanded: boolean;
}

/** Whether to lay a table out on its side. */
export const isWide = ({ width, height }: Size): boolean => width > 1.2 * height;

/** A card on the table, by its top left corner. */
export interface CardSpot extends Point {
  /** The same from one layout to the next, and no place's id. That of a face-down card must reveal nothing. */
  readonly key: string;
  /** Null while it lies face down. */
  readonly card: string | null;
  readonly width: number;
  /** The id of the place that it lies in. */
  readonly place: string;
  readonly index?: IndexStyle;
  /** Whether it is drawn with bridge's shape and name. */
  readonly bridge?: boolean;
  /** What it is called, if not by its deck's name. */
  readonly name?: string;
  /** Drawn, but no control of its own: buried under others, or mere decoration. A touch goes to what lies beneath. */
  readonly inert?: boolean;
  /** It stands for a card that lies elsewhere, so the markup names neither its card nor its move. */
  readonly copy?: boolean;
  /** A game that has cards `lit` styles them itself. */
  readonly tone?: 'dim' | 'marked' | 'lit';
  /** Degrees clockwise that its back is turned by, as in a fan. Only for an inert card. */
  readonly tilt?: number;
  /** A few characters pinned to the card. */
  readonly badge?: string;
  /** Added to its spoken name: say here what `tone` and `badge` show. */
  readonly note?: string;
  /** The top left corner that it comes from when new to the table, if not the layout's origin. */
  readonly from?: Point;
  /** Milliseconds to wait before it moves or enters. */
  readonly delay?: number;
}

export interface PlaceSpot extends Rect {
  /** Its `data-place`. */
  readonly id: string;
  /** What its cards are said to lie in: "pile 3". */
  readonly name: string;
  /** Added to its own spoken name: "empty", "12 cards". */
  readonly note?: string;
  /** What is drawn in it says whose it is, so it is spoken as that text and then its note. */
  readonly captioned?: boolean;
  /** Any card of a pile or a hand may be picked up or spread out. One from a pile brings along those on it. */
  readonly holds?: 'pile' | 'hand';
  /** Whether it is drawn as a hollow for cards. */
  readonly slot?: boolean;
  /** An `<svg>` to show in the hollow. */
  readonly mark?: string;
  /** Where a dropped card counts as on it, if that is more than its own rectangle. */
  readonly reach?: Rect;
  /** The id of the place whose handle it is: it stands for that place, as what is dragged and as what is chosen. */
  readonly handleOf?: string;
}

export interface Layout {
  readonly deck: Deck;
  /** From the bottom up. */
  readonly cards: readonly CardSpot[];
  /** In reading order. */
  readonly places: readonly PlaceSpot[];
  /** The top left corner that new cards are dealt from. */
  readonly origin: Point;
  /** By key, where cards go that have just left the table. Any other goes back where it came from. */
  readonly exits?: Readonly<Partial<Record<string, Point>>>;
}

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

export const cardRect = ({ x, y, width }: Pick<CardSpot, 'x' | 'y' | 'width'>): Rect => ({
  x,
  y,
  width,
  height: width * CARD_RATIO,
});

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The top left corner of a card of this width whose middle lies on that of the rectangle. */
export function cornerOn(rect: Rect, width: number): Point {
  const { x, y } = centreOf(rect);
  return { x: x - width / 2, y: y - (width * CARD_RATIO) / 2 };
}

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;

export const overlap = (a: Rect, b: Rect): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The style that puts an absolutely positioned element on a rectangle. */
export const boxStyle = ({ x, y, width, height }: Rect): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

/** The same, for an element inside one that lies on `outer`. */
export const boxWithin = (outer: Point, rect: Rect): string =>
  boxStyle({ ...rect, x: rect.x - outer.x, y: rect.y - outer.y });
