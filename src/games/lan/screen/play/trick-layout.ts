import type { Seat } from '../../../../engine/game';
import { whom } from '../../../../engine/words';
import { SMALL_CARD } from '../../../../table/fan';
import { CARD_RATIO, type CardSpot, centreOf, clamp, type Point, type Rect } from '../../../../table/layout';
import { leftOf } from '../../seats';
import type { LanView } from '../../state';
import type { Trick, WonTrick } from '../../tricks';
import { type Cross, GAP, TRICK, type Viewpoint } from '../geometry';
import { bearingOf } from '../bearings';

/** As shares of the cross's free width and height. */
const ARMS = { near: { x: 0.5, y: 1 }, left: { x: 0, y: 0.5 }, far: { x: 0.5, y: 0 }, right: { x: 1, y: 0.5 } };

export function crossIn(field: Rect, widest: number): Cross {
  const fitting = Math.min((field.width - 4 * GAP) / 3, (field.height - GAP) / 2 / CARD_RATIO);
  const cardWidth = clamp(fitting, SMALL_CARD, widest);
  const width = 3 * cardWidth + 2 * GAP;
  const height = Math.min(field.height, 2 * cardWidth * CARD_RATIO + GAP);
  const { x, y } = centreOf(field);
  return { x: x - width / 2, y: y - height / 2, width, height, cardWidth };
}

type Tricks = Pick<LanView, 'trick' | 'tricks'>;

/** A finished trick stays on the table until the next is led. */
const trickOnShow = ({ trick, tricks }: Tricks): Trick | WonTrick | undefined =>
  trick?.cards.length ? trick : tricks.at(-1);

export function trickCards(view: Tricks, viewpoint: Viewpoint, cross: Cross, from: (seat: Seat) => Point): CardSpot[] {
  const trick = trickOnShow(view);
  const width = cross.cardWidth;
  const spots = trick?.cards.map((card, turn): CardSpot => {
    const seat = leftOf(trick.leader, turn);
    const arm = ARMS[bearingOf(seat, viewpoint.home)];
    const won = 'winner' in trick && trick.winner === seat;
    return {
      ...{ key: card, card, width, place: TRICK, from: from(seat), delay: 0 },
      x: cross.x + arm.x * (cross.width - width),
      y: cross.y + arm.y * (cross.height - width * CARD_RATIO),
      tone: won ? 'marked' : undefined,
      note: `${turn === 0 ? 'led' : 'played'} by ${whom(viewpoint.names[seat])}${won ? ', the winner' : ''}`,
    };
  });
  // Where a low table makes them overlap, every index still shows.
  return spots?.sort((a, b) => a.y - b.y) ?? [];
}
