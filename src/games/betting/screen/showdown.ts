import { sum } from '../../../engine/sum';
import type { Seat } from '../../../engine/game';
import { SMALL_CARD } from '../../../table/fan';
import { CARD_RATIO, isWide, type Rect, type Viewport } from '../../../table/layout';
import type { BettingView } from '../view';
import { type BettingLayout, seatPlace } from './layout';
import type { SeatFacts } from './words';
import {
  type Band,
  bandOf,
  bands,
  columns,
  GAP,
  inset,
  narrowed,
  type Needs,
  NO_BAND,
  roomIn,
  scaleOf,
  textSize,
} from './zones';

/** The share of a seat's row that its words take. `seats.css` keeps them to it. */
const WORDS_SHARE = 0.435;
const ROW = SMALL_CARD * CARD_RATIO + 0.1;
/** In ems. A tall row has a line of words at its top, a portrait at its left, and the rest for the cards. */
const TALL_ROW = { least: 7.5, most: 9.5, words: 1.7, portrait: 4.5 };
/** How far the table-top reaches beyond what lies on it. */
const MARGIN = 16;

interface ShowdownLayout extends BettingLayout {
  readonly stream: Rect;
  /** By seat, the room for its cards. */
  readonly shelves: readonly Rect[];
}

type Parts = Record<'stream' | 'panel' | 'dock', Rect> & { rows: Rect[] };

export const isTall = (row: Rect, em: number): boolean => row.height >= TALL_ROW.least * em;

/** The rows are tall where that still leaves the verdict room for several pots. */
function upright(room: Rect, shown: readonly boolean[], needs: Omit<Needs, 'seats'>, viewport: Viewport): Parts {
  const scale = scaleOf(viewport);
  const wanted = (row: Band, leastVerdict: number): Band[] => [
    needs.stream ? [ROW, 68 * scale] : NO_BAND,
    ...shown.map((shows) => (shows ? row : bandOf(scale, 24, 28))),
    bandOf(scale, leastVerdict, 120),
    needs.buttons ? bandOf(scale, 48, 56) : NO_BAND,
  ];
  const tall = wanted(bandOf(textSize(viewport), TALL_ROW.least, TALL_ROW.most), 76);
  const fits = sum(tall.map(([least]) => least + GAP)) <= room.height;
  const [stream, ...rest] = bands(
    narrowed(room, 440 * scale),
    fits ? tall : wanted([ROW, 76 * scale], needs.stream ? 64 : 62),
    [0, shown.length, shown.length + 1],
  );
  return { stream, rows: rest.slice(0, -2), panel: rest[shown.length], dock: rest[shown.length + 1] };
}

function onItsSide(room: Rect, seats: number, needs: Omit<Needs, 'seats'>, viewport: Viewport): Parts {
  const scale = scaleOf(viewport);
  const row: Band = [ROW, 86 * scale];
  const [stream, ...rest] = bands(
    room,
    [needs.stream ? [ROW, 70 * scale] : NO_BAND, ...Array<Band>(Math.ceil(seats / 2)).fill(row), bandOf(scale, 52, 90)],
    [0, Math.ceil(seats / 2)],
  );
  const foot = rest[rest.length - 1];
  const [panel, dock] = columns(foot, needs.buttons ? [3, 2] : [1, 0], viewport.leftHanded);
  return { stream, rows: rest.slice(0, -1).flatMap((band) => columns(band, [1, 1])), panel, dock };
}

function shelfIn(row: Rect, em: number): Rect {
  if (isTall(row, em)) {
    const words = TALL_ROW.words * em;
    const portrait = TALL_ROW.portrait * em;
    const rest = { x: row.x + portrait, y: row.y + words, width: row.width - portrait, height: row.height - words };
    return inset(rest, em / 2, em / 3);
  }
  const words = WORDS_SHARE * row.width;
  const margin = Math.min(5, Math.max(0, row.height - ROW) / 2);
  return inset({ ...row, x: row.x + words, width: row.width - words - GAP }, 0, margin);
}

/** A row for each seat, ending with the player's own, and then the verdict. The game adds the cards. */
export function arrangeShowdown(
  view: BettingView,
  viewport: Viewport,
  scene: Omit<Needs, 'seats'> & { readonly facts: readonly SeatFacts[]; readonly home: Seat },
): ShowdownLayout {
  const { facts, home } = scene;
  const order: Seat[] = facts.map((_, step) => (home + 1 + step) % facts.length);
  const shown = order.map((seat) => view.players[seat].status === 'in');
  const room = roomIn(viewport);
  const { rows, stream, panel, dock } = isWide(viewport)
    ? onItsSide(room, order.length, scene, viewport)
    : upright(room, shown, scene, viewport);
  const rowOf = facts.map((_, seat) => rows[order.indexOf(seat)]);
  const shelves = rowOf.map((row) => shelfIn(row, textSize(viewport)));
  const scale = scaleOf(viewport);
  const spread = { ...stream, height: room.height };
  return {
    ...{ deck: 'hexadec', shelves, stream, panel, dock, cards: [] },
    top: { ...inset(spread, -MARGIN * scale), scale, isCloseUp: true },
    origin: { x: room.x + room.width, y: stream.y },
    places: order.map((seat) => seatPlace(facts, seat, rowOf[seat])),
  };
}
