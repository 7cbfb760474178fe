import { makeCard, RANKS, type Suit } from '../../../cards/standard';
import { mark } from '../../../table/art/marks';
import { edged, fill, rectangle } from '../../../table/art/svg';
import { type Actor, around, burst, cardCostume, drawn, type Pose, type Show } from '../../screen/show';

/** From the top down, black and red by turns. */
const ARCHES: readonly Suit[] = ['S', 'H', 'C', 'D'];
/** The rank that lies in the middle, since the king shows whole and the ace does not. */
const KEYSTONE = 8;
const GOLD = '#ffc94d';
const RADIUS = 110;
/** In degrees of an arch: from card to card, and the further room that lets the keystone show whole. */
const APART = 3;
const KEYSTONE_ROOM = 5.4;
const STEP_MS = 70;
const FLIGHT_MS = 400;
const ARCH_MS = 200;
const WAVE_AT = 1900;

const meetingOf = (row: number): number => ARCH_MS * row + (KEYSTONE - 1) * STEP_MS + FLIGHT_MS;

function posesOf(rank: number, row: number): Pose[] {
  const centre = { x: 0, y: RADIUS - 38 + 24.5 * row };
  const out = rank - KEYSTONE;
  const side = Math.sign(out);
  const turn = out * APART + (side > 0 ? KEYSTONE_ROOM : 0);
  const at = meetingOf(row) - FLIGHT_MS - Math.abs(out) * STEP_MS;
  const home = { ...around(turn, RADIUS + (side ? 0 : 1.5), centre), turn, scale: 1 };
  const wings = side
    ? { ...around(turn + 22 * side, RADIUS, centre), turn: turn + 40 * side }
    : { ...around(0, RADIUS + 5, centre), scale: 1.6 };
  const wave = WAVE_AT + 40 * row + 35 * Math.abs(out);
  return [
    { at, ...wings, opacity: 0 },
    { at: at + 50, opacity: 1 },
    { at: at + FLIGHT_MS, ...home, ease: side ? 'out' : 'in' },
    { at: wave },
    { at: wave + 180, ...around(turn, RADIUS + 5, centre), ease: 'smooth' },
    { at: wave + 420, ...home, ease: 'smooth' },
  ];
}

/** A suit builds an arch, up from its ace and down from its king, and the card where they meet drops in last. */
function arch(suit: Suit, row: number): Actor[] {
  const card = (rank: number): Actor => ({
    ...cardCostume(makeCard(rank, suit), 15, rank === KEYSTONE ? 'top' : 'side'),
    poses: posesOf(rank, row),
  });
  const ranks = [...RANKS].map((_, index) => index + 1).filter((rank) => rank !== KEYSTONE);
  const gilt = rectangle({ x: -8.3, y: -11.3, width: 16.6, height: 22.6 }, 2, GOLD, edged(`${GOLD}55`, 2.4));
  return [...ranks.map(card), { ...drawn(20, 26, gilt), poses: posesOf(KEYSTONE, row) }, card(KEYSTONE)];
}

/** The pips of an arch and the next fly out as the second is closed. */
function pips(row: number): Actor {
  const pair = fill(mark(ARCHES[row], 0, 0, 7), GOLD) + fill(mark(ARCHES[row + 1], 12, 9, 6), '#ff7b6e');
  return burst(pair, 14 + row, { x: 0, y: 0 }, 72, meetingOf(row + 1));
}

export const celebration = (): Show => ({
  backdrop: 'radial-gradient(circle at 50% 55%, #17806a, #0a403d 55%, #04201f)',
  caption: 'Aces and kings have met in every suit',
  actors: [pips(0), pips(2), ...ARCHES.flatMap(arch)],
});
