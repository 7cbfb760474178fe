import type { Seat } from '../../../engine/game';
import { whom } from '../../../engine/words';
import {
  CARD_RATIO,
  type CardSpot,
  centreOf,
  clamp,
  type Point,
  type Rect,
  type Viewport,
} from '../../../table/layout';
import { leftOf, partnerOf } from '../seats';
import type { LanView } from '../state';
import type { Trick, WonTrick } from '../tricks';
import { backsAcross, handAcross, handAtSide, handShape, SMALLEST_CARD } from './hands';
import { bottomOf, GAP, isWide, mirrored, type Outlook, type PlayLayout, rightOf, scaleOf, TRICK } from './model';
import { bearingOf, columnsFor, dummyOf, heldBy, seatPlace } from './seating';

const WAYS = { near: { x: 0, y: 1 }, left: { x: -1, y: 0 }, far: { x: 0, y: -1 }, right: { x: 1, y: 0 } };
/** On a phone's side, plates stand beside their hands where the table is at least this wide. */
const ROOM_FOR_PLATES = 520;
const LEAST_PLATE = 72;

/** A finished trick stays on the table until the next is led. */
const trickOnShow = ({ trick, tricks }: LanView): Trick | WonTrick | undefined =>
  trick?.cards.length ? trick : tricks.at(-1);

/** The cards of a trick lie in a cross, each towards its player. */
function crossIn(field: Rect, widest: number): { rect: Rect; cardWidth: number } {
  const fitting = Math.min((field.width - 2 * GAP) / 3, (field.height - GAP) / 2 / CARD_RATIO);
  const cardWidth = clamp(fitting, SMALLEST_CARD, widest);
  const width = 3 * cardWidth + 2 * GAP;
  const height = Math.min(field.height, 2 * cardWidth * CARD_RATIO + GAP);
  const { x, y } = centreOf(field);
  return { rect: { x: x - width / 2, y: y - height / 2, width, height }, cardWidth };
}

function trickCards(
  view: LanView,
  outlook: Outlook,
  cross: Rect,
  width: number,
  from: (seat: Seat) => Point,
): CardSpot[] {
  const trick = trickOnShow(view);
  const spots = trick?.cards.map((card, turn): CardSpot => {
    const seat = leftOf(trick.leader, turn);
    const way = WAYS[bearingOf(seat, outlook.home)];
    const won = 'winner' in trick && trick.winner === seat;
    return {
      ...{ key: card, card, width, place: TRICK, from: from(seat), delay: 0 },
      x: cross.x + ((1 + way.x) * (cross.width - width)) / 2,
      y: cross.y + ((1 + way.y) * (cross.height - width * CARD_RATIO)) / 2,
      tone: won ? 'marked' : undefined,
      note: `${turn === 0 ? 'led' : 'played'} by ${whom(outlook.names[seat])}${won ? ', the winner' : ''}`,
    };
  });
  // Where a low table makes them overlap, every index still shows.
  return spots?.sort((a, b) => a.y - b.y) ?? [];
}

export function arrangePlay(view: LanView, viewport: Viewport, outlook: Outlook): PlayLayout {
  const { width, height, leftHanded } = viewport;
  const { home } = outlook;
  const across = partnerOf(home);
  const scale = scaleOf(viewport);
  const shape = handShape(viewport);
  const dummy = dummyOf(view) ?? home;
  const flank = WAYS[bearingOf(dummy, home)].x;
  const beside = isWide(viewport) && width >= ROOM_FOR_PLATES;
  const slot = { width: Math.min(124 * scale, (width - 4 * GAP) / 3), height: (height < 520 ? 40 : 46) * scale };
  const plateHeight = 24 * scale;

  const indent = beside ? 84 * scale + GAP : 0;
  const near = {
    x: GAP + indent,
    y: height - GAP - shape.height,
    width: width - 2 * GAP - indent,
    height: shape.height,
  };
  const action = { ...slot, x: width - GAP - slot.width, y: near.y - 1.5 * GAP - slot.height };
  const floor = beside ? near.y - 1.5 * GAP : action.y - GAP;

  // An opponent's dummy takes one side of the table, and all else moves over.
  const flankWidth = flank === 0 ? 0 : Math.min(0.45 * width, 4.6 * shape.cardWidth);
  const rest = { x: GAP + (flank < 0 ? flankWidth : 0), width: width - 2 * GAP - flankWidth };
  const backsHeight = Math.min(0.11 * height, 0.9 * shape.cardWidth);
  const far = flank === 0 ? { ...near, y: GAP } : { ...rest, y: GAP, height: backsHeight };
  const farPlateBeside = beside && flank === 0;
  const ceiling = bottomOf(far) + GAP + (farPlateBeside ? 0 : plateHeight + GAP);
  const field = { ...rest, y: ceiling, height: floor - ceiling };
  const widest = Math.min(1.2 * shape.cardWidth, flank === 0 ? (width - 2 * LEAST_PLATE - 7 * GAP) / 3 : Infinity);
  const { rect: cross, cardWidth } = crossIn({ ...field, x: field.x + GAP, width: field.width - 2 * GAP }, widest);
  const middle = centreOf(cross);

  const besideHand = (hand: Rect): Rect => ({
    x: GAP,
    y: centreOf(hand).y - slot.height / 2,
    width: indent - GAP,
    height: slot.height,
  });
  const sidePlate = (onRight: boolean): Rect => {
    const room = (onRight ? width - rightOf(cross) : cross.x) - 2 * GAP;
    const plate = { width: Math.min(room, slot.width), height: 40 * scale };
    if (room >= LEAST_PLATE) {
      const x = onRight ? rightOf(cross) + GAP : cross.x - GAP - plate.width;
      return { ...plate, x, y: middle.y - plate.height / 2 };
    }
    const narrow = { width: room + GAP + cardWidth, height: 50 * scale };
    const y = middle.y - (cardWidth * CARD_RATIO) / 2 - 1.5 * GAP - narrow.height;
    return mirrored({ ...narrow, x: GAP, y }, viewport, onRight);
  };
  const dummyPlate = mirrored(
    { x: GAP, y: GAP, width: Math.min(flankWidth - GAP, 170 * scale), height: plateHeight },
    viewport,
    flank > 0,
  );
  const farWidth = Math.min(rest.width - 2 * GAP, 190 * scale);
  const plates = {
    near: beside ? besideHand(near) : { ...action, x: (width - slot.width) / 2 },
    far: farPlateBeside
      ? besideHand(far)
      : { x: middle.x - farWidth / 2, y: bottomOf(far) + GAP, width: farWidth, height: plateHeight },
    left: flank < 0 ? dummyPlate : sidePlate(false),
    right: flank > 0 ? dummyPlate : sidePlate(true),
  };
  const plateOf = (seat: Seat): Rect => plates[bearingOf(seat, home)];
  const cornerAt = (seat: Seat): Point => {
    const { x, y } = centreOf(plateOf(seat));
    return { x: x - cardWidth / 2, y: y - (cardWidth * CARD_RATIO) / 2 };
  };

  const flankTop = bottomOf(dummyPlate) + GAP;
  const flankRoom = { x: GAP, y: flankTop, width: flankWidth - GAP, height: action.y - GAP - flankTop };
  const laidDown = (spots: CardSpot[], seat: Seat): CardSpot[] =>
    spots.map((spot) => ({ ...spot, from: cornerAt(seat) }));
  const cards = [
    ...(heldBy(view, across)
      ? laidDown(handAcross(view, across, far, shape), across)
      : backsAcross(view, across, { ...far, y: bottomOf(far) - backsHeight, height: backsHeight })),
    ...(flank === 0
      ? []
      : laidDown(handAtSide(view, dummy, mirrored(flankRoom, viewport, flank > 0), shape.cardWidth, flank > 0), dummy)),
    ...trickCards(view, outlook, cross, cardWidth, cornerAt),
    ...handAcross(view, home, near, shape),
  ];
  const reachOf = (seat: Seat): Rect | undefined => (seat === home ? near : seat === across ? far : undefined);
  const seats = columnsFor(home).map((seat) => seatPlace(view, outlook, seat, plateOf(seat), reachOf(seat)));
  return {
    stage: 'play',
    deck: 'hexadec',
    cards,
    places: seats.toSpliced(-1, 0, { ...cross, id: TRICK, name: 'the trick', reach: field }),
    origin: cornerAt(home),
    exits: Object.fromEntries(
      view.tricks.flatMap((trick) => trick.cards.map((card) => [card, cornerAt(trick.winner)])),
    ),
    action: mirrored(action, viewport, leftHanded),
    lastTrick: mirrored(action, viewport, !leftHanded),
  };
}
