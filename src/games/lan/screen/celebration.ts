import { SUITS } from '../../../cards/hexadec';
import { counted } from '../../../engine/words';
import { AMBER } from '../../../table/art/colours';
import { mark } from '../../../table/art/marks';
import { circle, edged, faded, fill, rectangle, stroke } from '../../../table/art/svg';
import type { Point } from '../../../table/layout';
import { type Actor, around, burst, cardCostume, drawn, type Pose, type Show, type Win } from '../../screen/show';

const LIGHT = '#6ff0dc';
const DARK = '#08262e';
const HUB = { x: 0, y: 0 };
/** South's half of the network. North's is the same, turned about the hub. */
const TERMINAL = { x: 0, y: 36 };
const NEAR = [
  { x: -26, y: 24 },
  { x: 26, y: 24 },
];
const FAR = { x: 43, y: 0 };
const CORNERS = [
  { x: -40, y: 43 },
  { x: 40, y: 43 },
];
/** From, to, and how many hops from the terminal it starts. */
const LINKS: readonly (readonly [Point, Point, number])[] = [
  ...NEAR.flatMap((node, side) => [
    [TERMINAL, node, 0] as const,
    [node, CORNERS[side], 1] as const,
    [node, { x: side ? FAR.x : -FAR.x, y: 0 }, 1] as const,
    [node, HUB, 1] as const,
  ]),
  [FAR, HUB, 2],
];
const FIRST_AT = 300;
const HOP_MS = 380;
const LINKED_AT = FIRST_AT + 3 * HOP_MS;

type Half = 1 | -1;
const HALVES: readonly Half[] = [1, -1];
const within = (half: Half, { x, y }: Point): Point => ({ x: half * x, y: half * y });
const timeOf = (hops: number): number => FIRST_AT + hops * HOP_MS;

/** Light runs along a cable. */
function link(from: Point, to: Point, at: number): Actor {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const line = `M${-length / 2} 0h${length}`;
  return {
    ...drawn(length, 4, stroke(line, LIGHT, 3, faded(0.22)) + stroke(line, LIGHT, 0.9)),
    poses: [
      { at, ...from, turn: (Math.atan2(down, across) * 180) / Math.PI, stretch: 0 },
      { at: at + HOP_MS, x: from.x + across / 2, y: from.y + down / 2, stretch: 1, ease: 'even' },
    ],
  };
}

function node(place: Point, at: number, suit?: string): Actor {
  const face = suit
    ? fill(circle(0, 0, 5.6), DARK, edged(LIGHT, 0.8)) + fill(mark(suit, 0, 0, 6.4), '#ffd77a')
    : fill(circle(0, 0, 2), '#fff', edged(LIGHT, 1));
  return {
    ...drawn(17, 17, fill(circle(0, 0, suit ? 8 : 4.6), LIGHT, faded(0.16)) + face),
    poses: [
      { at: at - 60, ...place, scale: 0.6, opacity: 0.3 },
      { at: at + 300, scale: 1, opacity: 1, ease: 'spring' },
    ],
  };
}

/** A partner's terminal, which smiles once the other answers. */
function terminal(place: Point): Actor[] {
  const glass = { x: -10, y: -10, width: 20, height: 14 };
  const machine =
    rectangle({ x: -12.5, y: -12.5, width: 25, height: 20 }, 2.6, '#e6d3a3') +
    fill('M-11 8.3h22l3 4.2h-28z', '#c9b27c') +
    stroke('M-9.5 10.4h19', '#7d6a3e', 1.1, ' stroke-linecap="butt" stroke-dasharray="1.6 .9"') +
    rectangle(glass, 2, DARK) +
    stroke('M-7-7l2.4 2l-2.4 2M-2.6-3h3', LIGHT, 0.9) +
    fill(circle(8.6, 5.8, 0.7), '#249150');
  const smile = rectangle(glass, 2, LIGHT) + stroke('M-3.6-6.8v1.8M3.6-6.8v1.8M-5-1.6Q0 3.4 5-1.6', DARK, 1.4);
  const hop: Pose[] = [
    { at: LINKED_AT + 120 },
    { at: LINKED_AT + 280, scale: 1.16, turn: -5 },
    { at: LINKED_AT + 640, scale: 1, turn: 0, ease: 'spring' },
  ];
  return [
    {
      ...drawn(30, 26, machine),
      poses: [{ at: 0, ...place, scale: 0.4 }, { at: 360, scale: 1, ease: 'spring' }, ...hop],
    },
    {
      ...drawn(30, 26, smile),
      poses: [{ at: LINKED_AT, ...place, opacity: 0 }, { at: LINKED_AT + 100, opacity: 1 }, ...hop],
    },
  ];
}

/** The Zips, the highest cards, go as packets from the partners to the hub, and fan out there. */
function packet(suit: string, index: number): Actor {
  const half = index % 2 ? 1 : -1;
  const via = within(half, NEAR[index < 2 === half > 0 ? 0 : 1]);
  const turn = 17 * (index - (SUITS.length - 1) / 2);
  return {
    ...cardCostume(`0${suit}`, 19, 'side'),
    poses: [
      { at: timeOf(0.6), ...within(half, TERMINAL), scale: 0.3, opacity: 0 },
      { at: timeOf(0.7), opacity: 1 },
      { at: timeOf(1.7), ...via, scale: 0.55, ease: 'smooth' },
      { at: LINKED_AT, ...HUB, scale: 0.6, ease: 'smooth' },
      { at: LINKED_AT + 480, ...around(turn, 25, { x: 0, y: 24 }), turn, scale: 1, ease: 'spring' },
    ],
  };
}

const ping = (at: number): Actor => ({
  ...drawn(102, 102, stroke(circle(0, 0, 50), AMBER, 0.8)),
  poses: [
    { at, scale: 0.15, opacity: 0 },
    { at: at + 30, opacity: 1 },
    { at: at + 1000, scale: 1.2, opacity: 0 },
  ],
});

export function celebration({ score }: Win<unknown>): Show {
  const cables = HALVES.flatMap((half) =>
    LINKS.map(([from, to, hops]) => ({ from: within(half, from), to: within(half, to), at: timeOf(hops) })),
  );
  const unlit = cables.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('');
  return {
    backdrop: 'radial-gradient(circle at 50% 55%, #11566a, #08262e 55%, #031116)',
    caption: `Partners in sync, with ${counted(score, 'point')}`,
    actors: [
      { ...drawn(100, 100, stroke(unlit, LIGHT, 0.5, faded(0.2))), poses: [{ at: 0 }] },
      ...[LINKED_AT, LINKED_AT + 350].map(ping),
      ...cables.map(({ from, to, at }) => link(from, to, at)),
      ...HALVES.flatMap((half, index) => [
        ...NEAR.map((place, side) => node(within(half, place), timeOf(1), SUITS[2 * index + side])),
        ...[FAR, ...CORNERS].map((place) => node(within(half, place), timeOf(2))),
      ]),
      burst(rectangle({ x: -1.2, y: -1.2, width: 2.4, height: 2.4 }, 0.4, '#ffd77a'), 24, HUB, 50, LINKED_AT),
      ...SUITS.map(packet),
      ...HALVES.flatMap((half) => terminal(within(half, TERMINAL))),
    ],
  };
}
