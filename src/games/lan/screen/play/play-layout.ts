import type { Seat } from '../../../../engine/game';
import {
  CARD_RATIO,
  type CardSpot,
  centreOf,
  clamp,
  cornerOn,
  isWide,
  type Point,
  type Rect,
  type Viewport,
} from '../../../../table/layout';
import { partnerOf, SEATS } from '../../seats';
import type { LanView } from '../../state';
import { handAcross, handAtSide, handShape } from '../hand-layout';
import {
  bottomOf,
  type Cross,
  GAP,
  isLow,
  mirrored,
  type PlayLayout,
  rightOf,
  scaleOf,
  TRICK,
  type Viewpoint,
} from '../geometry';
import { type Bearing, bearingOf, columnsFor, dummyOf, heldBy, seatPlace } from '../bearings';
import { fansOf, seatingIn, TALLEST_HEAD, TALLEST_SEAT } from '../seats/seating';
import { lowPlan } from './low-plan';
import type { Plan } from './plan';
import { crossIn, trickCards } from './trick-layout';

/** On a phone's side, plates stand beside their hands where the table is at least this wide. */
const ROOM_FOR_PLATES = 520;
/** The widths of a plate beside the trick: the least, and one that holds a name in full. */
const LEAST_PLATE = 58;
const EASY_PLATE = 72;

/** An opponent's plate stands beside their card of the trick or, for want of room, above it. */
function plateByCross(cross: Cross, field: Rect, viewport: Viewport, onRight: boolean): Rect {
  const scale = scaleOf(viewport);
  const middle = centreOf(cross).y;
  const room = (onRight ? viewport.width - rightOf(cross) : cross.x) - 2 * GAP;
  if (room < LEAST_PLATE * scale) {
    const bottom = middle - (cross.cardWidth * CARD_RATIO) / 2 - 1.5 * GAP;
    const y = Math.max(field.y, bottom - TALLEST_HEAD * scale);
    return mirrored({ x: GAP, y, width: room + GAP + cross.cardWidth, height: bottom - y }, viewport, onRight);
  }
  const [width, height] = [Math.min(room, 112 * scale), Math.min(field.height, TALLEST_SEAT * scale)];
  const away = GAP + Math.min(room - width, width) / 2;
  return { x: onRight ? rightOf(cross) + away : cross.x - away - width, y: middle - height / 2, width, height };
}

/** An opponent's dummy takes one side of the table, and all else moves over. */
function plan(viewport: Viewport, dummy: Bearing, isFarOpen: boolean): Plan {
  const { width, height } = viewport;
  const scale = scaleOf(viewport);
  const shape = handShape(viewport);
  const isFlanked = dummy === 'left' || dummy === 'right';
  const slot = { width: Math.min(124 * scale, (width - 4 * GAP) / 3), height: (height < 520 ? 40 : 46) * scale };
  const strip = (height < 600 ? 24 : 38) * scale;
  const indent = isWide(viewport) && width >= ROOM_FOR_PLATES * scale ? 88 * scale : 0;
  const besideHand = (hand: Rect): Rect => ({ ...hand, x: GAP, width: indent - GAP });

  const row = { x: GAP + indent, width: width - 2 * GAP - indent, height: shape.height };
  const near = { ...row, y: height - GAP - shape.height };
  const corner = { ...slot, x: width - GAP - slot.width, y: near.y - 1.5 * GAP - slot.height };
  const flankWidth = isFlanked ? Math.min(0.44 * width, 3.6 * shape.cardWidth) : 0;
  const rest = { x: GAP + (dummy === 'left' ? flankWidth : 0), width: width - 2 * GAP - flankWidth };
  const far = isFarOpen ? { ...row, y: GAP } : undefined;
  const farWidth = Math.min(rest.width - 2 * GAP, 160 * scale);
  const head = { x: rest.x + (rest.width - farWidth) / 2, width: farWidth };
  const facing = far
    ? { ...head, y: bottomOf(far) + GAP, height: strip }
    : { ...head, y: 2 * GAP, height: clamp(0.14 * height, 50 * scale, TALLEST_HEAD * scale) };
  const isFarBeside = far && indent > 0;

  const ceiling = bottomOf(isFarBeside ? far : facing) + GAP;
  const field = { ...rest, y: ceiling, height: (indent > 0 ? near.y - 1.5 * GAP : corner.y - GAP) - ceiling };
  const betweenPlates = isFlanked ? Infinity : (width - 2 * EASY_PLATE - 6 * GAP) / 3;
  // With no plate beneath it, the trick reaches down between the two corners.
  const inset = indent > 0 ? slot.width + GAP : 0;
  const left = Math.max(field.x, inset);
  const core = { ...field, x: left, width: Math.min(rightOf(field), width - inset) - left };
  const cross = crossIn(core, Math.min(1.25 * shape.cardWidth, betweenPlates));

  const flankHeight = Math.min(corner.y - 3 * GAP - strip, 4 * (shape.cardWidth * CARD_RATIO + GAP));
  const flankTop = (corner.y + strip + GAP - flankHeight) / 2;
  const flank = mirrored(
    { x: GAP, y: flankTop, width: flankWidth - GAP, height: flankHeight },
    viewport,
    dummy === 'right',
  );
  const overFlank = { ...flank, y: flank.y - GAP - strip, height: strip };
  const clearance = Math.min(field.height / 2, corner.y - GAP - centreOf(field).y);
  const beside = { ...field, height: 2 * clearance };
  const plates = {
    near: indent > 0 ? besideHand(near) : { ...corner, x: (width - slot.width) / 2 },
    far: isFarBeside ? besideHand(far) : facing,
    left: dummy === 'left' ? overFlank : plateByCross(cross, beside, viewport, false),
    right: dummy === 'right' ? overFlank : plateByCross(cross, beside, viewport, true),
  };
  const [action, lastTrick] = [viewport.leftHanded, !viewport.leftHanded].map((flip) =>
    mirrored(corner, viewport, flip),
  );
  return { plates, near, far, flank, field, cross, action, lastTrick };
}

export function arrangePlay(view: LanView, viewport: Viewport, viewpoint: Viewpoint): PlayLayout {
  const { home } = viewpoint;
  const partner = partnerOf(home);
  const dummy = dummyOf(view) ?? home;
  const bearing = bearingOf(dummy, home);
  const isFarOpen = partner === dummy || partner === view.seat;
  const planned = (isLow(viewport) ? lowPlan : plan)(viewport, bearing, isFarOpen);
  const { plates, near, far, flank, field, cross, action, lastTrick } = planned;
  const shape = handShape(viewport);

  const plateOf = (seat: Seat): Rect => plates[bearingOf(seat, home)];
  const seatings = SEATS.map((seat) => seatingIn(plateOf(seat), scaleOf(viewport), !heldBy(view, seat)));
  const cornerAt = (seat: Seat): Point => cornerOn(seatings[seat].fan ?? seatings[seat].portrait, cross.cardWidth);
  const [edge, rim] = [centreOf(far ?? seatings[partner].portrait).y, 2 * GAP];
  const laidDown = (seat: Seat, spots: CardSpot[]): CardSpot[] =>
    spots.map((spot) => ({ ...spot, from: cornerAt(seat) }));
  const cards = [
    ...fansOf(view, seatings),
    ...(far ? laidDown(partner, handAcross(view, partner, far, shape)) : []),
    ...(dummy === home || dummy === partner
      ? []
      : laidDown(dummy, handAtSide(view, dummy, flank, shape.cardWidth, bearing === 'right'))),
    ...trickCards(view, viewpoint, cross, cornerAt),
    ...handAcross(view, home, near, shape),
  ];
  const reachOf = (seat: Seat): Rect | undefined => (seat === home ? near : seat === partner ? far : undefined);
  const seats = columnsFor(home).map((seat) => seatPlace(view, viewpoint, seat, plateOf(seat), reachOf(seat)));
  return {
    stage: 'play',
    deck: 'hexadec',
    cards,
    places: seats.toSpliced(-1, 0, { ...cross, id: TRICK, name: 'the trick', reach: field }),
    seatings,
    cross,
    top: { x: rim, y: edge, width: viewport.width - 2 * rim, height: centreOf(near).y - edge },
    origin: cornerAt(home),
    exits: Object.fromEntries(
      view.tricks.flatMap((trick) => trick.cards.map((card) => [card, cornerAt(trick.winner)])),
    ),
    action,
    lastTrick,
  };
}
