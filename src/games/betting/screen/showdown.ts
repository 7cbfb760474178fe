import type { Seat } from '../../../engine/game';
import { CARD_RATIO, type Rect, type Viewport } from '../../../table/layout';
import type { TableView } from '../view';
import { type BettingLayout, seatPlace } from './layout';
import type { SeatFacts } from './words';
import {
  type Band,
  bandOf,
  bands,
  columns,
  GAP,
  inset,
  isWide,
  narrowed,
  type Needs,
  NO_BAND,
  roomIn,
  scaleOf,
  SMALL_CARD,
} from './zones';

/** The share of a seat's row that its words take. `places.css` keeps them to it. */
const WORDS_SHARE = 0.435;
const ROW = SMALL_CARD * CARD_RATIO + 0.1;

interface ShowdownLayout extends BettingLayout {
  readonly stream: Rect;
  /** By seat, the room for its cards. */
  readonly shelves: readonly Rect[];
}

type Parts = Record<'stream' | 'panel' | 'dock', Rect> & { rows: Rect[] };

function upright(room: Rect, shown: readonly boolean[], needs: Omit<Needs, 'seats'>, scale: number): Parts {
  const rows = shown.map((shows): Band => (shows ? [ROW, 76 * scale] : bandOf(scale, 24, 28)));
  const [stream, ...rest] = bands(
    narrowed(room, 440 * scale),
    [
      needs.stream ? [ROW, 68 * scale] : NO_BAND,
      ...rows,
      bandOf(scale, needs.stream ? 64 : 62, 120),
      needs.buttons ? bandOf(scale, 48, 56) : NO_BAND,
    ],
    [0, rows.length, rows.length + 1],
  );
  return { stream, rows: rest.slice(0, -2), panel: rest[rows.length], dock: rest[rows.length + 1] };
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

/** A row for each seat, ending with the player's own, and then the verdict. The game adds the cards. */
export function arrangeShowdown(
  view: TableView,
  viewport: Viewport,
  scene: Omit<Needs, 'seats'> & { readonly facts: readonly SeatFacts[] },
): ShowdownLayout {
  const { facts } = scene;
  const order: Seat[] = facts.map((_, step) => (view.seat + 1 + step) % facts.length);
  const shown = order.map((seat) => view.players[seat].status === 'in');
  const room = roomIn(viewport);
  const { rows, stream, panel, dock } = isWide(viewport)
    ? onItsSide(room, order.length, scene, viewport)
    : upright(room, shown, scene, scaleOf(viewport));
  const plates = facts.map((_, seat) => rows[order.indexOf(seat)]);
  const shelves = plates.map((plate) => {
    const words = WORDS_SHARE * plate.width;
    const margin = Math.min(5, Math.max(0, plate.height - ROW) / 2);
    return inset({ ...plate, x: plate.x + words, width: plate.width - words - GAP }, 0, margin);
  });
  return {
    ...{ deck: 'hexadec', plates, shelves, stream, panel, dock, pot: panel, cards: [] },
    origin: { x: room.x + room.width, y: stream.y },
    places: order.map((seat) => seatPlace(facts, seat, plates[seat])),
  };
}
