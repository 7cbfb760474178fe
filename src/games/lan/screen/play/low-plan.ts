// The play on a table too low for a plate above the trick and a row of controls below it.
import { centreOf, type Rect, type Viewport } from '../../../../table/layout';
import type { Bearing } from '../bearings';
import { bottomOf, GAP, mirrored, rightOf } from '../geometry';
import { handShape } from '../hand-layout';
import type { Plan } from './plan';
import { crossIn } from './trick-layout';

/** The heights of a plate of one line, and of a plate or control of two. */
const STRIP = 22;
const SLOT = 40;
const WIDEST_COLUMN = 150;
/** The least height of the table above the near hand that has room for partner's backs too. */
const ROOM_FOR_BACKS = 190;

/** Three slots, one above another. The middle one is the first to give way. */
function slotsIn(column: Rect): [Rect, Rect, Rect] {
  const middle = column.height >= 3 * SLOT + 2 * GAP ? SLOT : STRIP;
  const height = Math.min(SLOT, (column.height - middle) / 2 - GAP / 2);
  return [
    { ...column, height },
    { ...column, y: centreOf(column).y - middle / 2, height: middle },
    { ...column, y: bottomOf(column) - height, height },
  ];
}

/** The trick has all the height between the two hands. On one side of it are our plates, and on the other the controls. */
function facing(viewport: Viewport, near: Rect, cardWidth: number): Plan {
  const far = { ...near, y: GAP };
  const field = { ...near, y: bottomOf(far) + GAP, height: near.y - bottomOf(far) - 1.5 * GAP };
  const cross = crossIn(field, 1.15 * cardWidth);
  const width = Math.min(WIDEST_COLUMN, cross.x - 2.5 * GAP);
  const [left, right] = [cross.x - 1.5 * GAP - width, rightOf(cross) + 1.5 * GAP].map((x) =>
    slotsIn({ ...field, x, width }),
  );
  const [ours, controls] = viewport.leftHanded ? [right, left] : [left, right];
  const plates = { far: ours[0], near: ours[2], left: left[1], right: right[1] };
  return { plates, near, far, flank: field, field, cross, lastTrick: controls[0], action: controls[2] };
}

/** An opponent's dummy has all the height of one side. The controls and declarer's plate have the other. */
function flanked(viewport: Viewport, near: Rect, cardWidth: number, isDummyOnRight: boolean): Plan {
  const turned = (rect: Rect): Rect => mirrored(rect, viewport, isDummyOnRight);
  const above = { y: GAP, height: near.y - 1.5 * GAP };
  const side = { ...above, x: GAP, width: 0.4 * near.width };
  const columnWidth = Math.min(0.24 * near.width, WIDEST_COLUMN);
  const column = { ...above, x: rightOf(near) - columnWidth, width: columnWidth };
  const [lastTrick, declarer, action] = slotsIn(turned(column));
  const dummy = turned({ ...side, height: STRIP });
  const flank = turned({ ...side, y: side.y + STRIP + GAP / 2, height: side.height - STRIP - GAP / 2 });

  const middle = turned({ ...above, x: rightOf(side) + GAP, width: column.x - rightOf(side) - 2 * GAP });
  const partner = { ...middle, height: middle.height >= ROOM_FOR_BACKS ? SLOT : STRIP };
  const own = { ...middle, y: bottomOf(middle) - STRIP, height: STRIP };
  const field = { ...middle, y: bottomOf(partner) + GAP, height: own.y - bottomOf(partner) - 2 * GAP };
  const [left, right] = isDummyOnRight ? [declarer, dummy] : [dummy, declarer];
  const plates = { far: partner, near: own, left, right };
  return { plates, near, flank, field, cross: crossIn(field, 1.15 * cardWidth), lastTrick, action };
}

export function lowPlan(viewport: Viewport, dummy: Bearing): Plan {
  const { cardWidth, height } = handShape(viewport);
  const near = { x: GAP, y: viewport.height - GAP - height, width: viewport.width - 2 * GAP, height };
  return dummy === 'left' || dummy === 'right'
    ? flanked(viewport, near, cardWidth, dummy === 'right')
    : facing(viewport, near, cardWidth);
}
