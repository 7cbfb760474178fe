import { suitOf } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import type { Names } from '../../engine/words';
import { sortedHand } from '../../games/lan/cards';
import { type Ending, isOver, seatDue, tricksLeft } from '../../games/lan/puzzle/ending';
import { bottomOf, GAP, mirrored, type PlayLayout, scaleOf, TRICK } from '../../games/lan/screen/geometry';
import { fanned } from '../../games/lan/screen/hand-layout';
import { crossIn, trickCards } from '../../games/lan/screen/play/trick-layout';
import { seatingIn } from '../../games/lan/screen/seats/seating';
import { SEATS } from '../../games/lan/seats';
import { seatId } from '../../games/screen/seat-id';
import { SMALL_CARD, STRIP } from '../../table/fan';
import { CARD_RATIO, type CardSpot, centreOf, clamp, cornerOn, isWide, type PlaceSpot } from '../../table/layout';
import type { Point, Rect, Viewport } from '../../table/layout';

/** Shares of a card's width: a playable card's lift, the most that shows of one in a column, and more between suits. */
const LIFT = 0.2;
const DOWN = 0.5;
const NEW_SUIT = 1.3;

/** A defender's hand, fanned downwards. */
function column(cards: readonly string[], seat: Seat, room: Rect, width: number): CardSpot[] {
  let depth = 0;
  const depths = cards.map((card, index) =>
    index === 0 ? 0 : (depth += suitOf(card) === suitOf(cards[index - 1]) ? 1 : NEW_SUIT),
  );
  const step = Math.min(DOWN * width, (room.height - width * CARD_RATIO) / (depth || 1));
  const x = centreOf(room).x - width / 2;
  return cards.map((card, index) => ({
    key: card,
    card,
    width,
    place: seatId(seat),
    index: 'top',
    x,
    y: room.y + depths[index] * step,
  }));
}

/** Four open hands round the trick. `action` is the place of the trumps, and `lastTrick` that of the count of tricks. */
export function arrangeEnding(
  ending: Ending,
  viewport: Viewport,
  names: Names,
  playable: readonly string[],
): PlayLayout {
  const { width, height } = viewport;
  const scale = scaleOf(viewport);
  const isLow = height < (isWide(viewport) ? 440 : 340);
  const cardWidth = clamp(Math.min(width / 6, height / (isLow ? 7.2 : 8)), SMALL_CARD, 104);
  const cardHeight = cardWidth * CARD_RATIO;
  const strip = clamp(height / 17, 22, 34) * scale;
  const side = Math.max(cardWidth + 3 * GAP, 72 * scale);
  const edge = Math.max(GAP, width / 2 - 5 * cardWidth);

  // On a low table the defenders have all of the height, and the other two hands lie between them.
  const indent = edge + (isLow ? side : 0);
  const row = { x: indent, width: width - 2 * indent, height: cardHeight };
  const north = { ...row, y: GAP + LIFT * cardWidth };
  const south = { ...row, y: height - GAP - cardHeight };
  const plate = { x: width / 2 - 48 * scale, width: 96 * scale, height: strip };
  const far = { ...plate, y: bottomOf(north) + GAP };
  const near = { ...plate, y: south.y - LIFT * cardWidth - GAP - strip };
  const note = {
    x: edge,
    y: (isLow ? bottomOf(south) : bottomOf(near)) - 32 * scale,
    width: (isLow ? 72 : 96) * scale,
    height: 32 * scale,
  };
  const field = {
    x: edge + side,
    y: bottomOf(far) + GAP,
    width: width - 2 * (edge + side),
    height: near.y - bottomOf(far) - 2 * GAP,
  };
  const cross = crossIn(field, 1.15 * cardWidth);

  const ceiling = isLow ? GAP : far.y;
  const flankHeight = Math.min(note.y - GAP - ceiling, strip + GAP + cardHeight + 2.6 * cardWidth);
  const west = { x: edge, y: (ceiling + note.y - GAP - flankHeight) / 2, width: side, height: strip };
  const flank = { ...west, y: bottomOf(west) + GAP, height: flankHeight - strip - GAP };
  const plates = [near, west, far, mirrored(west, viewport, true)];
  const rooms = [south, flank, north, mirrored(flank, viewport, true)];

  const size = ending.tricks.length + tricksLeft(ending);
  const columnWidth = clamp(flank.height / (CARD_RATIO + size * STRIP.top), SMALL_CARD, cardWidth);

  const due = isOver(ending) ? undefined : seatDue(ending);
  const cornerAt = (seat: Seat): Point => cornerOn(plates[seat], cross.cardWidth);
  const handOf = (seat: Seat): CardSpot[] => {
    const cards = sortedHand(ending.hands[seat], ending.strain);
    if (seat % 2 === 1) return column(cards, seat, rooms[seat], columnWidth);
    return fanned(cards, seat, rooms[seat], cardWidth, seat === due && playable.length > 0 ? playable : undefined);
  };
  const placeOf = (seat: Seat): PlaceSpot => ({
    ...{ ...plates[seat], id: seatId(seat), name: `${names[seat].text}’s hand`, holds: 'hand', captioned: true },
    note: seat === due ? 'to play' : undefined,
  });
  return {
    stage: 'play',
    deck: 'hexadec',
    cards: [...trickCards(ending, { home: 0, names }, cross, cornerAt), ...SEATS.flatMap(handOf)],
    places: [...[2, 1, 3].map(placeOf), { ...cross, id: TRICK, name: 'the trick', reach: field }, placeOf(0)],
    seatings: plates.map((room) => seatingIn(room, scale, false)),
    cross,
    top: { x: edge + GAP, y: centreOf(north).y, width: width - 2 * (edge + GAP), height: south.y - north.y },
    origin: cornerOn(cross, cardWidth),
    exits: Object.fromEntries(
      ending.tricks.flatMap(({ cards, winner }) => cards.map((card) => [card, cornerAt(winner)])),
    ),
    action: note,
    lastTrick: mirrored(note, viewport, true),
  };
}
