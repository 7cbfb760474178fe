import { counted } from '../../../engine/words';
import { AMBER } from '../../../table/art/colours';
import { word } from '../../../table/art/lettering';
import { circle, edged, faded, fill, rectangle, stroke } from '../../../table/art/svg';
import { type Actor, around, burst, cardCostume, drawn, type Show, type Win } from '../../screen/show';
import type { Group } from '../books';
import type { View } from '../state';

const GREEN = '#5df29a';
const DARK = '#06231a';
const MOST_BOOKS = 7;
const CHECKS_MS = 900;
const OPEN_AT = 1450;
const STAMP_AT = 1850;

/** The rings of a vault's dial spin against each other, until the lock opens. */
const dial = (radius: number, width: number, dashes: string, turn: number): Actor => ({
  ...drawn(
    2 * radius + width,
    2 * radius + width,
    stroke(circle(0, 0, radius), GREEN, width, ` stroke-linecap="butt" pathLength="120" stroke-dasharray="${dashes}"`),
  ),
  poses: [
    { at: 0, turn, scale: 0.8, opacity: 0.1 },
    { at: OPEN_AT, turn: 0, scale: 1, opacity: 0.25, ease: 'smooth' },
    { at: OPEN_AT + 150, opacity: 0.6 },
  ],
});

function padlock(): Actor[] {
  const keyhole = fill(circle(0, -2, 2.6), DARK) + fill('M-1.2-1h2.4l.8 6.5h-4z', DARK);
  const body =
    rectangle({ x: -12, y: -9, width: 24, height: 18 }, 3, AMBER) +
    stroke('M-9.5-5V5', '#fff', 1, faded(0.5)) +
    keyhole;
  return [
    {
      ...drawn(20, 22, stroke('M-7 9V-2a7 7 0 0 1 14 0V2', '#dbe6e8', 3.2)),
      poses: [
        { at: OPEN_AT, y: -9 },
        { at: OPEN_AT + 300, x: -2.5, y: -14, turn: -18, ease: 'spring' },
      ],
    },
    {
      ...drawn(24, 18, body),
      poses: [{ at: OPEN_AT - 100 }, { at: OPEN_AT, y: 2, ease: 'in' }, { at: OPEN_AT + 300, y: 0, ease: 'spring' }],
    },
  ];
}

/** A book is laid by the dial, fans open and gets its tick. The books leave the foot of the dial to the stamp. */
function book({ cards }: Group, index: number, { length }: readonly Group[]): Actor[] {
  const degrees = (index - (length - 1) / 2) * Math.min(62, 246 / Math.max(1, length - 1));
  const width = length > 5 ? 13 : 16;
  const place = around(degrees, 37);
  const at = 80 + (CHECKS_MS * index) / length;
  const fan = cards.map((card, order): Actor => {
    const turn = (order - (cards.length - 1) / 2) * Math.min(13, 42 / cards.length);
    return {
      ...cardCostume(card, width, 'side'),
      poses: [
        { at, ...around(degrees, 70), turn: degrees / 3, opacity: 0 },
        { at: at + 240, ...place, turn: 0, opacity: 1 },
        { at: at + 480, ...around(turn, 1.3 * width, { x: place.x, y: place.y + 1.3 * width }), turn },
      ],
    };
  });
  const tick: Actor = {
    ...drawn(11, 11, fill(circle(0, 0, 4.6), GREEN, edged(DARK, 0.8)) + stroke('M-2.2 .2l1.6 1.7l3-3.6', DARK, 1.3)),
    poses: [
      { at: at + 380, x: place.x + 0.4 * width, y: place.y + 0.5 * width, scale: 3, turn: -40, opacity: 0 },
      { at: at + 520, scale: 1, turn: 0, opacity: 1, ease: 'in' },
    ],
  };
  return [...fan, tick];
}

function stamp(y: number): Actor {
  const plate =
    rectangle({ x: -30, y: -14, width: 60, height: 28 }, 3, DARK, edged(GREEN, 1.4)) +
    rectangle({ x: -27.6, y: -11.6, width: 55.2, height: 23.2 }, 1.4, 'none', edged(GREEN, 0.4));
  return {
    ...drawn(62, 30, plate + word('ACCESS', 0, -5.2, 8, GREEN) + word('GRANTED', 0, 4.8, 9.5, GREEN)),
    poses: [
      { at: STAMP_AT - 220, y: y - 14, scale: 2.6, turn: -24, opacity: 0 },
      { at: STAMP_AT, y, scale: 0.9, turn: -7, opacity: 1, ease: 'in' },
      { at: STAMP_AT + 260, scale: 1, ease: 'spring' },
    ],
  };
}

export function celebration({ view, seat }: Win<View>): Show {
  const books = view.books[seat];
  const shown = books.slice(-MOST_BOOKS);
  // Few books leave room for the stamp to lie close under the lock.
  const stampY = shown.length > 4 ? 37 : 28;
  return {
    backdrop: 'radial-gradient(circle at 50% 55%, #0e5236, #06231a 55%, #020d0a)',
    caption: `${counted(books.length, 'book')} checked, and in you go`,
    actors: [
      dial(46, 2.4, '.4 1.6', 100),
      dial(35, 6, '16 4', -220),
      dial(22, 1.2, '24 6', 320),
      ...padlock(),
      ...shown.flatMap(book),
      burst(stroke('M0-3V3', GREEN, 1.2), 24, { x: 0, y: stampY }, 50, STAMP_AT),
      stamp(stampY),
    ],
  };
}
