import type { Seat } from '../../../engine/game';
import { SMALL_CARD } from '../../../table/fan';
import {
  CARD_RATIO,
  centreOf,
  clamp,
  isWide,
  type Point,
  type Rect,
  type Size,
  type Viewport,
} from '../../../table/layout';
import { sortedHand } from '../cards';
import { SEATS } from '../seats';
import type { LanView } from '../state';
import { fanned, handAcross, handShape, INDEX_DEPTH, WHOLE_ROW } from './hand-layout';
import {
  type AuctionLayout,
  bottomOf,
  GAP,
  isLow,
  type LanLayout,
  mirrored,
  type ResultLayout,
  rightOf,
  scaleOf,
  type Viewpoint,
} from './geometry';
import { arrangePlay } from './play/play-layout';
import { columnsFor, heldBy, seatPlace } from './bearings';
import { fansOf, seatingIn, TALLEST_HEAD, UPRIGHT } from './seats/seating';

/** The heights of the bidding box: with one level on show, and the least and most with all of them. */
const BOX = { oneLevel: 128, least: 240, most: 284 };
/** What the seats, the calls and a meaning need, and what they would like. */
const RECORD = { least: 190, easy: 236 };
/** The height of the result's panel on a low table. */
const LOW_RESULT = 84;

const dealingPoint = ({ width, height }: Size): Point => ({ x: width / 2 - SMALL_CARD / 2, y: height / 3 });

function arrangeAuction(view: LanView, viewport: Viewport, viewpoint: Viewpoint): AuctionLayout {
  const { width, height, leftHanded } = viewport;
  const scale = scaleOf(viewport);
  const shape = handShape(viewport);
  const hand = { x: GAP, y: height - GAP - shape.height, width: width - 2 * GAP, height: shape.height };
  const roomWidth = Math.min(hand.width, isWide(viewport) ? 1100 : 660);
  const above = { x: (width - roomWidth) / 2, y: GAP, width: roomWidth, height: hand.y - 1.5 * GAP };
  // On a low table a meaning needs the whole width to be read.
  const banner = isLow(viewport) ? { ...above, height: clamp(above.height - BOX.oneLevel - GAP, 33, 52) } : undefined;
  const room = banner ? { ...above, y: bottomOf(banner) + GAP, height: above.height - banner.height - GAP } : above;

  const wide = isWide(viewport);
  const boxWidth = wide ? Math.max(0.54 * room.width, Math.min(260, room.width - 190)) : room.width;
  const spare = wide ? room.height : room.height - RECORD.least * scale;
  const allBids = spare >= BOX.least * scale && boxWidth >= 300;
  const ample = wide ? spare : room.height - RECORD.easy * scale;
  const boxHeight = allBids
    ? clamp(ample, BOX.least * scale, BOX.most * scale)
    : Math.min(ample, 1.2 * BOX.oneLevel * scale);
  const size = { width: boxWidth, height: wide ? boxHeight : Math.max(BOX.oneLevel, boxHeight) };
  const box = { ...size, x: rightOf(room) - size.width, y: bottomOf(room) - size.height };
  const record = mirrored(
    wide ? { ...room, width: room.width - boxWidth - 2 * GAP } : { ...room, height: room.height - box.height - GAP },
    viewport,
    leftHanded,
  );

  const column = (record.width + GAP) / 4;
  const plate = {
    y: record.y,
    width: column - GAP,
    height: clamp(0.27 * record.height, UPRIGHT * scale + 3, TALLEST_HEAD * scale),
  };
  const meaningHeight = clamp(0.3 * record.height, 50, 76 * scale);
  const meaning = banner ?? { ...record, y: bottomOf(record) - meaningHeight, height: meaningHeight };
  const callsTop = plate.y + plate.height + GAP;
  const calls = { ...record, y: callsTop, height: (banner ? bottomOf(record) : meaning.y - GAP) - callsTop };
  const seats = columnsFor(viewpoint.home);
  const plateOf = (seat: Seat): Rect => ({ ...plate, x: record.x + seats.indexOf(seat) * column });
  const seatings = SEATS.map((seat) => seatingIn(plateOf(seat), scale, !heldBy(view, seat)));
  const edge = centreOf(seatings[0].tag).y;
  return {
    stage: 'auction',
    deck: 'hexadec',
    cards: [...fansOf(view, seatings), ...handAcross(view, viewpoint.home, hand, shape)],
    places: seats.map((seat) => seatPlace(view, viewpoint, seat, plateOf(seat))),
    seatings,
    top: { x: above.x - GAP, y: edge, width: above.width + 2 * GAP, height: centreOf(hand).y - edge },
    origin: dealingPoint(viewport),
    calls,
    box: mirrored(box, viewport, leftHanded),
    meaning,
    allBids,
  };
}

/** The result's panel, and in the order of the auction's columns a plate and a row of cards for each hand. */
interface ResultPlan {
  readonly result: Rect;
  readonly cardWidth: number;
  readonly hands: readonly { readonly plate: Rect; readonly row: Omit<Rect, 'height'> }[];
}

/** Each row beside its plate, and over the foot of the row before. */
function lowResultPlan({ width, height }: Size): ResultPlan {
  const cardHeight = SMALL_CARD * CARD_RATIO;
  const step = Math.max(INDEX_DEPTH * SMALL_CARD, (height - 3 * GAP - LOW_RESULT - cardHeight) / 3);
  const top = 2 * GAP + 3 * step + cardHeight;
  const plate = { x: GAP, width: clamp(width - 3 * GAP - WHOLE_ROW * SMALL_CARD, 90, 150), height: step - 1 };
  const row = { x: 2 * GAP + plate.width, width: width - 3 * GAP - plate.width };
  return {
    result: { x: GAP, y: top, width: width - 2 * GAP, height: height - GAP - top },
    cardWidth: SMALL_CARD,
    hands: SEATS.map((line) => ({ plate: { ...plate, y: GAP + line * step }, row: { ...row, y: GAP + line * step } })),
  };
}

/** Each row under its plate. */
function resultPlan(viewport: Viewport): ResultPlan {
  const { width, height } = viewport;
  const scale = scaleOf(viewport);
  const columns = isWide(viewport) && width >= 610 ? 2 : 1;
  const atSide = isWide(viewport) && columns === 1;
  const resultHeight = clamp(0.2 * height, 116, 130 * scale);
  const resultWidth = atSide ? Math.max(130, width - 320) : Math.min(width - 2 * GAP, 660);
  const result: Rect = atSide
    ? { x: width - GAP - resultWidth, y: GAP, width: resultWidth, height: height - 2 * GAP }
    : { x: (width - resultWidth) / 2, y: height - GAP - resultHeight, width: resultWidth, height: resultHeight };
  const cell = {
    width: (atSide ? result.x - GAP : width - GAP) / columns,
    height: ((atSide ? height : result.y) - GAP) / (4 / columns),
  };
  const plateHeight = clamp(cell.height - SMALL_CARD * CARD_RATIO - 5, 15, 36 * scale);
  const fitting = Math.min((cell.width - GAP) / WHOLE_ROW, (cell.height - plateHeight - 3 * GAP) / CARD_RATIO);
  const cardWidth = Math.max(SMALL_CARD, fitting);
  const slack = Math.max(0, cell.height - plateHeight - cardWidth * CARD_RATIO - GAP);
  const hands = SEATS.map((index) => {
    const plate = {
      x: GAP + (index % columns) * cell.width,
      y: GAP + Math.floor(index / columns) * cell.height + slack / 3,
      width: cell.width - GAP,
      height: plateHeight,
    };
    return { plate, row: { ...plate, y: bottomOf(plate) + Math.min(GAP, 1 + slack / 3) } };
  });
  return { result, cardWidth, hands };
}

/** All four hands as they were dealt. */
function arrangeResult(view: LanView, viewport: Viewport, viewpoint: Viewpoint): ResultLayout {
  const { result, cardWidth, hands } = (isLow(viewport) ? lowResultPlan : resultPlan)(viewport);
  const seats = columnsFor(viewpoint.home);
  return {
    stage: 'result',
    deck: 'hexadec',
    cards: seats.flatMap((seat, index) =>
      fanned(sortedHand(view.dealt?.[seat] ?? [], view.contract?.strain), seat, hands[index].row, cardWidth),
    ),
    places: seats.map((seat, index) => seatPlace(view, viewpoint, seat, hands[index].plate)),
    seatings: SEATS.map((seat) => seatingIn(hands[seats.indexOf(seat)].plate, scaleOf(viewport), false)),
    top: { x: 0, y: GAP / 2, width: viewport.width, height: viewport.height - GAP / 2 },
    origin: dealingPoint(viewport),
    result,
  };
}

export function arrange(view: LanView, viewport: Viewport, viewpoint: Viewpoint): LanLayout {
  if (view.phase === 'auction') return arrangeAuction(view, viewport, viewpoint);
  const inPlay = view.phase === 'play' || (viewpoint.closing && view.contract);
  return inPlay ? arrangePlay(view, viewport, viewpoint) : arrangeResult(view, viewport, viewpoint);
}
