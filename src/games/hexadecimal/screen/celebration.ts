import { counted } from '../../../engine/words';
import { AMBER, INK, PAPER } from '../../../table/art/colours';
import { word } from '../../../table/art/lettering';
import { circle, edged, faded, fill, rectangle, stroke } from '../../../table/art/svg';
import { type Actor, around, burst, cardCostume, drawn, type Pose, type Show, type Win } from '../../screen/show';

const SPARK = '#8fe9ff';
const DISK = { x: 0, y: 22 };
/** A nibble, a byte and a hex, each with the card that is saved and its match. */
const SAVES = [
  { cards: ['1c', '3t'], name: 'NIBBLE' },
  { cards: ['Dr', '3m'], name: 'HEX' },
  { cards: ['Bm', '3c'], name: 'BYTE' },
];
/** By their order from left to right. No more than three flashes come in a second. */
const STRIKES_AT = [450, 1350, 900];
const SAVED_AT = 1800;

/** The disk jolts at each strike. */
const JOLTS: readonly Pose[] = [
  { at: 0, x: DISK.x, y: DISK.y + 30, opacity: 0 },
  { at: 380, y: DISK.y, opacity: 1 },
  ...[...STRIKES_AT, SAVED_AT]
    .toSorted((a, b) => a - b)
    .flatMap((at): Pose[] => [{ at }, { at: at + 60, scale: 1.06 }, { at: at + 300, scale: 1 }]),
];

function disk(): Actor[] {
  const body =
    fill('M-19-21H16l5 5V19q0 2-2 2H-19q-2 0-2-2V-19q0-2 2-2z', '#2c49c9', edged(SPARK, 0.7)) +
    rectangle({ x: -11, y: -21, width: 22, height: 14 }, 1, '#cfd8e3') +
    rectangle({ x: 3, y: -18.5, width: 4.5, height: 9 }, 0.6, '#1a2a7a') +
    rectangle({ x: -16.5, y: -2.5, width: 33, height: 21 }, 1.5, PAPER) +
    rectangle({ x: -13.5, y: 10.5, width: 27, height: 5 }, 1, INK);
  const filled = (share: number): Partial<Pose> => ({ x: 12.5 * (share - 1), stretch: share });
  const progress = STRIKES_AT.toSorted((a, b) => a - b).flatMap((at, step): Pose[] => [
    { at },
    { at: at + 400, ...filled((step + 1) / STRIKES_AT.length) },
  ]);
  return [
    { ...drawn(44, 44, body), poses: JOLTS },
    {
      ...drawn(25, 3, rectangle({ x: -12.5, y: -1.5, width: 25, height: 3 }, 0, '#5df29a')),
      poses: [{ at: 0, y: DISK.y + 13, ...filled(0) }, ...progress],
    },
    {
      ...drawn(30, 10, word('SAVED', 0, 0, 7.6, '#0d7040')),
      poses: [
        { at: SAVED_AT - 140, y: DISK.y + 4, scale: 2.2, opacity: 0 },
        { at: SAVED_AT, scale: 1, opacity: 1, ease: 'in' },
      ],
    },
  ];
}

/** Lightning runs from above, through a pair of cards, into the disk. */
function bolt(turn: number, at: number): Actor {
  const path = 'M2-60L-4-44L4-38L-5-20L5-14L-3 4L5 10L-4 28L4 33L-3 48L0 60M4-38l7 6l-2 7M-3 4l-7 7l2 6M-4 28l-6 6';
  return {
    ...drawn(30, 126, stroke(path, '#a76bff', 5, faded(0.35)) + stroke(path, SPARK, 2.2) + stroke(path, '#fff', 0.9)),
    poses: [
      { at: at - 40, ...around(turn, 72, DISK), turn, opacity: 0 },
      { at, opacity: 1 },
      { at: at + 110, stretch: -1, ease: 'cut' },
      { at: at + 420, opacity: 0, ease: 'in' },
    ],
  };
}

const shockWave = (at: number): Actor => ({
  ...drawn(104, 104, stroke(circle(0, 0, 50), SPARK, 0.8) + stroke(circle(0, 0, 48), '#a76bff', 4, faded(0.3))),
  poses: [
    { at, ...DISK, scale: 0.35, opacity: 0 },
    { at: at + 30, opacity: 0.9 },
    { at: at + 850, scale: 1.3, opacity: 0 },
  ],
});

/** A pair is welded by its strike, which leaves the name of the save. */
function save({ cards, name }: (typeof SAVES)[number], turn: number, at: number): Actor[] {
  const pair = cards.map((card, index): Actor => {
    const side = index ? 1 : -1;
    const lying = (apart: number, radius: number): Partial<Pose> => ({
      ...around(turn + side * apart, radius, DISK),
      turn: 0.6 * turn + side * apart,
    });
    return {
      ...cardCostume(card, 17, 'side'),
      poses: [
        { at: 0, ...lying(10, 70), opacity: 0 },
        { at: 380, ...lying(9, 50), opacity: 0.55 },
        { at },
        { at: at + 70, ...lying(6, 51), scale: 1.2, opacity: 1 },
        { at: at + 380, ...lying(5, 50), scale: 1, ease: 'spring' },
      ],
    };
  });
  const tag = rectangle({ x: -11, y: -3.8, width: 22, height: 7.6 }, 3.8, AMBER, edged(INK, 0.5));
  const label: Actor = {
    ...drawn(24, 9, tag + word(name, 0, 0, 4.2, INK)),
    poses: [
      { at: at + 80, ...around(turn, 37, DISK), turn: 0.6 * turn, scale: 0 },
      { at: at + 400, scale: 1, ease: 'spring' },
    ],
  };
  return [...pair, label];
}

export function celebration({ score }: Win<unknown>): Show {
  const turnOf = (index: number): number => 37 * (index - 1);
  return {
    backdrop: 'radial-gradient(circle at 50% 62%, #3b2a8f, #17123f 50%, #07061a)',
    caption: `${counted(score, 'bit')} saved from the surge`,
    actors: [
      ...[...STRIKES_AT, SAVED_AT].map(shockWave),
      burst(fill('M1-4.5L-2.4 .8H0L-1 4.5L2.4-.8H0z', '#ffd77a'), 18, DISK, 52, SAVED_AT),
      ...STRIKES_AT.map((at, index) => bolt(turnOf(index), at)),
      ...SAVES.flatMap((one, index) => save(one, turnOf(index), STRIKES_AT[index])),
      ...disk(),
    ],
  };
}
